package userdir

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnWindowsNoSaveIsNamedAfterADevice(t *testing.T) {
	saves := OnDisk(t.TempDir()).Saves()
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
	file := OnDisk(t.TempDir()).Bans()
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
