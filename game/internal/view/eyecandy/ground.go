package eyecandy

import (
	"image"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/palette"
)

func (c *Container) classAt(at terrain.Pixel) terrain.Class { return c.level.Ground.Class(at.Tile()) }

// colorAt returns the pixel of the terrain at a place, or 0 off the map.
func (c *Container) colorAt(at terrain.Pixel) palette.Index {
	if !at.In(c.mapArea()) {
		return 0
	}
	tile := c.level.Tileset.Tiles[c.level.Map.At(at.Tile())]
	return tile.Pixels[at.Y%terrain.TileSize*terrain.TileSize+at.X%terrain.TileSize]
}

func (c *Container) mapArea() image.Rectangle {
	return image.Rectangle{Max: image.Pt(c.level.Ground.Size()).Mul(terrain.TileSize)}
}
