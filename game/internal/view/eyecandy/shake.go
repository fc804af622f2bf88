package eyecandy

import (
	"image"
	"time"
)

const quakeTime = 400 * time.Millisecond

// quake is the trembling of the screen after a kill.
type quake struct {
	start time.Duration
	reach float32 // pixels
}

func (q *quake) strike(now time.Duration, power int) {
	*q = quake{start: now, reach: max(q.reachAt(now), 2+float32(power)/6)}
}

func (q *quake) reachAt(now time.Duration) float32 {
	return q.reach * max(1-float32(now-q.start)/float32(quakeTime), 0)
}

// Shake returns how far the view is thrown from its place at a moment.
func (c *Container) Shake(now time.Duration) image.Point {
	const degreesPerMillisecond = 7
	if !c.Options.Shake {
		return image.Point{}
	}
	throw := Heading(float32((now - c.quake.start).Milliseconds() * degreesPerMillisecond)).Mul(c.quake.reachAt(now))
	return image.Pt(int(throw.X), int(throw.Y))
}
