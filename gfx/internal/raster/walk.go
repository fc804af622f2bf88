package raster

import (
	"image"
	"math"
)

// A Walk crosses a picture in a straight line, one step for each pixel of a row of the screen.
// It counts in 32.32 fixed point.
type Walk struct{ x, y, stepX, stepY int64 }

// The limits of a walk, in pixels, which keep it from overflowing on the largest screen.
const (
	maxWalkStart = 1 << 29
	maxWalkStep  = 1 << 14
)

// NewWalk returns a walk from (x, y). It reports false for one that is past the limits, or not a number.
func NewWalk(x, y, stepX, stepY float64) (Walk, bool) {
	if !(max(math.Abs(x), math.Abs(y)) < maxWalkStart && max(math.Abs(stepX), math.Abs(stepY)) < maxWalkStep) {
		return Walk{}, false
	}
	// A step that should end just on the border of two pixels must always pick the same one, whichever way it was rounded.
	const nudge = 1 << 16
	fixed := func(pixels float64) int64 { return int64(math.RoundToEven(pixels * (1 << 32))) }
	return Walk{fixed(x) + nudge, fixed(y) + nudge, fixed(stepX), fixed(stepY)}, true
}

// Pixel returns where the walk is.
func (w Walk) Pixel() (x, y int) { return int(w.x >> 32), int(w.y >> 32) }

// Skip returns the walk some steps on.
func (w Walk) Skip(steps int) Walk {
	return Walk{w.x + int64(steps)*w.stepX, w.y + int64(steps)*w.stepY, w.stepX, w.stepY}
}

// From returns the same walk, with pixels counted from another origin.
func (w Walk) From(origin image.Point) Walk {
	return Walk{w.x - int64(origin.X)<<32, w.y - int64(origin.Y)<<32, w.stepX, w.stepY}
}

// Joining returns a walk in the same direction, from where another one is.
func (w Walk) Joining(other Walk) Walk { return Walk{other.x, other.y, w.stepX, w.stepY} }
