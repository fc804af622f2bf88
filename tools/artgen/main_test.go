package main

import (
	"bytes"
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data/builtin"
)

func TestTheEmbeddedFilesAreWhatArtgenMakes(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the set is generated on amd64; other processors fuse multiplications and additions, and so round differently")
	}
	generated, err := generate()
	require.NoError(t, err)
	embedded, err := builtin.Open()
	require.NoError(t, err)

	var paths, stale []string
	require.NoError(t, fs.WalkDir(embedded, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(path, ".lua") { // scripts are source files
			return err
		}
		paths = append(paths, path)
		content, err := fs.ReadFile(embedded, path)
		if !bytes.Equal(content, generated[path]) {
			stale = append(stale, path)
		}
		return err
	}))
	assert.ElementsMatch(t, slices.Collect(maps.Keys(generated)), paths)
	assert.Empty(t, stale, "run: go generate ./game/data/builtin")
}
