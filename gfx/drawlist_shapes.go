package gfx

import (
	"image"

	"github.com/panzer8/panzer8/palette"
)

// A shape is anything in a draw list but a sprite. Each kind uses the fields that its method of [Surface] takes.
type shape struct {
	kind   shapeKind
	color  palette.Index
	area   image.Rectangle // a blit or a tile map has its corner at Min; a line runs from Min to Max
	arm    int
	source int // which of the list's sources
	lookup *palette.Lookup
	tiles  TileMap
}

type shapeKind uint8

const (
	plainBlit shapeKind = iota
	keyedBlit
	stencilBlit
	filledRect
	lookupRect
	outlineRect
	boxCorners
	line
	tileFill
)

// Blit adds a [Surface.Blit].
func (l *DrawList) Blit(src *Surface, at image.Point) {
	l.add(shape{kind: plainBlit, source: l.keep(src), area: image.Rectangle{Min: at}})
}

// BlitKeyed adds a [Surface.BlitKeyed].
func (l *DrawList) BlitKeyed(src *Surface, at image.Point) {
	l.add(shape{kind: keyedBlit, source: l.keep(src), area: image.Rectangle{Min: at}})
}

// BlitStencil adds a [Surface.BlitStencil].
func (l *DrawList) BlitStencil(src *Surface, at image.Point, color palette.Index) {
	l.add(shape{kind: stencilBlit, source: l.keep(src), area: image.Rectangle{Min: at}, color: color})
}

// FillRect adds a [Surface.FillRect].
func (l *DrawList) FillRect(area image.Rectangle, color palette.Index) {
	l.add(shape{kind: filledRect, area: area, color: color})
}

// LookupRect adds a [Surface.LookupRect].
func (l *DrawList) LookupRect(area image.Rectangle, lookup *palette.Lookup) {
	l.add(shape{kind: lookupRect, area: area, lookup: lookup})
}

// OutlineRect adds a [Surface.OutlineRect].
func (l *DrawList) OutlineRect(area image.Rectangle, color palette.Index) {
	l.add(shape{kind: outlineRect, area: area, color: color})
}

// BoxCorners adds a [Surface.BoxCorners].
func (l *DrawList) BoxCorners(area image.Rectangle, arm int, color palette.Index) {
	l.add(shape{kind: boxCorners, area: area, arm: arm, color: color})
}

// Line adds a [Surface.Line].
func (l *DrawList) Line(from, to image.Point, color palette.Index) {
	l.add(shape{kind: line, area: image.Rectangle{Min: from, Max: to}, color: color})
}

// FillTiles adds a [Surface.FillTiles].
func (l *DrawList) FillTiles(tiles TileMap, origin image.Point) {
	l.add(shape{kind: tileFill, tiles: tiles, area: image.Rectangle{Min: image.Point{}.Sub(origin)}})
}

func (l *DrawList) keep(src *Surface) (source int) {
	l.sources = append(l.sources, *src)
	return len(l.sources) - 1
}

func (l *DrawList) add(s shape) {
	l.steps, l.shapes = append(l.steps, step{}), append(l.shapes, s)
}

func (s *shape) draw(dst *Surface, shift image.Point, sources []Surface) {
	switch area := s.area.Add(shift); s.kind {
	case plainBlit:
		dst.Blit(&sources[s.source], area.Min)
	case keyedBlit:
		dst.BlitKeyed(&sources[s.source], area.Min)
	case stencilBlit:
		dst.BlitStencil(&sources[s.source], area.Min, s.color)
	case filledRect:
		dst.FillRect(area, s.color)
	case lookupRect:
		dst.LookupRect(area, s.lookup)
	case outlineRect:
		dst.OutlineRect(area, s.color)
	case boxCorners:
		dst.BoxCorners(area, s.arm, s.color)
	case line:
		dst.Line(area.Min, area.Max, s.color)
	case tileFill:
		dst.FillTiles(s.tiles, image.Point{}.Sub(area.Min))
	}
}
