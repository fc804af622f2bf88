package sound

import (
	"image"
	"math"
)

// gain scales a sample, in 256ths.
type gain int32

const fullGain gain = 256

func percent(n int) gain { return gain(min(max(n, 0), 100)) * fullGain / 100 }

type stereoGain struct{ left, right gain }

func (g stereoGain) loudness() gain { return max(g.left, g.right) }

func (g stereoGain) atLeast(other stereoGain) stereoGain {
	return stereoGain{max(g.left, other.left), max(g.right, other.right)}
}

// levelAt returns how loud a source is in each ear when it lies offset world pixels from the listener.
func levelAt(offset image.Point) stereoGain {
	const (
		fullPanAt = 1200 // pixels to one side
		farEar    = 75   // percent that the ear on the other side loses at most
	)
	near := fade(math.Hypot(float64(offset.X), float64(offset.Y)))
	aside := min(max(offset.X, -offset.X), fullPanAt)
	far := near * percent(100-farEar*aside/fullPanAt) / fullGain
	if offset.X < 0 {
		return stereoGain{left: near, right: far}
	}
	return stereoGain{left: far, right: near}
}

// fade returns NetPanzer's volume for a distance in world pixels.
func fade(distance float64) gain {
	switch {
	case distance < 800:
		return percent(100)
	case distance < 3200:
		return percent(75)
	case distance < 6400:
		return percent(50)
	case distance < 9630:
		return percent(25)
	case distance < 12800:
		return percent(5)
	}
	return 0
}

// limiter turns the whole mix down at once when it would not fit 16 bits, and slowly up again. Cutting the peaks off instead
// would crackle in every large fight.
type limiter struct {
	excess float32 // by how much the recent peak was too loud; 0 at rest
}

func (l *limiter) fit(s sum) Frame {
	const recovery = 2.0 / Rate // of the excess in a frame
	peak := float32(max(s.left, -s.left, s.right, -s.right))
	l.excess = max(l.excess*(1-recovery)-recovery, peak-math.MaxInt16, 0)
	scale := math.MaxInt16 / (math.MaxInt16 + l.excess)
	return Frame{int16(float32(s.left) * scale), int16(float32(s.right) * scale)}
}
