package tiled

import (
	"image"
	"math"
)

// vector keeps the fractions of positions until they have been added up.
type vector struct{ x, y float64 }

func (v vector) plus(w vector) vector  { return vector{v.x + w.x, v.y + w.y} }
func (v vector) times(w vector) vector { return vector{v.x * w.x, v.y * w.y} }
func (v vector) length() float64       { return math.Hypot(v.x, v.y) }

// turned rotates clockwise on a screen, whose y points down.
func (v vector) turned(degrees float64) vector {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return vector{v.x*cos - v.y*sin, v.x*sin + v.y*cos}
}

// pixel returns the pixel that holds the position.
func (v vector) pixel() image.Point {
	const slack = 1e-6 // a quarter turn may end a hair short of a whole number
	return image.Pt(int(math.Floor(v.x+slack)), int(math.Floor(v.y+slack)))
}
