// Package quantize finds the few colours that stand best for many: those with the least squared error in red, green and
// blue, which is also how the palette package finds a nearest colour.
package quantize

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/panzer8/panzer8/palette"
)

// mostExact is how many different colours a Census keeps apart. Past it, it merges those that differ only in two low bits.
const mostExact = 1 << 16

// Census counts the colours of any number of pictures, in bounded memory. The zero Census is empty.
type Census struct {
	cells   map[palette.RGB]*mass
	dropped uint8 // the low bits that do not tell cells apart
}

// Add counts one pixel.
func (c *Census) Add(pixel palette.RGB) {
	if c.cells == nil {
		c.cells = map[palette.RGB]*mass{}
	}
	c.cell(pixel).add(toVector(pixel), 1)
	if c.dropped == 0 && len(c.cells) > mostExact {
		exact := c.cells
		c.cells, c.dropped = map[palette.RGB]*mass{}, 0b11
		for color, m := range exact {
			c.cell(color).add(toVector(color), m.weight)
		}
	}
}

func (c *Census) cell(color palette.RGB) *mass {
	key := palette.RGB{R: color.R &^ c.dropped, G: color.G &^ c.dropped, B: color.B &^ c.dropped}
	m := c.cells[key]
	if m == nil {
		m = new(mass)
		c.cells[key] = m
	}
	return m
}

// points returns the cells in a fixed order, so that the same pictures always give the same colours.
func (c *Census) points() []point {
	points := make([]point, 0, len(c.cells))
	for _, key := range slices.SortedFunc(maps.Keys(c.cells), darkerFirst) {
		points = append(points, point{at: c.cells[key].mean(), weight: c.cells[key].weight})
	}
	return points
}

func darkerFirst(a, b palette.RGB) int {
	luma := func(c palette.RGB) int { return 299*int(c.R) + 587*int(c.G) + 114*int(c.B) }
	return cmp.Or(luma(a)-luma(b), cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G))
}

// vector is a colour that need not be whole.
type vector struct{ r, g, b float64 }

func toVector(c palette.RGB) vector { return vector{float64(c.R), float64(c.G), float64(c.B)} }

func (v vector) rounded() palette.RGB {
	return palette.RGB{R: uint8(math.Round(v.r)), G: uint8(math.Round(v.g)), B: uint8(math.Round(v.b))}
}

// distance returns the square of the distance.
func (v vector) distance(w vector) float64 {
	r, g, b := v.r-w.r, v.g-w.g, v.b-w.b
	return r*r + g*g + b*b
}

// mass is a weighted sum of colours.
type mass struct {
	sum    vector
	weight float64
}

func (m *mass) add(v vector, weight float64) {
	m.sum, m.weight = vector{m.sum.r + v.r*weight, m.sum.g + v.g*weight, m.sum.b + v.b*weight}, m.weight+weight
}

func (m *mass) mean() vector {
	return vector{m.sum.r / m.weight, m.sum.g / m.weight, m.sum.b / m.weight}
}
