package userdir

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnWindowsNoSaveIsNamedAfterADevice(t *testing.T) {
	saves := OnDisk(wineTempDir(t)).Saves()
	for _, name := range []string{"con", "NUL", "com1"} {
		_, err := saves.Typed(name, ".save")
		require.ErrorContains(t, err, "device")
	}
	file, err := saves.Typed("Console battle.", ".save")
	require.NoError(t, err)
	require.NoError(t, file.WritePrivate([]byte("x")))
	assert.True(t, file.Exists())
}

func TestOnWindowsALockHoldsWhileItsFileIsReplaced(t *testing.T) {
	file := OnDisk(wineTempDir(t)).Bans()
	unlock, err := file.Lock()
	require.NoError(t, err)
	require.NoError(t, file.WritePrivate([]byte("192.0.2.1\n")))
	_, err = file.Lock()
	require.ErrorContains(t, err, "keeps it locked")
	unlock()

	unlock, err = file.Lock()
	require.NoError(t, err)
	unlock()
}

// wineTempDir is t.TempDir for Wine 8, where os.RemoveAll fails. The folder then goes with the test's Wine.
func wineTempDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "panzer8")
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}
