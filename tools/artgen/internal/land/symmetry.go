package land

import (
	"math"
	"slices"

	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// motion turns or mirrors a map about its middle: a matrix, row by row.
type motion [4]float64

func (m motion) apply(p paint.Point) paint.Point {
	return paint.Pt(m[0]*p.X+m[1]*p.Y, m[2]*p.X+m[3]*p.Y)
}

// symmetry lists the motions that leave a map as it is, which is what makes it fair. Opposite sides come in pairs.
type symmetry []motion

func halfTurn() symmetry     { return symmetry{{1, 0, 0, 1}, {-1, 0, 0, -1}} }
func quarterTurns() symmetry { return append(halfTurn(), motion{0, -1, 1, 0}, motion{0, 1, -1, 0}) }
func twoMirrors() symmetry   { return append(halfTurn(), motion{-1, 0, 0, 1}, motion{1, 0, 0, -1}) }

func kaleidoscope() symmetry {
	return append(quarterTurns(), motion{-1, 0, 0, 1}, motion{1, 0, 0, -1}, motion{0, 1, 1, 0}, motion{0, -1, -1, 0})
}

// images returns each different place that the points are carried to.
func (s symmetry) images(points ...paint.Point) []paint.Point {
	var images []paint.Point
	for _, p := range points {
		for _, m := range s {
			if image := m.apply(p); !slices.Contains(images, image) {
				images = append(images, image)
			}
		}
	}
	return images
}

// spread returns a shape together with all its images.
func (s symmetry) spread(shape paint.Shape) paint.Shape {
	return func(x, y float64) float64 {
		nearest := math.Inf(1)
		for _, m := range s {
			p := m.apply(paint.Pt(x, y))
			nearest = min(nearest, shape(p.X, p.Y))
		}
		return nearest
	}
}

// roughen returns a shape with all its images, their edges moved in and out by about the given number of tiles.
func (s symmetry) roughen(shape paint.Shape, noise paint.Noise, tiles float64) paint.Shape {
	return s.spread(func(x, y float64) float64 {
		distance := shape(x, y)
		if math.Abs(distance) > 3*tiles+4 { // too far from the edge to matter
			return distance
		}
		return distance + tiles*noise.Fractal(x/8, y/8, 2)
	})
}
