package gfx

import (
	"image"

	"github.com/panzer8/panzer8/palette"
)

// FloodFill recolours the pixel at a point, and all of its colour that can be reached from it by steps up, down, left and right.
// So any outline holds it in. It allocates only for a region with hundreds of branches.
func (s *Surface) FloodFill(at image.Point, color palette.Index) {
	old := s.At(at.X, at.Y)
	if old == color || !at.In(s.Bounds()) {
		return
	}
	seeds := append(make([]image.Point, 0, 512), at)
	for len(seeds) > 0 {
		seed := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		row := s.Row(seed.Y)
		if row[seed.X] != old {
			continue
		}
		left, right := seed.X, seed.X+1
		for left > 0 && row[left-1] == old {
			left--
		}
		for right < len(row) && row[right] == old {
			right++
		}
		fill(row[left:right], color)
		seeds = s.appendRunStarts(seeds, left, right, seed.Y-1, old)
		seeds = s.appendRunStarts(seeds, left, right, seed.Y+1, old)
	}
}

// appendRunStarts appends the first pixel of each run of a colour in row y, from x0 up to x1.
func (s *Surface) appendRunStarts(starts []image.Point, x0, x1, y int, color palette.Index) []image.Point {
	if y < 0 || y >= s.Height() {
		return starts
	}
	run := s.buffer.Run(x0, x1, y)
	for x, index := range run {
		if index == color && (x == 0 || run[x-1] != color) {
			starts = append(starts, image.Pt(x0+x, y))
		}
	}
	return starts
}
