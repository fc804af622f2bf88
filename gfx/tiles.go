package gfx

import (
	"image"

	"github.com/panzer8/panzer8/gfx/internal/raster"
	"github.com/panzer8/panzer8/palette"
)

// TileSize is the side of a tile.
const TileSize = raster.TileSize

// Tile is a square of opaque pixels, row by row.
type Tile = [TileSize * TileSize]palette.Index

// TileMap is a picture without edges that is made of tiles.
type TileMap interface {
	// TileAt returns the tile whose top-left corner is pixel (column*TileSize, row*TileSize), or nil for a square of index 0.
	// Column and row may be negative.
	TileAt(column, row int) *Tile
}

// blankTile is never written.
var blankTile Tile

// FillTiles covers the surface with the part of a tile map whose top-left pixel is origin.
func (s *Surface) FillTiles(tiles TileMap, origin image.Point) {
	const withinTile = TileSize - 1
	var batch [64]*Tile
	for y := -(origin.Y & withinTile); y < s.Height(); y += TileSize {
		row := (origin.Y + y) / TileSize
		for x := -(origin.X & withinTile); x < s.Width(); x += len(batch) * TileSize {
			column, count := (origin.X+x)/TileSize, min((s.Width()-x+withinTile)/TileSize, len(batch))
			for i := range count {
				if batch[i] = tiles.TileAt(column+i, row); batch[i] == nil {
					batch[i] = &blankTile
				}
			}
			s.buffer.DrawTiles(batch[:count], image.Pt(x, y))
		}
	}
}
