package chart

import "github.com/panzer8/panzer8/game/unit"

// Axis lays a stretch of time over a row of pixels.
type Axis struct {
	start, length unit.Tick
	last          int // pixel
}

// NewAxis returns the axis from one tick to another, over so many pixels.
func NewAxis(start, end unit.Tick, width int) Axis {
	return Axis{start: start, length: max(end-start, 1), last: max(width-1, 1)}
}

// X returns the pixel of a tick.
func (a Axis) X(at unit.Tick) int {
	return int(int64(at-a.start) * int64(a.last) / int64(a.length))
}

// Tick returns the time at a pixel, or at the nearer end for one beside the axis.
func (a Axis) Tick(x int) unit.Tick {
	return a.start + unit.Tick(int64(min(max(x, 0), a.last))*int64(a.length)/int64(a.last))
}
