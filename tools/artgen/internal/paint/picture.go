package paint

import "image"

// Dot is one pixel. Its colour is already multiplied by Cover, the share of the pixel that is painted.
type Dot struct {
	Color Color
	Cover float64
}

// Ink returns a dot of colour c that covers the given share of a pixel.
func Ink(c Color, cover float64) Dot { return Dot{c.Times(cover), cover} }

// Over returns d laid on top of below.
func (d Dot) Over(below Dot) Dot {
	return Dot{d.Color.Add(below.Color.Times(1 - d.Cover)), d.Cover + below.Cover*(1-d.Cover)}
}

// Picture is a true-colour image with soft edges. Sprites keep their anchor at (0, 0), so Rect may reach below zero.
type Picture struct {
	Rect image.Rectangle
	dots []Dot
}

// NewPicture returns an empty picture.
func NewPicture(rect image.Rectangle) *Picture {
	return &Picture{Rect: rect, dots: make([]Dot, rect.Dx()*rect.Dy())}
}

// Generate returns the picture whose pixels are given by dotAt, which is asked about each pixel's centre.
func Generate(rect image.Rectangle, dotAt func(x, y float64) Dot) *Picture {
	p := NewPicture(rect)
	p.Retouch(func(x, y float64, _ Dot) Dot { return dotAt(x, y) })
	return p
}

// Centred returns the rectangle of the given size that the game centres on (0, 0).
func Centred(width, height int) image.Rectangle {
	return image.Rect(0, 0, width, height).Sub(image.Pt(width/2, height/2))
}

// At returns a pixel. All outside the picture is empty.
func (p *Picture) At(x, y int) Dot {
	if !image.Pt(x, y).In(p.Rect) {
		return Dot{}
	}
	return p.dots[p.offset(x, y)]
}

// Set replaces a pixel inside the picture.
func (p *Picture) Set(x, y int, d Dot) { p.dots[p.offset(x, y)] = d }

func (p *Picture) offset(x, y int) int { return (y-p.Rect.Min.Y)*p.Rect.Dx() + x - p.Rect.Min.X }

// Retouch replaces every pixel by what change makes of it.
func (p *Picture) Retouch(change func(x, y float64, old Dot) Dot) { p.retouchIn(p.Rect, change) }

func (p *Picture) retouchIn(area image.Rectangle, change func(x, y float64, old Dot) Dot) {
	area = area.Intersect(p.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			dot := &p.dots[p.offset(x, y)]
			*dot = change(float64(x)+0.5, float64(y)+0.5, *dot)
		}
	}
}

// Draw lays top over p, with top's anchor at the given place.
func (p *Picture) Draw(top *Picture, at image.Point) { p.Combine(top, at, Dot.Over) }

// Combine replaces each pixel under top, whose anchor lies at the given place, by what merge makes of the two.
func (p *Picture) Combine(top *Picture, at image.Point, merge func(top, below Dot) Dot) {
	area := top.Rect.Add(at).Intersect(p.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			below := &p.dots[p.offset(x, y)]
			*below = merge(top.dots[top.offset(x-at.X, y-at.Y)], *below)
		}
	}
}

// Shade darkens p where shadow, whose anchor lies at the given place, covers it. A full shadow leaves only skylight.
func (p *Picture) Shade(shadow *Picture, at image.Point, skylight Color) {
	p.Combine(shadow, at, func(shadow, below Dot) Dot {
		return Dot{below.Color.Mix(below.Color.Under(skylight), shadow.Cover), below.Cover}
	})
}

// Blurred returns a larger copy in which each pixel is the mean of those up to radius away on both axes.
func (p *Picture) Blurred(radius int) *Picture {
	return p.smeared(radius, image.Pt(1, 0)).smeared(radius, image.Pt(0, 1))
}

func (p *Picture) smeared(radius int, axis image.Point) *Picture {
	reach := axis.Mul(radius)
	out := NewPicture(image.Rectangle{Min: p.Rect.Min.Sub(reach), Max: p.Rect.Max.Add(reach)})
	share := 1 / float64(2*radius+1)
	for step := -radius; step <= radius; step++ {
		out.Combine(p, axis.Mul(step), func(top, sum Dot) Dot {
			return Dot{sum.Color.Add(top.Color.Times(share)), sum.Cover + top.Cover*share}
		})
	}
	return out
}

// Mean returns the picture's average colour.
func (p *Picture) Mean() Color {
	var sum Color
	for _, dot := range p.dots {
		sum = sum.Add(dot.Color)
	}
	return sum.Times(1 / float64(len(p.dots)))
}
