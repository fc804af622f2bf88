package userdir_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/userdir"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func TestAFailedWriteKeepsTheOldFileAndLeavesNoOther(t *testing.T) {
	folder := userdir.OnDisk(t.TempDir()).Replays()
	old, full := folder.File("old"), errors.New("the disk is full")
	require.NoError(t, old.WritePrivate([]byte("whole")))
	for _, file := range []userdir.File{old, folder.File("new")} {
		require.ErrorIs(t, file.Write(func(out io.Writer) error {
			_, err := out.Write(make([]byte, 1<<16))
			return errors.Join(err, full)
		}), full)
	}
	files, err := folder.Files()
	require.NoError(t, err)
	assert.Equal(t, []userdir.File{old}, files)
	assert.Equal(t, "whole", contents(t, old.String()))
}

func TestABegunFileIsThereAtOnceAndGrows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "match")
	file, err := userdir.Named(path).Begin([]byte("head"))
	require.NoError(t, err)
	defer file.Close()
	assert.Equal(t, "head", contents(t, path))
	_, err = io.WriteString(file, " and tail")
	require.NoError(t, err)
	assert.Equal(t, "head and tail", contents(t, path))
}

func TestOnlyTheGamesOwnFoldersAreMade(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	require.ErrorIs(t, userdir.Named(filepath.Join(missing, "bans.txt")).WritePrivate(nil), os.ErrNotExist)
	bans := userdir.OnDisk(missing).Bans()
	require.NoError(t, bans.WritePrivate([]byte("192.0.2.1")))
	info, err := os.Stat(bans.String())
	require.NoError(t, err)
	if runtime.GOOS != "windows" {
		assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
	}
}

func TestALogAppearsWithItsFirstLineAndIsAppendedTo(t *testing.T) {
	root := t.TempDir()
	path := filepath.Join(root, "logs", "server-7.log")
	for run := range 2 {
		log, err := userdir.OnDisk(root).OpenServerLog(7)
		require.NoError(t, err)
		assert.Equal(t, run > 0, userdir.Named(path).Exists())
		for _, line := range []string{"a", "b"} {
			_, err = io.WriteString(log, line)
			require.NoError(t, err)
		}
		require.NoError(t, log.Close())
	}
	assert.Equal(t, "abab", contents(t, path))
}

func TestAFailedWriteLeavesNoEmptyLog(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "logs", "server-7.log")
	require.NoError(t, os.Mkdir(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, nil, 0o600)) // as a rotation leaves it
	log, err := userdir.OnDisk(dir).OpenServerLog(7)
	require.NoError(t, err)
	_, err = log.Write(make([]byte, 11<<20)) // more than a log may hold
	require.Error(t, err)
	assert.NoFileExists(t, path)
	_, err = io.WriteString(log, "later")
	require.NoError(t, err)
	require.NoError(t, log.Close())
	assert.Equal(t, "later", contents(t, path))
}

func TestAUserWithoutAHomeHasNoFiles(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, "")
	}
	dir := userdir.Find()
	assert.Zero(t, dir.Config("client.cfg"))
	require.ErrorIs(t, dir.Screenshot(time.Now()).WritePrivate(nil), userdir.ErrNoFolder)
	_, err := dir.Replays().Files()
	require.ErrorIs(t, err, userdir.ErrNoFolder)
	_, err = dir.OpenServerLog(7)
	require.ErrorIs(t, err, userdir.ErrNoFolder)
}
