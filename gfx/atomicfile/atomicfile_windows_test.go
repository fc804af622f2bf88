package atomicfile

import (
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnWindowsAReaderDelaysAReplacementOrLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(wineTempDir(t), "Größe.cfg")
	write := func(text string) error {
		return Write(path, 0o644, func(out io.Writer) error {
			_, err := io.WriteString(out, text)
			return err
		})
	}
	holds := func(want string) {
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, want, string(content))
		files, err := os.ReadDir(filepath.Dir(path))
		require.NoError(t, err)
		assert.Len(t, files, 1, "no draft is left")
	}
	require.NoError(t, write("old"))
	reader, err := os.Open(path)
	require.NoError(t, err)
	require.ErrorContains(t, write("new"), path)
	holds("old")

	time.AfterFunc(50*time.Millisecond, func() { reader.Close() })
	require.NoError(t, write("new"))
	holds("new")
}

// wineTempDir is t.TempDir for Wine 8, where os.RemoveAll fails. The folder then goes with the test's Wine.
func wineTempDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "panzer8")
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}
