package sprite

import (
	"image"
	"math"
	"time"
)

// Vector is a place in world pixels, or a speed in world pixels a second.
type Vector struct{ X, Y float32 }

// VectorOf returns p as a Vector.
func VectorOf(p image.Point) Vector { return Vector{float32(p.X), float32(p.Y)} }

// Add returns v + other.
func (v Vector) Add(other Vector) Vector { return Vector{v.X + other.X, v.Y + other.Y} }

// Mul returns v × factor.
func (v Vector) Mul(factor float32) Vector { return Vector{v.X * factor, v.Y * factor} }

// Point returns the pixel that holds v.
func (v Vector) Point() image.Point {
	return image.Pt(int(math.Floor(float64(v.X))), int(math.Floor(float64(v.Y))))
}

// Motion is a place and a scale that both change at a steady rate. The zero Motion rests at the origin.
type Motion struct {
	// Start is the moment at which Position and Scale hold.
	Start    time.Duration
	Position Vector
	Velocity Vector
	// Scale runs from 0, a book's smallest size, to 1, its largest. Growth is its change in a second.
	Scale, Growth float32
}

// Age returns the seconds from Start to now.
func (m *Motion) Age(now time.Duration) float32 { return float32(now-m.Start) / float32(time.Second) }

// PositionAt returns the place at a moment.
func (m *Motion) PositionAt(now time.Duration) Vector {
	return m.Position.Add(m.Velocity.Mul(m.Age(now)))
}
