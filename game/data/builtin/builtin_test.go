package builtin_test

import (
	"image"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/palette"
)

func eachLevel(t *testing.T, test func(*testing.T, *terrain.Level)) {
	t.Helper()
	set := gametest.Builtin(t)
	require.GreaterOrEqual(t, len(set.MapNames()), 12)
	for _, name := range set.MapNames() {
		level, err := set.Level(name)
		require.NoError(t, err)
		t.Run(name, func(t *testing.T) { test(t, level) })
	}
}

func TestTheSetIsSmall(t *testing.T) {
	info, err := os.Stat("builtin.zip")
	require.NoError(t, err)
	assert.LessOrEqual(t, info.Size(), int64(6_000_000))
}

func TestTheGamePaletteRunsFromDarkToBright(t *testing.T) {
	colors, err := gametest.Builtin(t).Palette()
	require.NoError(t, err)
	luma := func(c palette.RGB) float64 { return 0.3*float64(c.R) + 0.59*float64(c.G) + 0.11*float64(c.B) }
	for i := 1; i < palette.Size; i++ {
		assert.GreaterOrEqual(t, luma(colors[i])+1, luma(colors[i-1]), "index %d", i) // 1 allows for rounding
	}
}

func TestUnitsHaveNetPanzersNumbers(t *testing.T) {
	ours, theirs := gametest.Builtin(t), gametest.NetPanzer(t)
	shared := slices.DeleteFunc(ours.ProfileNames(), func(name string) bool { return name == "Hauler" || name == "Lynx" || name == "Colossus" })
	require.Len(t, shared, 10)
	for _, name := range shared {
		want, err := theirs.Profile(name)
		require.NoError(t, err)
		got, err := ours.Profile(name)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestEachStyleHasALookOfItsOwn(t *testing.T) {
	set := gametest.Builtin(t)
	profile, err := set.Profile("Titan")
	require.NoError(t, err)
	level, err := set.Level("Twin Bridges")
	require.NoError(t, err)
	looks := map[string]bool{}
	for _, style := range set.UnitStyles() {
		sprites, found, err := set.UnitSprites(profile, style)
		require.NoError(t, err)
		assert.True(t, found, style)
		looks[string(sprites.Hull.Unpack().Row(sprites.Hull.Size().Y/2))] = true
	}
	for _, name := range set.MapStyles() {
		styled, style, err := set.MapStyle(level, name)
		require.NoError(t, err)
		assert.Equal(t, name, style.Name)
		looks[string(styled.Tileset.Tiles[level.Map.At(level.Spawns[0])].Pixels[:])] = true
	}
	assert.Len(t, looks, 6+5)
}

func TestAllOpenGroundIsConnected(t *testing.T) {
	eachLevel(t, func(t *testing.T, level *terrain.Level) {
		t.Helper()
		width, height := level.Ground.Size()
		reached, open := distances(level.Ground, level.Spawns[0]), 0
		for _, tile := range tilesIn(image.Rect(0, 0, width, height)) {
			if blocked := level.Ground.Blocked(tile); blocked != (reached.At(tile) == unreached) {
				require.Failf(t, "open ground is cut off", "tile %v", tile)
			} else if !blocked {
				open++
			}
		}
		assert.Greater(t, open, width*height/2)
	})
}

func TestOutpostsLieWhereTheRulesExpectThem(t *testing.T) {
	eachLevel(t, func(t *testing.T, level *terrain.Level) {
		t.Helper()
		for _, outpost := range level.Outposts {
			open := append(tilesUnder(outpost.Pad()), outpost.Exit(), outpost.Exit().Add(terrain.South.Offset()))
			assert.False(t, slices.ContainsFunc(open, level.Ground.Blocked), "%s: the pad or the exit is blocked", outpost.Name)
			for _, tile := range tilesUnder(outpost.Factory().Inset(terrain.TileSize)) {
				assert.True(t, level.Ground.Blocked(tile), "%s: no factory at %v", outpost.Name, tile)
			}
		}
	})
}

func TestEverySpawnPointHasRoomForAnArmy(t *testing.T) {
	eachLevel(t, func(t *testing.T, level *terrain.Level) {
		t.Helper()
		for _, spawn := range level.Spawns {
			camp := tilesIn(image.Rect(-4, -4, 5, 5).Add(image.Point(spawn)))
			assert.False(t, slices.ContainsFunc(camp, level.Ground.Blocked), "round %v", spawn)
		}
	})
}

// Outposts always face the same way, so their gates keep the drives from being exactly equal.
func TestEveryPlayerHasTheSameWayToTheOutposts(t *testing.T) {
	eachLevel(t, func(t *testing.T, level *terrain.Level) {
		t.Helper()
		byRank := make([][]int, len(level.Outposts)) // each player's drive to the nearest outpost, the second nearest...
		for _, spawn := range level.Spawns {
			reached := distances(level.Ground, spawn)
			var drives []int
			for _, outpost := range level.Outposts {
				drives = append(drives, reached.At(outpost.PadCentre()))
			}
			slices.Sort(drives)
			for rank, drive := range drives {
				byRank[rank] = append(byRank[rank], drive)
			}
		}
		if slices.Contains([]string{"Broad River", "Lakeland", "Wide Acres"}, level.Name) {
			byRank = byRank[:2] // some start on a flank, and some in the middle
		}
		for rank, drives := range byRank {
			assert.Positive(t, slices.Min(drives))
			assert.InDelta(t, slices.Min(drives), slices.Max(drives), 5, "steps to outpost %d: %v", rank+1, drives)
		}
	})
}

const unreached = -1

// distances returns how many steps lead from start to each tile that a unit can reach.
func distances(ground *terrain.Ground, start terrain.Tile) lattice.Grid[int] {
	width, height := ground.Size()
	steps := lattice.NewGrid(width, height, unreached)
	steps.Set(start, 0)
	for queue := []terrain.Tile{start}; len(queue) > 0; queue = queue[1:] {
		for d := range terrain.Directions {
			next := queue[0].Add(d.Offset())
			if !ground.Blocked(next) && steps.At(next) == unreached {
				steps.Set(next, steps.At(queue[0])+1)
				queue = append(queue, next)
			}
		}
	}
	return steps
}

func tilesUnder(pixels image.Rectangle) []terrain.Tile {
	return tilesIn(image.Rectangle{Min: pixels.Min.Div(terrain.TileSize), Max: pixels.Max.Div(terrain.TileSize)})
}

func tilesIn(area image.Rectangle) (tiles []terrain.Tile) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			tiles = append(tiles, terrain.Tile{X: x, Y: y})
		}
	}
	return tiles
}
