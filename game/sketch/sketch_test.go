package sketch_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

func corner(x, y int) terrain.Tile { return terrain.Tile{X: x, Y: y} }

// riverSketch has a spawn point on each side of a river, and a road across.
func riverSketch() *sketch.Sketch {
	return &sketch.Sketch{
		Width: 96, Height: 64, Spawns: []terrain.Tile{corner(10, 32), corner(86, 32)},
		Water: sketch.Stroke(10, corner(48, -8), corner(48, 72)), Roads: [][]terrain.Tile{{corner(24, 32), corner(72, 32)}},
	}
}

func drawBuiltin(t *testing.T, s *sketch.Sketch) (*terrain.Level, error) {
	t.Helper()
	dress, err := gametest.Builtin(t).Dresser()
	require.NoError(t, err)
	return dress(s)
}

func TestARoadBridgesWaterAndCutsThroughMountains(t *testing.T) {
	s := riverSketch()
	s.Mountains = sketch.Stroke(8, corner(32, -8), corner(32, 72))
	level, err := drawBuiltin(t, s)
	require.NoError(t, err)
	assert.Equal(t, terrain.Water, level.Ground.Class(corner(48, 16)))
	assert.Equal(t, terrain.Obstacle, level.Ground.Class(corner(32, 16)))
	for x := 24; x < 72; x++ {
		assert.False(t, level.Ground.Blocked(corner(x, 32)), x)
	}
}

func TestWhatDoesNotFitIsNamed(t *testing.T) {
	road := func(through ...terrain.Tile) func(*sketch.Sketch) {
		return func(s *sketch.Sketch) { s.Roads = [][]terrain.Tile{through} }
	}
	for why, spoil := range map[string]func(*sketch.Sketch){
		"no way leads from the first spawn point to the one at 86, 32": road(),
		"must keep to multiples of 4":                                  road(corner(24, 32), corner(70, 32)),
		"is not level, upright or diagonal":                            road(corner(24, 32), corner(72, 36)),
		"the road at 48, 32 is in the water":                           road(corner(32, 16), corner(64, 48)),
		"right angles or wider":                                        road(corner(8, 8), corner(24, 8), corner(16, 16)),
		"has no spawn point":                                           func(s *sketch.Sketch) { s.Spawns = nil },
		"spawn point 2 at 48, 8 is in the water":                       func(s *sketch.Sketch) { s.Spawns[1] = corner(48, 8) },
		"the house at 48, 8 reaches into the water":                    func(s *sketch.Sketch) { s.Houses = []terrain.Tile{corner(48, 8)} },
		`no stamp "castle"`:                                            func(s *sketch.Sketch) { s.Stamps = []sketch.Placement{{Stamp: "castle"}} },
		"each side must be 1 to":                                       func(s *sketch.Sketch) { s.Width = 0 },
		`outpost "Edge": the outpost at 4, 4 reaches off the map`: func(s *sketch.Sketch) {
			s.Outposts = []terrain.Outpost{{Name: "Edge", Location: corner(4, 4)}}
		},
	} {
		s := riverSketch()
		spoil(s)
		_, err := drawBuiltin(t, s)
		assert.ErrorContains(t, err, why)
	}
}
