package raster

import (
	"image"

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
	if s.Ink.Add(at).Overlaps(b.Bounds()) {
		b.drawClipped(s, at)
	}
}

// Blend mixes a sprite with the buffer.
func (b *Buffer) Blend(s *Sprite, at image.Point, table *Table) {
	if s.Ink.Add(at).Overlaps(b.Bounds()) {
		b.blendClipped(s, at, table)
	}
}

// LookUp recolours the pixels of row y from x0 up to x1.
func (b *Buffer) LookUp(x0, x1, y int, lookup *Lookup) { lookUp(b.Run(x0, x1, y), lookup) }
