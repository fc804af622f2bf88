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
func (b *Buffer) Draw(s *Sprite, at image.Point) { b.draw(s, at, new(lookahead)) }

// Blend mixes a sprite with the buffer.
func (b *Buffer) Blend(s *Sprite, at image.Point, table *Table) {
	b.blend(s, at, table, new(lookahead))
}

// DrawFirst draws the first of some layers, moved up by some rows, and meanwhile fetches those that follow.
// Only the first must have a sprite.
func (b *Buffer) DrawFirst(layers []Layer, up int) {
	var next lookahead
	b.lookAhead(&next, layers, up)
	first := &layers[0]
	if at := image.Pt(first.At.X, first.At.Y-up); first.Table == nil {
		b.draw(first.Sprite, at, &next)
	} else {
		b.blend(first.Sprite, at, first.Table, &next)
	}
}

func (b *Buffer) draw(s *Sprite, at image.Point, next *lookahead) {
	ink := s.Ink.Add(at)
	if !ink.Overlaps(b.Bounds()) || b.drawStrips(s, at) {
		return
	}
	var p *plan
	if ink.In(b.Room) {
		p = b.planFor(s, &s.solidPlan, planSolid)
	}
	if p == nil {
		b.drawClipped(s, at)
		return
	}
	b.drawPlan(b.pointTo(ink.Min), p, s.shadow, next)
}

func (b *Buffer) blend(s *Sprite, at image.Point, table *Table, next *lookahead) {
	ink := s.Ink.Add(at)
	if !ink.Overlaps(b.Bounds()) || b.blendStrips(s, at, table, next) {
		return
	}
	var p *plan
	if ink.In(b.Room) {
		p = b.planFor(s, &s.blendPlan, planBlend)
	}
	if p == nil {
		b.blendClipped(s, at, table)
		return
	}
	corner := b.pointTo(ink.Min)
	if s.flat {
		b.drawPlan(corner, p, &table[s.pixels[0]], next)
		return
	}
	eights, list := listAt[move[[8]byte]](p.lists(), p.by8)
	fours, list := listAt[move[[4]byte]](list, p.by4)
	ones, _ := listAt[move[[1]byte]](list, p.by1)
	// A speck has no eights, and is not worth a call.
	if len(eights) > 0 && b.eightsVector(corner, ink.Size(), eights, table) {
		eights = nil
	}
	blendMoves(corner, eights, fours, ones, table)
}

// pointTo points at a pixel in the buffer's room.
func (b *Buffer) pointTo(p image.Point) unsafe.Pointer {
	return unsafe.Pointer(&b.Pix[b.Offset(p.X, p.Y)])
}

// LookUp recolours the pixels of row y from x0 up to x1.
func (b *Buffer) LookUp(x0, x1, y int, lookup *Lookup) { lookUp(b.Run(x0, x1, y), lookup) }
