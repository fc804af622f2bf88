package window

import "image"

// The automatic scale is the largest that leaves a buffer of this size.
const autoWidth, autoHeight = 960, 540

// layout says how a buffer lies in a window.
type layout struct {
	points   image.Point // the window as the pointer measures it
	drawable image.Point // the window in physical pixels; larger than points on a dense display
	scale    int
	buffer   image.Point
}

// newLayout picks the scale: the one wanted, or the automatic one for 0, lowered until it leaves the smallest buffer.
func newLayout(points, drawable image.Point, wanted int, smallest image.Point) layout {
	points, drawable = atLeastOnePixel(points), atLeastOnePixel(drawable)
	smallest = atLeastOnePixel(smallest)
	if wanted <= 0 {
		wanted = min(drawable.X/autoWidth, drawable.Y/autoHeight)
	}
	scale := max(1, min(wanted, drawable.X/smallest.X, drawable.Y/smallest.Y))
	return layout{points: points, drawable: drawable, scale: scale, buffer: drawable.Div(scale)}
}

func atLeastOnePixel(size image.Point) image.Point { return image.Pt(max(size.X, 1), max(size.Y, 1)) }

// toBuffer maps a pointer position to the nearest pixel of the buffer.
func (l layout) toBuffer(p image.Point) image.Point {
	return image.Pt(
		min(max(p.X*l.drawable.X/l.points.X/l.scale, 0), l.buffer.X-1),
		min(max(p.Y*l.drawable.Y/l.points.Y/l.scale, 0), l.buffer.Y-1),
	)
}

// travel converts a pointer movement to buffer pixels. What is too short to count stays in carry for the next one.
func (l layout) travel(delta image.Point, carry *image.Point) image.Point {
	physical := carry.Add(image.Pt(delta.X*l.drawable.X/l.points.X, delta.Y*l.drawable.Y/l.points.Y))
	whole := physical.Div(l.scale)
	*carry = physical.Sub(whole.Mul(l.scale))
	return whole
}
