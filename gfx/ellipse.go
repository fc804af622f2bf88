package gfx

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/palette"
)

// FillCircle draws a disc that reaches radius pixels to each side of its centre. Radius 0 is one pixel, and less is nothing.
func (s *Surface) FillCircle(centre image.Point, radius int, color palette.Index) {
	s.FillEllipse(around(centre, radius), color)
}

// OutlineCircle draws the outermost pixels of a [Surface.FillCircle].
func (s *Surface) OutlineCircle(centre image.Point, radius int, color palette.Index) {
	s.OutlineEllipse(around(centre, radius), color)
}

func around(centre image.Point, radius int) image.Rectangle {
	return rect(centre.X-radius, centre.Y-radius, centre.X+radius+1, centre.Y+radius+1)
}

// FillEllipse draws the ellipse that touches all four sides of area. Only the rows that cross the surface take time.
func (s *Surface) FillEllipse(area image.Rectangle, color palette.Index) {
	s.DitherEllipse(area, color, 1)
}

// DitherEllipse is [Surface.FillEllipse] for a share of the pixels, as in [Surface.DitherRect].
func (s *Surface) DitherEllipse(area image.Rectangle, color palette.Index, share float64) {
	visible, ink := area.Intersect(s.Bounds()), newInk(color, share)
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		inset := ellipseInset(area, y)
		s.paint(area.Min.X+inset, area.Max.X-inset, y, ink)
	}
}

// OutlineEllipse draws the outermost pixels of a [Surface.FillEllipse].
func (s *Surface) OutlineEllipse(area image.Rectangle, color palette.Index) {
	visible := area.Intersect(s.Bounds())
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		outer := ellipseInset(area, y)
		inner := min(max(outer+1, ellipseInset(area, y-1), ellipseInset(area, y+1)), area.Dx()-outer)
		s.HLine(area.Min.X+outer, area.Min.X+inner, y, color)
		s.HLine(area.Max.X-inner, area.Max.X-outer, y, color)
	}
}

// ellipseInset returns how many pixels at each end of a row of area are outside its ellipse.
//
// A pixel is inside if its middle lies in an ellipse that is half a pixel narrower and lower than area, which keeps small circles
// from being square. The middle rows and columns are always inside, so that even a thin ellipse touches its sides.
func ellipseInset(area image.Rectangle, y int) int {
	if y < area.Min.Y || y >= area.Max.Y {
		return area.Dx()
	}
	fromMiddle := abs(2*(y-area.Min.Y) + 1 - area.Dy()) // in half pixels
	if fromMiddle <= 1 {
		return 0
	}
	height := float64(fromMiddle) / (float64(area.Dy()) - 0.5)
	width := float64((float64(area.Dx()) - 0.5) * math.Sqrt(1-float64(height*height)))
	return min(int(math.Ceil((float64(area.Dx()-1)-width)/2)), (area.Dx()-1)/2)
}
