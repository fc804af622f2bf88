package collage_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/collage"
	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/mapgen"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/palette"
)

func TestMapsOnNetPanzersTilesetHaveTheirLandAndNoSeams(t *testing.T) {
	set := gametest.NetPanzer(t)
	colors, err := set.Palette()
	require.NoError(t, err)
	belongs, water, blocked := neighboursIn(t, set), map[string]int{}, map[string]int{}
	for _, style := range mapgen.Styles() {
		level, err := set.Level("random:2:3:" + style)
		require.NoError(t, err)
		// A river's bank runs along the side of a few tiles, and two fringes share a tile in a wood's inner corner.
		assert.Less(t, 1000*len(seams(level, colors, belongs)), 2*len(level.Map.Tiles), style)
		for at := range lattice.Places(level.Map.Width, level.Map.Height) {
			if level.Ground.Class(at) == terrain.Water {
				water[style]++
			} else if level.Ground.Blocked(at) {
				blocked[style]++
			}
		}
		for _, outpost := range level.Outposts {
			assert.True(t, level.Ground.Reachable(level.Spawns[0], outpost.Exit()), "%s: %s", style, outpost.Name)
		}
	}
	assert.Greater(t, water["lakes"], water["plains"])
	assert.Greater(t, 4*blocked["mountains"], 5*blocked["plains"])
	assert.Greater(t, 2*blocked["forest"], 3*blocked["plains"])
}

func TestAnIslandIsLeftOnlyByItsBridge(t *testing.T) {
	dress, err := gametest.NetPanzer(t).Dresser()
	require.NoError(t, err)
	west, east := terrain.Tile{X: 40, Y: 44}, terrain.Tile{X: 120, Y: 44}
	islands := &sketch.Sketch{
		Width: 160, Height: 88, Spawns: []terrain.Tile{{X: 40, Y: 62}},
		Outposts: []terrain.Outpost{{Name: "West", Location: terrain.Tile{X: 38, Y: 36}}, {Name: "East", Location: terrain.Tile{X: 118, Y: 36}}},
		Water: func(at terrain.Tile) int {
			return 34*terrain.TileSize - min(lattice.Apart(at, west), lattice.Apart(at, east))
		},
	}
	_, err = dress(islands)
	require.ErrorContains(t, err, `no way leads from the spawn points to outpost "East"`)

	islands.Roads = [][]terrain.Tile{{{X: 60, Y: 52}, {X: 100, Y: 52}}}
	level, err := dress(islands)
	require.NoError(t, err)
	byRoad := terrain.NewGround(160, 88, func(at terrain.Tile) terrain.Class {
		if level.Ground.Class(at) == terrain.Road {
			return terrain.Road
		}
		return terrain.Obstacle
	})
	assert.True(t, byRoad.Reachable(level.Outposts[0].Exit(), level.Outposts[1].Exit()), "a road leads from gate to gate")
}

func TestASeedKeepsItsMapWhenGeneratedOnesAreInstalled(t *testing.T) {
	const name = "random:3:2:islands"
	first, err := gametest.NetPanzer(t).Level(name)
	require.NoError(t, err)

	// So much water would pass for the commonest ground, if it were learned from.
	flooded := *first.Map
	flooded.Width, flooded.Height = terrain.MaxMapSide, terrain.MaxMapSide
	lake := slices.IndexFunc(first.Tileset.Tiles, func(art terrain.TileArt) bool { return art.Class == terrain.Water })
	flooded.Tiles = slices.Repeat([]terrain.TileNumber{terrain.TileNumber(lake)}, flooded.Width*flooded.Height)
	var npm bytes.Buffer
	require.NoError(t, terrain.EncodeMap(&npm, &flooded))
	mod := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(mod, "maps"), 0o755))
	for file, content := range map[string]string{"A.npm": npm.String(), "A.opt": "ObjectiveCount: 0\n", "A.spn": "SpawnCount: 1\nLocation: 1 1\n"} {
		require.NoError(t, os.WriteFile(filepath.Join(mod, "maps", file), []byte(content), 0o644))
	}
	set, err := data.Open(data.Options{Paths: []string{mod, string(data.NetPanzer)}, Bare: true})
	require.NoError(t, err)
	defer set.Close()
	_, err = set.MapInfo("A")
	require.NoError(t, err)
	second, err := set.Level(name)
	require.NoError(t, err)
	assert.True(t, slices.Equal(first.Map.Tiles, second.Map.Tiles))
}

// seams returns the tiles whose colours break off at their eastern or southern side, unless the next tile was cut from there.
func seams(level *terrain.Level, colors *palette.Palette, belongs map[[2]terrain.TileNumber]bool) (found []terrain.Tile) {
	const size, visible = terrain.TileSize, 60
	for at := range lattice.Places(level.Map.Width-1, level.Map.Height-1) {
		for _, d := range []terrain.Direction{terrain.East, terrain.South} {
			pair := [2]terrain.TileNumber{level.Map.At(at), level.Map.At(at.Add(d.Offset()))}
			if belongs[pair] {
				continue
			}
			along, across := size, 1
			if d == terrain.South {
				along, across = 1, size
			}
			var r, g, b int
			for i := range size {
				here, next := colors[level.Tileset.Tiles[pair[0]].Pixels[i*along+(size-1)*across]], colors[level.Tileset.Tiles[pair[1]].Pixels[i*along]]
				r, g, b = r+int(here.R)-int(next.R), g+int(here.G)-int(next.G), b+int(here.B)-int(next.B)
			}
			if max(r, -r)+max(g, -g)+max(b, -b) > visible*size {
				found = append(found, at)
			}
		}
	}
	return found
}

// neighboursIn returns which tiles lie east or south of which in a set's own maps.
func neighboursIn(t *testing.T, set *data.Set) map[[2]terrain.TileNumber]bool {
	t.Helper()
	pairs := map[[2]terrain.TileNumber]bool{}
	for _, name := range []string{"Bad Neuburg", "Two Villages", "The Valley", "Hill 221"} {
		level, err := set.Level(name)
		require.NoError(t, err)
		for at := range lattice.Places(level.Map.Width-1, level.Map.Height-1) {
			for _, d := range []terrain.Direction{terrain.East, terrain.South} {
				pairs[[2]terrain.TileNumber{level.Map.At(at), level.Map.At(at.Add(d.Offset()))}] = true
			}
		}
	}
	return pairs
}

func BenchmarkLearnAndGenerate(b *testing.B) {
	set := gametest.NetPanzer(b)
	b.Run("learn", func(b *testing.B) {
		for b.Loop() {
			set.Forget()
			_, err := set.Dresser()
			require.NoError(b, err)
		}
	})
	dress, err := set.Dresser()
	require.NoError(b, err)
	for _, players := range []int{4, 16} {
		b.Run(fmt.Sprintf("256x256/players=%d", players), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ { // the seeds take the styles in turn
				_, err := mapgen.Generate(mapgen.Recipe{Seed: seed, Players: players, Width: 256, Height: 256}, dress)
				require.NoError(b, err)
			}
		})
	}
}

func TestAKitWithoutAnOutpostIsRefused(t *testing.T) {
	_, err := collage.Sort(&sketch.Kit{}, &terrain.Tileset{}, &palette.Palette{})
	assert.EqualError(t, err, "the maps that use it show no grass, or no whole outpost")
}
