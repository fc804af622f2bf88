package terrain

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func groundOf(rows ...string) *Ground {
	return NewGround(len(rows[0]), len(rows), func(t Tile) Class {
		return map[byte]Class{'.': Grass, '#': Obstacle, '~': Water}[rows[t.Y][t.X]]
	})
}

func TestWhatCanBeReached(t *testing.T) {
	ground := groundOf(
		".#..~..",
		"#...~..",
		"....~..",
	)
	corner := Tile{}
	assert.True(t, ground.Reachable(corner, Tile{3, 2}), "units slip between obstacles that touch at a corner")
	assert.False(t, ground.Reachable(corner, Tile{5, 0}))
	assert.False(t, ground.Reachable(Tile{1, 0}, Tile{0, 1}), "blocked tiles share no region")
	assert.True(t, ground.Blocked(Tile{-1, 0}))

	assert.Equal(t, Tile{2, 1}, ground.NearestReachable(corner, Tile{2, 1}))
	assert.Equal(t, Tile{3, 1}, ground.NearestReachable(corner, Tile{6, 1}))
	assert.Equal(t, Tile{3, 2}, ground.NearestReachable(corner, Tile{900, 900}))
}

func TestDirectionsAndTheirOffsetsAgree(t *testing.T) {
	for d := range Directions {
		assert.Equal(t, d, Tile{4, 4}.Toward(Tile{4, 4}.Add(d.Offset())))
	}
	assert.Equal(t, Tile{0, -1}, North.Offset())
	assert.Equal(t, Tile{-1, 0}, Pixel{-1, 31}.Tile())
}
