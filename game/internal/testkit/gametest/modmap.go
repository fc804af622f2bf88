package gametest

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/terrain"
)

// WriteMap puts a map for the built-in data into a mod's folder. It plays like Amber Fields, but each seed shuffles the tiles
// of each movement class, so that it is a map of its own and packs badly.
func WriteMap(tb testing.TB, mod, name string, seed uint64) {
	tb.Helper()
	level, err := Builtin(tb).Level("Amber Fields")
	require.NoError(tb, err)
	alike := map[terrain.Class][]terrain.TileNumber{}
	for number, tile := range level.Tileset.Tiles {
		alike[tile.Class] = append(alike[tile.Class], terrain.TileNumber(number))
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for i, number := range level.Map.Tiles {
		choices := alike[level.Tileset.Tiles[number].Class]
		level.Map.Tiles[i] = choices[random.IntN(len(choices))]
	}
	var tiles, outposts, spawns bytes.Buffer
	require.NoError(tb, terrain.EncodeMap(&tiles, level.Map))
	require.NoError(tb, terrain.EncodeOutposts(&outposts, level.Outposts))
	require.NoError(tb, terrain.EncodeSpawns(&spawns, level.Spawns))
	require.NoError(tb, os.MkdirAll(filepath.Join(mod, "maps"), 0o755))
	for extension, content := range map[string][]byte{".npm": tiles.Bytes(), ".opt": outposts.Bytes(), ".spn": spawns.Bytes()} {
		require.NoError(tb, os.WriteFile(filepath.Join(mod, "maps", name+extension), content, 0o644))
	}
}

// WithMaps returns the built-in data under a mod that has a map of each name, and the mod's folder.
func WithMaps(tb testing.TB, names ...string) (set *data.Set, mod string) {
	tb.Helper()
	mod = tb.TempDir()
	for seed, name := range names {
		WriteMap(tb, mod, name, uint64(seed))
	}
	set, err := data.Open(data.Options{Paths: []string{mod, string(data.Builtin)}, Bare: true})
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, set.Close()) })
	return set, mod
}
