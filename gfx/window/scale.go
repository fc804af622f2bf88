package window

import (
	"cmp"
	"image"
)

// Scaling is how the buffer is enlarged to the window.
type Scaling uint8

// The scalings. Pixels stay sharp in all of them.
const (
	Whole   Scaling = iota // by a whole number, so that all pixels are equally wide
	Fit                    // as far as the window allows, keeping the picture's shape
	Stretch                // to the whole window, whatever its shape
)

// View says how the buffer lies in the window. In the zero View the buffer follows the window, at a whole scale.
type View struct {
	// Size fixes the size of the buffer, which is then centred between black bars. With zero, the buffer follows the window:
	// see [Window.SetScale], whose automatic scale need not be whole unless Scaling is.
	Size image.Point
	// Aspect is the shape in which a fixed buffer is shown, such as (4, 3) for 320 x 200 as on a tube. Zero means square pixels.
	Aspect  image.Point
	Scaling Scaling
}

func (v View) fixed() bool { return v.Size.X > 0 && v.Size.Y > 0 }

func (v View) shape() image.Point {
	if v.Aspect.X > 0 && v.Aspect.Y > 0 {
		return v.Aspect
	}
	return v.Size
}

// ofWidth returns the size at which a fixed buffer is shown with some width.
func (v View) ofWidth(width int) image.Point {
	shape := v.shape()
	return image.Pt(width, (width*shape.Y+shape.X-1)/shape.X)
}

// within returns the size at which a fixed buffer is shown in some room.
func (v View) within(room image.Point) image.Point {
	if v.Scaling == Stretch {
		return room
	}
	width := min(room.X, room.Y*v.shape().X/v.shape().Y)
	if v.Scaling == Whole && width >= v.Size.X {
		width -= width % v.Size.X
	}
	return atLeastOnePixel(v.ofWidth(width))
}

// openingSize returns the size of a window for which none was asked.
func (v View) openingSize() image.Point {
	if !v.fixed() {
		return image.Pt(800, 600)
	}
	v.Scaling = Whole
	return v.ofWidth(max(v.within(image.Pt(1024, 768)).X, v.Size.X))
}

// onDesktop returns the size at which a window opens. One with a fixed buffer shrinks rather than hide a part of it.
func (v View) onDesktop(size, desktop image.Point) image.Point {
	if !v.fixed() || size.X <= desktop.X && size.Y <= desktop.Y {
		return size
	}
	v.Scaling = Whole
	return v.within(desktop)
}

// The automatic scale is the largest that leaves a buffer of this size.
const autoWidth, autoHeight = 960, 540

// layout says how a buffer lies in a window.
type layout struct {
	points   image.Point // the window as the pointer measures it
	drawable image.Point // the window in physical pixels; larger than points on a dense display
	buffer   image.Point
	target   image.Rectangle // where the buffer is shown, in physical pixels
}

// newLayout places a view. A buffer that follows the window gets the scale wanted, or the automatic one for 0,
// lowered until it leaves the smallest buffer.
func newLayout(points, drawable image.Point, view View, wanted int, smallest image.Point) layout {
	l := layout{points: atLeastOnePixel(points), drawable: atLeastOnePixel(drawable)}
	if view.fixed() {
		size := view.within(l.drawable)
		l.buffer, l.target = view.Size, image.Rectangle{Max: size}.Add(l.drawable.Sub(size).Div(2))
		return l
	}
	leaving := func(size image.Point) float64 {
		return min(float64(l.drawable.X)/float64(size.X), float64(l.drawable.Y)/float64(size.Y))
	}
	scale := cmp.Or(float64(max(wanted, 0)), leaving(image.Pt(autoWidth, autoHeight)))
	scale = max(1, min(scale, leaving(atLeastOnePixel(smallest))))
	if view.Scaling == Whole {
		l.buffer = l.drawable.Div(int(scale))
		l.target.Max = l.buffer.Mul(int(scale))
	} else {
		l.buffer = image.Pt(int(float64(l.drawable.X)/scale+0.5), int(float64(l.drawable.Y)/scale+0.5))
		l.target.Max = l.drawable
	}
	return l
}

func atLeastOnePixel(size image.Point) image.Point { return image.Pt(max(size.X, 1), max(size.Y, 1)) }

// scale returns how many physical pixels wide a pixel of the buffer is, rounded down but at least 1.
func (l layout) scale() int { return max(l.target.Dx()/l.buffer.X, 1) }

func (l layout) toPhysical(p image.Point) image.Point {
	return image.Pt(p.X*l.drawable.X/l.points.X, p.Y*l.drawable.Y/l.points.Y)
}

// toBuffer maps a pointer position to the nearest pixel of the buffer.
func (l layout) toBuffer(p image.Point) image.Point {
	p = l.toPhysical(p).Sub(l.target.Min)
	return image.Pt(
		min(max(p.X*l.buffer.X/l.target.Dx(), 0), l.buffer.X-1),
		min(max(p.Y*l.buffer.Y/l.target.Dy(), 0), l.buffer.Y-1),
	)
}

// travel converts a pointer movement to buffer pixels. What is too short to count stays in carry for the next one.
func (l layout) travel(delta image.Point, carry *image.Point) image.Point {
	delta = l.toPhysical(delta)
	x, y := carry.X+delta.X*l.buffer.X, carry.Y+delta.Y*l.buffer.Y
	*carry = image.Pt(x%l.target.Dx(), y%l.target.Dy())
	return image.Pt(x/l.target.Dx(), y/l.target.Dy())
}
