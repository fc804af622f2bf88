package atomicfile_test

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx/atomicfile"
)

func text(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

// contents returns every file of a folder, hidden ones too.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		require.NoError(t, err)
		files[entry.Name()] = string(content)
	}
	return files
}

func TestAFailureLeavesTheOldFileAndNoOther(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, atomicfile.Write(filepath.Join(dir, "old"), 0o644, text("whole")))
	for _, name := range []string{"old", "new"} {
		err := atomicfile.Write(filepath.Join(dir, name), 0o644, func(w io.Writer) error {
			_, _ = w.Write(make([]byte, 1<<16))
			return syscall.ENOSPC
		})
		require.ErrorIs(t, err, syscall.ENOSPC)
	}
	assert.Equal(t, map[string]string{"old": "whole"}, contents(t, dir))
}

func TestAKillWouldLeaveNoDraft(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has nameless files")
	}
	dir := t.TempDir()
	draft, err := atomicfile.Create(filepath.Join(dir, "film"), 0o644)
	require.NoError(t, err)
	defer draft.Close()
	require.NoError(t, text("half")(draft))
	assert.Empty(t, contents(t, dir))
}

func TestACommittedFileCanGrow(t *testing.T) {
	dir := t.TempDir()
	draft, err := atomicfile.Create(filepath.Join(dir, "film"), 0o644)
	require.NoError(t, err)
	require.NoError(t, text("head ")(draft))
	require.NoError(t, draft.Commit())
	require.NoError(t, text("tail")(draft))
	require.NoError(t, draft.Close())
	assert.Equal(t, map[string]string{"film": "head tail"}, contents(t, dir))
}

func TestLinksAndPermissionsStay(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	require.NoError(t, atomicfile.Write(target, 0o600, text("old")))
	require.NoError(t, os.Symlink(target, link))
	require.NoError(t, atomicfile.Write(link, 0o644, text("new")))
	assert.Equal(t, map[string]string{"target": "new", "link": "new"}, contents(t, dir))
	info, err := os.Stat(target)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o600), info.Mode().Perm())
}

func TestADeviceIsWrittenToAndNotReplaced(t *testing.T) {
	require.NoError(t, atomicfile.Write(os.DevNull, 0o644, text("lost")))
	info, err := os.Stat(os.DevNull)
	require.NoError(t, err)
	assert.False(t, info.Mode().IsRegular())
}

func TestAnErrorNamesTheFileAndNotItsDraft(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "film")
	err := atomicfile.Write(path, 0o644, text(""))
	require.ErrorIs(t, err, fs.ErrNotExist)
	assert.ErrorContains(t, err, path+":")
}
