package sketch_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

func TestLearningFindsWholePiecesAndTheCompound(t *testing.T) {
	const side, house, compound = 64, 10, 100 // the first tiles of pieces that are 3 x 3 and 24 x 12
	set := &terrain.Tileset{Tiles: make([]terrain.TileArt, 400)}
	var levels []*terrain.Level
	for shift := range 4 {
		m := &terrain.Map{Width: side, Height: side, Tiles: slices.Repeat([]terrain.TileNumber{1}, side*side)}
		put := func(first, width, height, x, y int) {
			for at := range lattice.Places(width, height) {
				m.Tiles[(y+at.Y)*side+x+at.X] = terrain.TileNumber(first + at.Y*width + at.X)
			}
		}
		put(compound, 24, 12, 4+shift, 20)
		put(house, 3, 3, 27+shift, 30+3*shift) // which covers a corner of the first compound
		levels = append(levels, &terrain.Level{Map: m, Outposts: []terrain.Outpost{{Location: terrain.Tile{X: 16 + shift, Y: 24}}}})
	}
	kit := sketch.Learn("a.tls", set, levels)
	require.NoError(t, kit.Check(set))
	require.Len(t, kit.Stamps, 2)
	outpost := kit.Stamps[0]
	assert.Equal(t, []any{"outpost", 12, 4}, []any{outpost.Name, outpost.AnchorX, outpost.AnchorY})
	assert.Equal(t, compound+24*12-1, outpost.Tiles[11][23])
	assert.Equal(t, sketch.Stamp{Name: "piece 10", Kind: "piece", Tiles: [][]int{{10, 11, 12}, {13, 14, 15}, {16, 17, 18}}}, kit.Stamps[1])
	assert.Equal(t, []terrain.TileNumber{1}, kit.Terrains[0].Patches[0].Tiles)

	assert.Equal(t, &sketch.Kit{Tileset: "a.tls"}, sketch.Learn("a.tls", set, nil))
}
