package gfx

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/palette"
)

// ditherSide is the side of the ordered dither's pattern.
const ditherSide = 8

// DitherRect sets a share of the pixels in area, from 0 for none to 1 for all, and leaves the rest as they are.
// They form an ordered (Bayer) pattern of 8 x 8 in 65 steps, each of which adds to the one before. The pattern starts at the
// surface's top-left corner, so shapes that meet show no seam.
func (s *Surface) DitherRect(area image.Rectangle, color palette.Index, share float64) {
	area, ink := area.Intersect(s.Bounds()), newInk(color, share)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		s.paint(area.Min.X, area.Max.X, y, ink)
	}
}

// DitherGradient fills area with colours that run evenly from its top row to its bottom row, each dithered into the next,
// as for a sky. With no colours it draws nothing.
func (s *Surface) DitherGradient(area image.Rectangle, colors ...palette.Index) {
	visible := area.Intersect(s.Bounds())
	for y := visible.Min.Y; y < visible.Max.Y && len(colors) > 0; y++ {
		step, share := math.Modf(float64(y-area.Min.Y) * float64(len(colors)-1) / float64(max(area.Dy()-1, 1)))
		s.paint(area.Min.X, area.Max.X, y, newInk(colors[int(step)], 1))
		if share > 0 {
			s.paint(area.Min.X, area.Max.X, y, newInk(colors[int(step)+1], share))
		}
	}
}

// An ink is a colour, and how many of the pattern's pixels get it.
type ink struct {
	color palette.Index
	level int
}

func newInk(color palette.Index, share float64) ink {
	if math.IsNaN(share) {
		share = 0
	}
	return ink{color, int(math.Round(min(max(share, 0), 1) * ditherSide * ditherSide))}
}

// paint inks row y, which must be on the surface, from x0 up to x1.
func (s *Surface) paint(x0, x1, y int, ink ink) {
	x0, x1 = max(x0, 0), min(x1, s.Width())
	if x0 >= x1 {
		return
	}
	run := s.buffer.Run(x0, x1, y)
	if ink.level == ditherSide*ditherSide {
		fill(run, ink.color)
		return
	}
	for first := range min(ditherSide, len(run)) {
		if ditherRank(x0+first, y) < ink.level {
			for x := first; x < len(run); x += ditherSide {
				run[x] = ink.color
			}
		}
	}
}

// ditherRank returns how many of the pattern's pixels are set before the one at (x, y).
func ditherRank(x, y int) (rank int) {
	for side := 1; side < ditherSide; side *= 2 {
		rank, x, y = rank<<2|(x^y)&1<<1|y&1, x>>1, y>>1
	}
	return rank
}

// fill sets every pixel of a run, doubling what it has so far.
func fill(run []palette.Index, color palette.Index) {
	done := min(len(run), 16)
	for x := range done {
		run[x] = color
	}
	for done < len(run) {
		done += copy(run[done:], run[:done])
	}
}
