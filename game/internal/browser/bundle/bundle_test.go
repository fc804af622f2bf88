package bundle_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/browser/bundle"
	"github.com/panzer8/panzer8/game/internal/browser/manifest"
)

// carried is a set as a browser gets it.
type carried struct {
	*data.Set
	fetched []string
	offline bool
}

func carry(t *testing.T, set *data.Set) *carried {
	t.Helper()
	packed, err := bundle.Pack(set)
	require.NoError(t, err)
	var index manifest.Index
	require.NoError(t, json.Unmarshal(packed[bundle.IndexName], &index))
	c := &carried{}
	c.Set = data.OpenFS(data.Base(index.Base), index.FS(func(name string) ([]byte, error) {
		if c.offline {
			return nil, errors.New("no connection")
		}
		c.fetched = append(c.fetched, name)
		stream, err := gzip.NewReader(bytes.NewReader(packed[name]))
		require.NoError(t, err)
		return io.ReadAll(stream)
	}))
	return c
}

func filesOf(t *testing.T, files fs.FS) map[string]string {
	t.Helper()
	all := map[string]string{}
	require.NoError(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		all[name] = string(content)
		return err
	}))
	return all
}

func TestTheBuiltInSetArrivesWholeWithAModsArtButNotItsScripts(t *testing.T) {
	mod := t.TempDir()
	for _, name := range []string{"pics/flags/mine.bmp", "scripts/servercommands.lua", "maps/Heron Lake.lua", "missions/mine.lua"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(mod, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(mod, name), []byte("of the host"), 0o644))
	}
	bare, err := data.Open(data.Options{Paths: []string{"builtin"}, Bare: true})
	require.NoError(t, err)
	modded, err := data.Open(data.Options{Paths: []string{mod, "builtin"}, Bare: true})
	require.NoError(t, err)

	want := filesOf(t, bare)
	want["pics/flags/mine.bmp"] = "of the host"
	arrived := carry(t, modded)
	assert.True(t, assert.ObjectsAreEqual(want, filesOf(t, arrived)), "the files differ")
	assert.Equal(t, data.Builtin, arrived.Base())
}

func TestOnlyArtLeavesTheHost(t *testing.T) {
	art := []string{"maps/A.npm", "maps/A.OPT", "wads/summer/desert/options.cfg", "units/profiles/Manta.upf", "sound/music/a.wav"}
	secret := []string{
		"server.cfg", "bans.txt", "logs/server-3030.log", "scripts/servercommands.lua", "maps/A.lua", "maps/A.cfg", "wads/server.cfg",
		"config/server.cfg", "pics/notes.txt", "pics/.private/me.bmp", "missions/a.lua", "mod.zip",
	}
	files := fstest.MapFS{}
	for _, name := range append(secret, art...) {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	arrived := carry(t, data.OpenFS(data.Custom, files))
	assert.Len(t, filesOf(t, arrived), len(art))
	for _, name := range art {
		_, err := fs.ReadFile(arrived, name)
		assert.NoError(t, err)
	}
}

func TestABundleIsFetchedWhenOneOfItsFilesIsOpened(t *testing.T) {
	arrived := carry(t, data.OpenFS(data.Custom, fstest.MapFS{
		"wads/netp.act": {Data: []byte("palette")}, "wads/summer.tls": {Data: []byte("tiles")}, "maps/A.npm": {Data: []byte("map")},
	}))
	assert.Equal(t, []string{"A"}, arrived.MapNames())
	assert.Equal(t, data.Edition08, arrived.Edition())
	assert.Empty(t, arrived.fetched)

	arrived.offline = true
	_, err := fs.ReadFile(arrived, "wads/summer.tls")
	require.ErrorContains(t, err, "no connection")

	arrived.offline = false
	for range 2 {
		tiles, err := fs.ReadFile(arrived, "wads/summer.tls")
		require.NoError(t, err)
		assert.Equal(t, "tiles", string(tiles))
	}
	assert.Len(t, arrived.fetched, 1)
}
