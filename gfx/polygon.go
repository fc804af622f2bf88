package gfx

import (
	"image"
	"math/bits"

	"github.com/panzer8/panzer8/palette"
)

// FillPolygon fills the shape whose outline runs through points and back to the first. It may be concave, and where it crosses
// itself, what it encloses twice stays empty. Coordinates must be within a billion of 0.
//
// The points are corners of pixels, like those of a rectangle, and a pixel is filled if its middle is inside.
// So polygons that share a side neither overlap nor leave a gap.
func (s *Surface) FillPolygon(points []image.Point, color palette.Index) {
	s.DitherPolygon(points, color, 1)
}

// DitherPolygon is [Surface.FillPolygon] for a share of the pixels, as in [Surface.DitherRect].
func (s *Surface) DitherPolygon(points []image.Point, color palette.Index, share float64) {
	top, bottom, ink := s.Height(), 0, newInk(color, share)
	for _, p := range points {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	// A bit for each column at which a row enters or leaves the shape. This sorts any number of them without allocating.
	var memory [MaxSide/64 + 1]uint64
	crossings := memory[:s.Width()/64+1]
	for y := max(top, 0); y < min(bottom, s.Height()); y++ {
		from := points[len(points)-1]
		for _, to := range points {
			if (from.Y <= y) != (to.Y <= y) {
				x := min(max(crossing(from, to, y), 0), s.Width())
				crossings[x/64] ^= 1 << (x % 64)
			}
			from = to
		}
		s.paintBetween(crossings, y, ink)
		clear(crossings)
	}
}

// crossing returns the first pixel of row y whose middle is on the line through two points, or right of it.
func crossing(a, b image.Point, y int) int {
	if a.Y > b.Y {
		a, b = b, a
	}
	height := int64(b.Y - a.Y)
	over, under := (2*int64(y-a.Y)+1)*int64(b.X-a.X)-height, 2*height
	if over > 0 {
		over += under - 1 // to round up, as division does by itself below 0
	}
	return a.X + int(over/under)
}

// paintBetween inks row y from each odd crossing up to the next.
func (s *Surface) paintBetween(crossings []uint64, y int, ink ink) {
	entered, inside := 0, false
	for i, word := range crossings {
		for ; word != 0; word &= word - 1 {
			x := 64*i + bits.TrailingZeros64(word)
			if inside {
				s.paint(entered, x, y, ink)
			}
			entered, inside = x, !inside
		}
	}
}
