package gfx

import (
	"image"

	"github.com/panzer8/panzer8/palette"
)

// Fill sets every pixel.
func (s *Surface) Fill(color palette.Index) { s.FillRect(s.Bounds(), color) }

// FillRect sets every pixel in area.
func (s *Surface) FillRect(area image.Rectangle, color palette.Index) {
	area = area.Intersect(s.Bounds())
	if area.Empty() {
		return
	}
	first := s.buffer.Run(area.Min.X, area.Max.X, area.Min.Y)
	fill(first, color)
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(s.buffer.Run(area.Min.X, area.Max.X, y), first)
	}
}

// LookupRect recolours every pixel in area, as for a see-through panel.
func (s *Surface) LookupRect(area image.Rectangle, lookup *palette.Lookup) {
	area = area.Intersect(s.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		s.buffer.LookUp(area.Min.X, area.Max.X, y, lookup)
	}
}

// HLine draws row y from x0 up to, but not including, x1.
func (s *Surface) HLine(x0, x1, y int, color palette.Index) { s.FillRect(rect(x0, y, x1, y+1), color) }

// VLine draws column x from y0 up to, but not including, y1.
func (s *Surface) VLine(x, y0, y1 int, color palette.Index) { s.FillRect(rect(x, y0, x+1, y1), color) }

// OutlineRect draws the outermost pixels of area. A side that is off the surface is not drawn.
func (s *Surface) OutlineRect(area image.Rectangle, color palette.Index) {
	s.RoundedOutline(area, 0, color)
}

// BoxCorners draws the outermost pixels of area that are less than arm away from one of its corners.
func (s *Surface) BoxCorners(area image.Rectangle, arm int, color palette.Index) {
	if area.Empty() || arm <= 0 {
		return
	}
	across, down := min(arm, area.Dx()), min(arm, area.Dy())
	for _, y := range [...]int{area.Min.Y, area.Max.Y - 1} {
		s.HLine(area.Min.X, area.Min.X+across, y, color)
		s.HLine(area.Max.X-across, area.Max.X, y, color)
	}
	for _, x := range [...]int{area.Min.X, area.Max.X - 1} {
		s.VLine(x, area.Min.Y, area.Min.Y+down, color)
		s.VLine(x, area.Max.Y-down, area.Max.Y, color)
	}
}

// Line draws a line with both its ends: one pixel for each step along its longer axis. Along the other axis it rounds
// away from the start. Only the steps that cross the surface take time.
func (s *Surface) Line(from, to image.Point, color palette.Index) {
	steep := abs(to.Y-from.Y) > abs(to.X-from.X)
	length := s.Width()
	if steep {
		from, to, length = image.Pt(from.Y, from.X), image.Pt(to.Y, to.X), s.Height()
	}
	run, rise := int64(max(abs(to.X-from.X), 1)), int64(abs(to.Y-from.Y))
	for along := max(min(from.X, to.X), 0); along <= min(max(from.X, to.X), length-1); along++ {
		climbed := int((int64(abs(along-from.X))*rise + run - 1) / run)
		if to.Y < from.Y {
			climbed = -climbed
		}
		if steep {
			s.Set(from.Y+climbed, along, color)
		} else {
			s.Set(along, from.Y+climbed, color)
		}
	}
}

// rect is [image.Rect] without the swapping of corners, so that a negative extent stays empty.
func rect(x0, y0, x1, y1 int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x0, y0), Max: image.Pt(x1, y1)}
}

func abs(n int) int { return max(n, -n) }
