package terrain

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx"
)

func TestDrawShowsTheMapAndBlackAroundIt(t *testing.T) {
	const last = TileSize*TileSize - 1
	level := &Level{
		Map:     &Map{Width: 2, Height: 1, Tiles: []TileNumber{1, 0}},
		Tileset: &Tileset{Tiles: []TileArt{{Pixels: &TilePixels{0: 3, last: 4}}, {Pixels: &TilePixels{0: 1, last: 2}}}},
	}
	camera, want := Pixel{-5, -3}, gfx.NewSurface(80, 40)
	want.Set(5, 3, 1)
	want.Set(36, 34, 2)
	want.Set(37, 3, 3)
	want.Set(68, 34, 4)

	direct, listed, list := gfx.NewSurface(80, 40), gfx.NewSurface(80, 40), new(gfx.DrawList)
	direct.Fill(9)
	level.Draw(direct, camera)
	level.AddTo(list, camera)
	list.Draw(listed)
	assert.Equal(t, want, direct)
	assert.Equal(t, want, listed)
}
