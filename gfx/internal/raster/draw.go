package raster

import (
	"image"
	"unsafe"

	"github.com/panzer8/panzer8/palette"
)

// The tables that the loops read.
type (
	// Lookup recolours a pixel.
	Lookup = palette.Lookup
	// Table mixes two pixels.
	Table = palette.Table
)

// Draw draws a sprite with its top-left corner at a point.
func (b *Buffer) Draw(s *Sprite, at image.Point) {
	if !s.Ink.Add(at).Overlaps(b.Bounds()) {
		return
	}
	if b.drawVector(s, at) {
		return
	}
	if p := b.planFor(s, at, &s.solidPlan, planSolid); p != nil {
		corner := b.inkCorner(s, at)
		copyMoves(corner, p.by16)
		copyMoves(corner, p.by8)
		copyMoves(corner, p.by4)
		copyMoves(corner, p.by1)
		shade(corner, p.shaded, s.shadow)
		return
	}
	b.drawClipped(s, at)
}

// Blend mixes a sprite with the buffer.
func (b *Buffer) Blend(s *Sprite, at image.Point, table *Table) {
	if !s.Ink.Add(at).Overlaps(b.Bounds()) {
		return
	}
	if s.flat && b.shadeVector(s, at, &table[s.pixels[0]]) {
		return
	}
	if p := b.planFor(s, at, &s.blendPlan, planBlend); p != nil {
		corner := b.inkCorner(s, at)
		if s.flat {
			shade(corner, p.shaded, &table[s.pixels[0]])
			return
		}
		done := 0
		if len(p.by8) > 0 { // a speck has none, and is not worth the calls
			// Each lookup waits for the screen's pixel, so ask for both ends of every row first.
			fetch(corner, b.Pitch, s.Ink.Dy())
			fetch(unsafe.Add(corner, s.Ink.Dx()-1), b.Pitch, s.Ink.Dy())
			done = b.blendVector(corner, p.by8, table)
		}
		blendMoves(corner, p.by8[done:], p.by4, p.by1, table)
		return
	}
	b.blendClipped(s, at, table)
}

// inkCorner points at the pixel from which a plan's offsets count. The sprite must fit the buffer's room.
func (b *Buffer) inkCorner(s *Sprite, at image.Point) unsafe.Pointer {
	return unsafe.Pointer(&b.Pix[b.Offset(at.X+s.Ink.Min.X, at.Y+s.Ink.Min.Y)])
}

// LookUp recolours the pixels of row y from x0 up to x1.
func (b *Buffer) LookUp(x0, x1, y int, lookup *Lookup) { lookUp(b.Run(x0, x1, y), lookup) }
