package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/terrain"
)

func TestStudyIsSpreadOverTicksAndEndsWithTheTrueDistances(t *testing.T) {
	const side, outposts = 320, 40
	level := &terrain.Level{Ground: terrain.NewGround(side, side, func(tile terrain.Tile) terrain.Class {
		if tile.X == side/2 && tile.Y > 9 {
			return terrain.Water
		}
		return 0
	})}
	for i := range outposts {
		level.Outposts = append(level.Outposts, terrain.Outpost{Location: terrain.Tile{X: 20 + i%8*38, Y: 20 + i/8*60}})
	}
	var atlas Atlas
	atlas.Study(level)
	pads := atlas.padsOf(level)
	assert.NotNil(t, pads[0].distances)
	assert.Nil(t, pads[outposts/4].distances, "neither Study nor a plan surveys them all")

	for range outposts {
		atlas.Study(level)
	}
	for i, alone := range new(Atlas).padsOf(level) {
		require.NotNil(t, pads[i].distances)
		for _, from := range []terrain.Tile{{X: 1, Y: side - 1}, {X: side - 1, Y: side - 1}} {
			studied, _ := pads[i].distances.From(from)
			atOnce, _ := alone.distances.From(from)
			assert.Equal(t, atOnce, studied)
		}
	}
}
