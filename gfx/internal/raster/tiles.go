package raster

import (
	"image"
	"unsafe"
)

// TileSize is the side of a tile.
const TileSize = 32

// Tile is a square of opaque pixels, row by row.
type Tile = [TileSize * TileSize]byte

// DrawTiles draws tiles side by side, the first with its top-left corner at a point. All must be at least partly visible.
func (b *Buffer) DrawTiles(tiles []*Tile, at image.Point) {
	if at.X < b.Room.Min.X {
		b.drawTileClipped(tiles[0], at)
		tiles, at.X = tiles[1:], at.X+TileSize
	}
	// The assembly takes two tiles at a time, so a lone one goes the slow way too.
	for last := len(tiles) - 1; last == 0 || last > 0 && at.X+(last+1)*TileSize > b.Room.Max.X; last-- {
		b.drawTileClipped(tiles[last], at.Add(image.Pt(last*TileSize, 0)))
		tiles = tiles[:last]
	}
	if len(tiles) == 0 {
		return
	}
	top, bottom := max(at.Y, 0), min(at.Y+TileSize, b.Size.Y)
	corner := unsafe.Pointer(&b.Pix[b.Offset(at.X, top)])
	if !b.tilesVector(corner, tiles, top-at.Y, bottom-top) {
		copyTiles(corner, b.Pitch, tiles, top-at.Y, bottom-top)
	}
}

func (b *Buffer) drawTileClipped(tile *Tile, at image.Point) {
	area := image.Rect(0, 0, TileSize, TileSize).Add(at).Intersect(b.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(b.Run(area.Min.X, area.Max.X, y), tile[(y-at.Y)*TileSize+area.Min.X-at.X:])
	}
}
