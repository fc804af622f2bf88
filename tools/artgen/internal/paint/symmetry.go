package paint

import (
	"math"
	"slices"
)

// Motion turns or mirrors a map about its middle: a matrix, row by row.
type Motion [4]float64

// Apply returns where the motion carries a point.
func (m Motion) Apply(p Point) Point {
	return Pt(m[0]*p.X+m[1]*p.Y, m[2]*p.X+m[3]*p.Y)
}

// Symmetry lists the motions that leave a map as it is, which is what makes it fair. Opposite sides come in pairs.
type Symmetry []Motion

// HalfTurn is the symmetry of two players.
func HalfTurn() Symmetry { return Symmetry{{1, 0, 0, 1}, {-1, 0, 0, -1}} }

// QuarterTurns is the symmetry of four players on a square.
func QuarterTurns() Symmetry { return append(HalfTurn(), Motion{0, -1, 1, 0}, Motion{0, 1, -1, 0}) }

// TwoMirrors is the symmetry of four players on any rectangle.
func TwoMirrors() Symmetry { return append(HalfTurn(), Motion{-1, 0, 0, 1}, Motion{1, 0, 0, -1}) }

// Kaleidoscope is the symmetry of eight players on a square.
func Kaleidoscope() Symmetry {
	return append(QuarterTurns(), Motion{-1, 0, 0, 1}, Motion{1, 0, 0, -1}, Motion{0, 1, 1, 0}, Motion{0, -1, -1, 0})
}

// Images returns each different place that the points are carried to.
func (s Symmetry) Images(points ...Point) []Point {
	var images []Point
	for _, p := range points {
		for _, m := range s {
			if image := m.Apply(p); !slices.Contains(images, image) {
				images = append(images, image)
			}
		}
	}
	return images
}

// Spread returns a shape together with all its images.
func (s Symmetry) Spread(shape Shape) Shape {
	return func(x, y float64) float64 {
		nearest := math.Inf(1)
		for _, m := range s {
			p := m.Apply(Pt(x, y))
			nearest = min(nearest, shape(p.X, p.Y))
		}
		return nearest
	}
}

// Roughen returns a shape with all its images, their edges moved in and out by about the given number of tiles.
func (s Symmetry) Roughen(shape Shape, noise Noise, tiles float64) Shape {
	return s.Spread(func(x, y float64) float64 {
		distance := shape(x, y)
		if math.Abs(distance) > 3*tiles+4 { // too far from the edge to matter
			return distance
		}
		return distance + tiles*noise.Fractal(x/8, y/8, 2)
	})
}
