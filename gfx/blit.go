package gfx

import (
	"image"

	"github.com/panzer8/panzer8/palette"
)

// Blit copies src, index 0 included, with its top-left corner at a point. The two may share pixels, as when scrolling.
func (s *Surface) Blit(src *Surface, at image.Point) {
	s.eachRowPair(src, at, func(to, from []palette.Index) { copy(to, from) })
}

// BlitKeyed is like [Surface.Blit], but leaves out the pixels of src that are its Key.
// The two must not overlap. For a picture that is drawn often, [Surface.Spans] is faster.
func (s *Surface) BlitKeyed(src *Surface, at image.Point) {
	key := src.Key
	s.eachRowPair(src, at, func(to, from []palette.Index) {
		for x, index := range from {
			if index != key {
				to[x] = index
			}
		}
	})
}

// BlitStencil is like [Surface.BlitKeyed], but draws every pixel in one colour.
func (s *Surface) BlitStencil(src *Surface, at image.Point, color palette.Index) {
	key := src.Key
	s.eachRowPair(src, at, func(to, from []palette.Index) {
		for x, index := range from {
			if index != key {
				to[x] = color
			}
		}
	})
}

// eachRowPair clips a blit, and hands over each row of the destination with the row of the source that goes there.
func (s *Surface) eachRowPair(src *Surface, at image.Point, draw func(to, from []palette.Index)) {
	at = at.Add(src.Offset)
	area := src.Bounds().Add(at).Intersect(s.Bounds())
	y, step := area.Min.Y, 1
	if s.buffer.Offset(at.X, at.Y) > src.buffer.Origin {
		y, step = area.Max.Y-1, -1 // if the two share memory, this reads each row before it is overwritten
	}
	for range area.Dy() {
		draw(s.buffer.Run(area.Min.X, area.Max.X, y), src.buffer.Run(area.Min.X-at.X, area.Max.X-at.X, y-at.Y))
		y += step
	}
}

// BlitSpans draws a sprite with its top-left corner at a point.
func (s *Surface) BlitSpans(sprite *Spans, at image.Point) { s.buffer.Draw(&sprite.compiled, at) }

// BlendSpans mixes a sprite with the surface: each of its pixels gives table[sprite][surface].
// The table decides whether that is smoke, a shadow or a light.
func (s *Surface) BlendSpans(sprite *Spans, at image.Point, table *palette.Table) {
	s.buffer.Blend(&sprite.compiled, at, table)
}
