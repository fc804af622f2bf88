package raster

import "image"

// TileSize is the side of a tile.
const TileSize = 32

// Tile is a square of opaque pixels, row by row.
type Tile = [TileSize * TileSize]byte

// DrawTiles draws tiles side by side, the first with its top-left corner at a point.
func (b *Buffer) DrawTiles(tiles []*Tile, at image.Point) {
	for i, tile := range tiles {
		corner := at.Add(image.Pt(i*TileSize, 0))
		area := image.Rect(0, 0, TileSize, TileSize).Add(corner).Intersect(b.Bounds())
		for y := area.Min.Y; y < area.Max.Y; y++ {
			copy(b.Run(area.Min.X, area.Max.X, y), tile[(y-corner.Y)*TileSize+area.Min.X-corner.X:])
		}
	}
}
