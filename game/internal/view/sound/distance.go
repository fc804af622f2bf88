package sound

import (
	"image"
	"math"
)

// place returns the volume and the pan of a source that lies offset world pixels from the listener.
func place(offset image.Point) (volume, pan float64) {
	const (
		fullPanAt = 1200.0 // pixels to one side
		widestPan = 0.75
	)
	x, y := float64(offset.X), float64(offset.Y)
	return fade(math.Hypot(x, y)), widestPan * min(max(x/fullPanAt, -1), 1)
}

// fade returns the volume at a distance in world pixels. Its two ends are NetPanzer's. Between them NetPanzer still has
// half the volume at 6,000 pixels, where a fight cannot be told from one on the screen.
func fade(distance float64) float64 {
	const near, silent, steepness = 800, 12800, 1.75
	if distance >= silent {
		return 0
	}
	return math.Pow(near/max(distance, near), steepness)
}
