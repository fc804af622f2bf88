package sketch_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

func kitToRetouchWith(t *testing.T) (*sketch.Kit, *terrain.Tileset) {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	set, err := data.Open(data.Options{Paths: []string{"builtin"}})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, set.Close()) })
	kit, err := set.Kit("summer12mb.tls")
	require.NoError(t, err)
	tiles, err := set.Tileset(kit.Tileset)
	require.NoError(t, err)
	return kit, tiles
}

// seamsOf returns the corners on which two tiles disagree. Stamps are plain, but for their water.
func seamsOf(kit *sketch.Kit, m *terrain.Map) (seams []terrain.Tile) {
	shades := map[terrain.TileNumber][4]string{}
	name := func(terrain string, corners [4]int) (names [4]string) {
		for i, shade := range corners {
			if shade > 0 {
				names[i] = fmt.Sprint(terrain, shade)
			}
		}
		return names
	}
	for _, s := range kit.Stamps {
		for at := range lattice.Places(len(s.Tiles[0]), len(s.Tiles)) {
			if x, y, w := at.X, at.Y, s.Water; w != nil && s.Tiles[y][x] >= 0 {
				shades[terrain.TileNumber(s.Tiles[y][x])] = name("water", [4]int{w[y][x], w[y][x+1], w[y+1][x], w[y+1][x+1]})
			}
		}
	}
	for _, t := range kit.Terrains {
		for _, p := range t.Patches {
			for _, number := range slices.Concat(p.Tiles, p.Closed) {
				shades[number] = name(t.Name, p.Corners)
			}
		}
	}
	seen := map[terrain.Tile]string{}
	for at := range lattice.Places(m.Width, m.Height) {
		for i, corner := range lattice.Corners(at) {
			if before, known := seen[corner]; known && before != shades[m.At(at)][i] {
				seams = append(seams, corner)
			}
			seen[corner] = shades[m.At(at)][i]
		}
	}
	return seams
}

func TestRetouchingLeavesNoSeam(t *testing.T) {
	kit, tiles := kitToRetouchWith(t)
	line := func(width, x int) sketch.Shape {
		return sketch.Stroke(width, terrain.Tile{X: x}, terrain.Tile{X: x, Y: 64})
	}
	country := sketch.Sketch{
		Width: 96, Height: 64, Water: line(8, 48), Firs: line(8, 30), Mountains: line(16, 70), Dirt: line(4, 38),
		Spawns: []terrain.Tile{{X: 9, Y: 9}},
	}
	level, err := country.Draw(kit, tiles)
	require.NoError(t, err)
	random := rand.New(rand.NewPCG(8, 8))
	for i := range 24 {
		m := *level.Map
		m.Tiles = slices.Clone(m.Tiles)
		stamp := sketch.Placement{
			Stamp: []string{"outpost", "church", "bridge E W", "bridge end N"}[i%4], At: terrain.Tile{X: 24 + random.IntN(56), Y: random.IntN(64)},
		}
		require.NoError(t, kit.Retouch(&m, []sketch.Placement{stamp}, nil))
		assert.NotEqual(t, level.Map.Tiles, m.Tiles)
		assert.Empty(t, seamsOf(kit, &m), stamp)
	}

	west, east := terrain.Tile{Y: 32}, terrain.Tile{X: 92, Y: 32}
	require.False(t, level.Ground.Reachable(west, east))
	require.NoError(t, kit.Retouch(level.Map, nil, [][]terrain.Tile{{west, east}}))
	assert.Empty(t, seamsOf(kit, level.Map))
	level, err = terrain.NewLevel("", level.Map, tiles, nil, level.Spawns)
	require.NoError(t, err)
	assert.True(t, level.Ground.Reachable(west, east), "the road leads through the wood, over the river and through the range")
}

func TestABrushedWoodIsMixedOnce(t *testing.T) {
	kit, _ := kitToRetouchWith(t)
	firs := kit.Terrains[slices.IndexFunc(kit.Terrains, func(t sketch.Terrain) bool { return t.Name == "firs" })]
	alike := firs.Patches[slices.IndexFunc(firs.Patches, func(p sketch.Patch) bool { return p.Corners == [4]int{1, 1, 1, 1} })]
	m := &terrain.Map{Width: 8, Height: 8, Tiles: slices.Repeat(alike.Tiles[:1], 64)}
	require.True(t, kit.MixWoods(m))
	assert.NotContains(t, m.Tiles, alike.Tiles[0])
	assert.Empty(t, seamsOf(kit, m))
	assert.False(t, kit.MixWoods(m))
}
