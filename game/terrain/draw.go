package terrain

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
)

// Draw covers dst with the part of the level whose top-left corner is camera. What lies off the map is index 0.
func (l *Level) Draw(dst *gfx.Surface, camera Pixel) {
	dst.FillTiles((*levelTiles)(l), image.Point(camera))
}

// AddTo adds a [Level.Draw] to a draw list.
func (l *Level) AddTo(list *gfx.DrawList, camera Pixel) {
	list.FillTiles((*levelTiles)(l), image.Point(camera))
}

// levelTiles is a level as a [gfx.TileMap].
type levelTiles Level

func (l *levelTiles) TileAt(column, row int) *gfx.Tile {
	place := Tile{column, row}
	if !l.Map.Contains(place) {
		return nil
	}
	return (*gfx.Tile)(l.Tileset.Tiles[l.Map.At(place)].Pixels)
}
