package gfx_test

import (
	"image"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// dithered reports whether a share of the classic Bayer matrix includes a pixel.
func dithered(p image.Point, share float64) bool {
	matrix := [8][8]float64{
		{0, 32, 8, 40, 2, 34, 10, 42},
		{48, 16, 56, 24, 50, 18, 58, 26},
		{12, 44, 4, 36, 14, 46, 6, 38},
		{60, 28, 52, 20, 62, 30, 54, 22},
		{3, 35, 11, 43, 1, 33, 9, 41},
		{51, 19, 59, 27, 49, 17, 57, 25},
		{15, 47, 7, 39, 13, 45, 5, 37},
		{63, 31, 55, 23, 61, 29, 53, 21},
	}
	return matrix[p.Y&7][p.X&7]+0.5 <= share*64
}

// setWhere gives a colour to each pixel of the twin for which a rule holds.
func (c *trial) setWhere(color palette.Index, rule func(image.Point) bool) {
	eachPoint(c.dst.Bounds(), func(p image.Point) {
		if rule(p) {
			c.twin.set(p, color)
		}
	})
}

func inEllipse(area image.Rectangle, p image.Point) bool {
	if !p.In(area) {
		return false
	}
	from := p.Mul(2).Add(image.Pt(1, 1)).Sub(area.Min).Sub(area.Max)
	x, y := float64(from.X), float64(from.Y)
	return min(x*x, y*y) <= 1 || math.Hypot(x/(float64(area.Dx())-0.5), y/(float64(area.Dy())-0.5)) < 1
}

func sides() [4]image.Point { return [4]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} }

func TestEllipsesMatchTheirTwins(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		filled, speckled, outlined, share := c.rectangle(), c.rectangle(), c.rectangle(), c.random.Float64()
		c.dst.FillEllipse(filled, 1)
		c.dst.DitherEllipse(speckled, 2, share)
		c.dst.OutlineEllipse(outlined, 3)
		c.setWhere(1, func(p image.Point) bool { return inEllipse(filled, p) })
		c.setWhere(2, func(p image.Point) bool { return inEllipse(speckled, p) && dithered(p, share) })
		eachPoint(outlined, func(p image.Point) {
			for _, side := range sides() {
				if inEllipse(outlined, p) && !inEllipse(outlined, p.Add(side)) {
					c.twin.set(p, 3)
				}
			}
		})
	})
}

func TestSmallCirclesAreRound(t *testing.T) {
	s := gfx.NewSurface(17, 7)
	for radius, x := range map[int]int{-1: 1, 0: 0, 1: 3, 2: 7, 3: 13} {
		s.FillCircle(image.Pt(x, 3), radius, 1)
		s.OutlineCircle(image.Pt(x, 3), radius, 2)
	}
	assert.Equal(t, []string{
		"............222..",
		"......222..21112.",
		"...2.211122111112",
		"2.212211122111112",
		"...2.211122111112",
		"......222..21112.",
		"............222..",
	}, rowsOf(s))
}

func TestDitheredRectanglesMatchTheirTwins(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		for _, share := range []float64{-1, 0, math.NaN(), c.random.Float64(), 0.5, 1, math.Inf(1)} {
			area, color := c.rectangle(), c.index()
			c.dst.DitherRect(area, color, share)
			c.setWhere(color, func(p image.Point) bool { return p.In(area) && dithered(p, share) })
		}
		sky, colors := c.rectangle(), []palette.Index{7, 3, 9, 4}[:c.random.IntN(5)]
		c.dst.DitherGradient(sky, colors...)
		for i, color := range colors {
			c.setWhere(color, func(p image.Point) bool {
				along := float64((p.Y-sky.Min.Y)*(len(colors)-1)) / float64(max(sky.Dy()-1, 1))
				return p.In(sky) && dithered(p, along-float64(i-1))
			})
		}
	})
}

// inPolygon counts the sides that pass left of a pixel's middle, or through it.
func inPolygon(points []image.Point, p image.Point) (inside bool) {
	middle := p.Mul(2).Add(image.Pt(1, 1))
	for i := range points {
		a, b := points[i].Mul(2).Sub(middle), points[(i+1)%len(points)].Mul(2).Sub(middle)
		if a.Y > b.Y {
			a, b = b, a
		}
		if a.Y < 0 && b.Y > 0 && a.X*b.Y <= a.Y*b.X {
			inside = !inside
		}
	}
	return inside
}

func TestPolygonsMatchTheirTwins(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		var points []image.Point
		for range c.random.IntN(12) {
			points = append(points, c.place(image.Pt(1, 1)))
		}
		c.dst.FillPolygon(points, 1)
		c.dst.DitherPolygon(points[len(points)/2:], 2, 0.3)
		c.setWhere(1, func(p image.Point) bool { return inPolygon(points, p) })
		c.setWhere(2, func(p image.Point) bool { return inPolygon(points[len(points)/2:], p) && dithered(p, 0.3) })
	})
}

func TestHugeShapesCostOnlyWhatShows(t *testing.T) {
	const far = 1_000_000_000
	s := gfx.NewSurface(3, 3)
	s.FillCircle(image.Point{}, far/2, 1)
	s.OutlineCircle(image.Pt(-far/2, 0), far/2, 2)
	s.FillPolygon([]image.Point{{-far, -far}, {far, -far}, {far, far}}, 3)
	assert.Equal(t, []string{"333", "233", "213"}, rowsOf(s))
}

func TestFloodFillMatchesItsTwin(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		eachPoint(c.dst.Bounds(), func(p image.Point) {
			wall := c.index() / 180
			c.dst.Set(p.X, p.Y, wall)
			c.twin.set(p, wall)
		})
		for _, color := range []palette.Index{0, 2, 3} {
			start := c.place(image.Pt(1, 1))
			old := c.dst.At(start.X, start.Y)
			c.dst.FloodFill(start, color)
			for queue := []image.Point{start}; len(queue) > 0 && old != color; queue = queue[1:] {
				c.twin.change(queue[0], func(screen palette.Index) palette.Index {
					if screen != old {
						return screen
					}
					for _, side := range sides() {
						queue = append(queue, queue[0].Add(side))
					}
					return color
				})
			}
		}
	})
}
