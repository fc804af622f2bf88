package sheet

import (
	"time"

	"github.com/panzer8/panzer8/gfx"
)

// Frame is one step of an animation.
type Frame struct {
	Sprite *gfx.Sprite
	// Duration is how long the sprite shows. A frame of 0 or less is skipped.
	Duration time.Duration
}

// Animation is a run of frames. What it shows follows from the time alone, so one value serves any number of actors,
// and needs no updating. The zero Animation shows nothing.
type Animation struct {
	Frames []Frame
	// Repeat is how many times the frames play before the last one stays. 0 is for ever.
	Repeat int
}

// Length returns how long the frames take to play once.
func (a Animation) Length() (length time.Duration) {
	for _, frame := range a.Frames {
		length += max(frame.Duration, 0)
	}
	return length
}

// Done reports whether the animation has played as often as it repeats, at a time since its start.
func (a Animation) Done(age time.Duration) bool {
	length := a.Length()
	return a.Repeat > 0 && (length <= 0 || age/length >= time.Duration(a.Repeat))
}

// At returns the sprite that shows at a time since the start. Before the start it is the first.
func (a Animation) At(age time.Duration) *gfx.Sprite {
	if len(a.Frames) == 0 {
		return nil
	}
	if length := a.Length(); length > 0 && !a.Done(age) {
		age = max(age, 0) % length
		for _, frame := range a.Frames {
			if age -= max(frame.Duration, 0); age < 0 {
				return frame.Sprite
			}
		}
	}
	return a.Frames[len(a.Frames)-1].Sprite
}
