package mapgen_test

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/internal/mapcopy"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/mapgen"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

func builtinDresser(tb testing.TB) (mapgen.Dresser, *sketch.Kit) {
	tb.Helper()
	set := gametest.Builtin(tb)
	dress, err := set.Dresser()
	require.NoError(tb, err)
	kit, err := set.Kit("summer12mb.tls")
	require.NoError(tb, err)
	return dress, kit
}

func TestGeneratedMapsAreFairAndWhole(t *testing.T) {
	dress, kit := builtinDresser(t)
	recipes := []mapgen.Recipe{
		{Seed: 1, Players: 2, Width: 64, Height: 64},
		{Seed: 2, Players: 3, Width: 97, Height: 211},
		{Seed: 3, Players: 6, Width: 400, Height: 64},
		{Seed: 4, Players: 16, Width: 128, Height: 128},
		{Seed: 7, Players: 16, Width: 256, Height: 256},
		{Seed: 239, Players: 11, Width: 192, Height: 160},
	}
	for i, players := range []int{2, 3, 4, 5, 8, 2, 4, 7, 2, 13} {
		recipes = append(recipes, mapgen.Recipe{Seed: uint64(100 + i), Players: players})
	}
	for _, recipe := range recipes {
		t.Run(recipe.Name(), func(t *testing.T) {
			level, err := mapgen.Generate(recipe, dress)
			require.NoError(t, err)
			size := image.Pt(recipe.Complete().Width, recipe.Complete().Height)
			assert.Equal(t, size, image.Pt(level.Map.Width, level.Map.Height))
			assert.Equal(t, size, level.Map.ThumbnailSize)
			require.Len(t, level.Spawns, recipe.Players)
			if recipe.Width == 0 {
				assert.GreaterOrEqual(t, len(level.Outposts), recipe.Players)
			}
			assertFair(t, level)
			assertSeamless(t, level.Map, kit)
			cutOff := 0 // a stamp's tiles and a clearing are never closed, so a nook may stay open
			for at := range lattice.Places(size.X, size.Y) {
				if !level.Ground.Blocked(at) && !level.Ground.Reachable(level.Spawns[0], at) {
					cutOff++
				}
			}
			assert.Less(t, cutOff, 20, "open tiles that nobody can reach")
		})
	}
}

func TestMapsOnNetPanzersTilesetAreFair(t *testing.T) {
	dress, err := gametest.NetPanzer(t).Dresser()
	require.NoError(t, err)
	for _, recipe := range []mapgen.Recipe{
		{Seed: 1, Players: 2, Style: "islands"},
		{Seed: 2, Players: 3, Style: "mountains", Width: 97, Height: 211},
		{Seed: 3, Players: 5, Style: "lakes"},
		{Seed: 4, Players: 16, Width: 128, Height: 128},
		{Seed: 5, Players: 2, Width: 64, Height: 64},
	} {
		level, err := mapgen.Generate(recipe, dress)
		require.NoError(t, err)
		assertFair(t, level)
	}
	blank, err := mapgen.Blank(mapgen.Recipe{Width: 64, Height: 64}, dress)
	require.NoError(t, err)
	for at := range lattice.Places(64, 64) {
		require.Equal(t, terrain.Grass, blank.Ground.Class(at))
	}
}

func assertFair(t *testing.T, level *terrain.Level) {
	t.Helper()
	require.NotEmpty(t, level.Outposts)
	byRank := make([][]int, min(len(level.Outposts), 2))
	for i, spawn := range level.Spawns {
		steps := lattice.NewGrid(level.Map.Width, level.Map.Height, -1)
		steps.Set(spawn, 0)
		for queue := []terrain.Tile{spawn}; len(queue) > 0; queue = queue[1:] {
			for d := range terrain.Directions {
				if next := queue[0].Add(d.Offset()); !level.Ground.Blocked(next) && steps.At(next) < 0 {
					steps.Set(next, steps.At(queue[0])+1)
					queue = append(queue, next)
				}
			}
		}
		var drives []int
		for _, outpost := range level.Outposts {
			drives = append(drives, steps.At(outpost.PadCentre()))
		}
		slices.Sort(drives)
		require.Positive(t, drives[0], "an outpost cannot be reached")
		for rank := range byRank {
			byRank[rank] = append(byRank[rank], drives[rank])
		}
		for _, other := range level.Spawns[:i] {
			assert.Greater(t, spawn.Steps(other), 8, "two armies overlap")
		}
	}
	for rank, drives := range byRank {
		assert.LessOrEqual(t, 10*slices.Max(drives), 11*slices.Min(drives), "steps to outpost %d: %v", rank+1, drives)
	}
}

// assertSeamless checks that the tiles round each corner agree on what is there.
func assertSeamless(t *testing.T, m *terrain.Map, kit *sketch.Kit) {
	t.Helper()
	type look struct {
		terrain string
		shade   int
	}
	looks := map[terrain.TileNumber][4]look{} // the tiles of stamps on dry land are all plain
	note := func(number terrain.TileNumber, name string, shades [4]int) {
		var corners [4]look
		for i, shade := range shades {
			if shade > 0 {
				corners[i] = look{name, shade}
			}
		}
		looks[number] = corners
	}
	for _, ground := range kit.Terrains {
		for _, patch := range ground.Patches {
			for _, number := range slices.Concat(patch.Tiles, patch.Closed) {
				note(number, ground.Name, patch.Corners)
			}
		}
	}
	for _, stamp := range kit.Stamps {
		for at := range lattice.Places(len(stamp.Tiles[0]), len(stamp.Water)-1) {
			w := stamp.Water[at.Y:]
			note(terrain.TileNumber(stamp.Tiles[at.Y][at.X]), "water", [4]int{w[0][at.X], w[0][at.X+1], w[1][at.X], w[1][at.X+1]})
		}
	}
	for at := range lattice.Places(m.Width-1, m.Height-1) {
		round := lattice.Corners(at)
		for i, tile := range round {
			if want, got := looks[m.At(at)][3], looks[m.At(tile)][3-i]; want != got {
				require.Equal(t, want, got, "a seam at %v", round[3])
			}
		}
	}
}

func TestEachStyleHasItsLand(t *testing.T) {
	dress, kit := builtinDresser(t)
	percent := map[string]int{}
	for _, style := range mapgen.Styles() {
		level, err := mapgen.Generate(mapgen.Recipe{Seed: 5, Players: 2, Style: style}, dress)
		require.NoError(t, err)
		count := map[terrain.TileNumber]int{}
		for _, number := range level.Map.Tiles {
			count[number]++
		}
		for _, ground := range kit.Terrains {
			tiles := 0
			for _, patch := range ground.Patches {
				for _, number := range patch.Tiles {
					tiles += count[number]
				}
			}
			percent[style+" "+ground.Name] = 100 * tiles / len(level.Map.Tiles)
		}
		if style == "islands" {
			assert.True(t, slices.ContainsFunc(kit.Stamps, func(s sketch.Stamp) bool {
				return s.Kind == "bridge" && count[terrain.TileNumber(s.Tiles[2][2])] > 0 && !level.Tileset.Tiles[s.Tiles[2][2]].Class.Blocked()
			}), "no bridge")
		}
	}
	assert.Less(t, percent["plains water"]+percent["plains mountains"], 8)
	assert.Greater(t, percent["lakes water"], 12)
	assert.Greater(t, percent["islands water"], 25)
	assert.Greater(t, percent["mountains mountains"], 20)
	assert.Greater(t, percent["forest firs"]+percent["forest oaks"], 30)
}

func TestTheSeedDecidesTheMap(t *testing.T) {
	dress, _ := builtinDresser(t)
	generate := func(seed uint64) *terrain.Level {
		level, err := mapgen.Generate(mapgen.Recipe{Seed: seed, Players: 2, Style: "lakes", Width: 96, Height: 96}, dress)
		require.NoError(t, err)
		return level
	}
	first := mapcopy.HashOf(generate(1)).String()
	assert.Equal(t, "a379c03af98ed38f268eb8293b1428bfd453eab2516ae7f4fb736cc2ca911474", first, "players pass seeds on, so a seed should keep its map")
	assert.NotEqual(t, first, mapcopy.HashOf(generate(2)).String())
}

func TestABlankMapIsAllGrass(t *testing.T) {
	dress, kit := builtinDresser(t)
	level, err := mapgen.Blank(mapgen.Recipe{Players: 3, Width: 96, Height: 64}, dress)
	require.NoError(t, err)
	assert.Len(t, level.Spawns, 3)
	assert.Empty(t, level.Outposts)
	assert.ElementsMatch(t, kit.Terrains[0].Patches[0].Tiles, slices.Compact(slices.Sorted(slices.Values(level.Map.Tiles))))
}

func TestADressersLastErrorIsPassedOn(t *testing.T) {
	dress, _ := builtinDresser(t)
	refusal := errors.New("no such tile")
	_, err := mapgen.Generate(mapgen.Recipe{Players: 2, Width: 64, Height: 64}, func(s *sketch.Sketch) (*terrain.Level, error) {
		if s.Bare {
			return dress(s)
		}
		return nil, refusal
	})
	assert.ErrorIs(t, err, refusal)
}

func BenchmarkGenerate(b *testing.B) {
	dress, _ := builtinDresser(b)
	for _, players := range []int{2, 4, 8, 12, 16} {
		b.Run(fmt.Sprintf("256x256/players=%d", players), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ { // the seeds take the styles in turn
				_, err := mapgen.Generate(mapgen.Recipe{Seed: seed, Players: players, Width: 256, Height: 256}, dress)
				require.NoError(b, err)
			}
		})
	}
}
