// Package touch makes fingers on a screen act as a mouse.
//
// A tap is a left click, and a drag is one with the left button. A long press or a tap with two fingers is a right click.
// Two fingers pan, and pinching turns the wheel.
package touch

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/panzer8/panzer8/gfx/input"
)

const (
	longPress = 500 * time.Millisecond
	// notch is the factor by which two fingers must part or close for one notch of the wheel.
	notch = 1.35
)

// Fingers follows the fingers on a screen. Each method returns the events that a change amounts to.
type Fingers struct {
	// Slack is how far a finger may slip during a tap.
	Slack float64

	down    []finger // the first two; more are ignored
	gesture gesture
	began   time.Duration
	spread  float64 // of two fingers, at the last notch
}

type finger struct {
	id       int
	from, at image.Point
}

type gesture uint8

const (
	// The button waits until the finger moves or lifts. A second finger may yet come, and a press cannot be taken back.
	tapping gesture = iota
	dragging
	tappingTwo
	panning
	spent // over, but for a finger that has yet to lift
)

// Down tells of a finger that touches the screen.
func (f *Fingers) Down(id int, at image.Point, now time.Duration) []input.Event {
	if len(f.down) == 2 || len(f.down) == 1 && f.gesture == dragging {
		return nil
	}
	if f.down = append(f.down, finger{id, at, at}); len(f.down) == 1 {
		f.gesture, f.began = tapping, now
		return nil
	}
	if f.spread = distance(f.down[0].at, at); f.gesture == tapping {
		f.gesture = tappingTwo
	} else {
		f.gesture = panning
	}
	return nil
}

// Move tells where a finger is now.
func (f *Fingers) Move(id int, at image.Point) (events []input.Event) {
	i := f.index(id)
	if i < 0 {
		return nil
	}
	moved := &f.down[i]
	if (f.gesture == tapping || f.gesture == tappingTwo) && distance(moved.from, at) <= f.Slack {
		return nil
	}
	before := f.middle()
	moved.at = at
	switch f.gesture {
	case tapping:
		f.gesture, events = dragging, press(input.ButtonLeft, moved.from)
		fallthrough
	case dragging:
		events = append(events, input.MouseEvent{Action: input.Move, Pos: at, Delta: at.Sub(before)})
	case tappingTwo, panning:
		f.gesture = panning
		events = append(f.pinch(), input.MouseEvent{Action: input.Pan, Pos: f.middle(), Delta: f.middle().Sub(before)}, input.LeaveEvent{})
	case spent:
	}
	return events
}

func (f *Fingers) pinch() []input.Event {
	spread := distance(f.down[0].at, f.down[1].at)
	notches := int(math.Log(max(spread, 1)/max(f.spread, 1)) / math.Log(notch))
	if notches == 0 {
		return nil
	}
	f.spread = spread
	return []input.Event{input.MouseEvent{Action: input.Move, Pos: f.middle()}, input.MouseEvent{Action: input.Scroll, Wheel: notches}}
}

// Up tells of a finger that has lifted. The pointer then leaves, so that it does not rest on an edge or a button.
func (f *Fingers) Up(id int, now time.Duration) (events []input.Event) {
	i := f.index(id)
	if i < 0 {
		return nil
	}
	at, button := f.middle(), input.ButtonLeft
	switch f.gesture {
	case tapping, tappingTwo:
		if f.gesture == tappingTwo || now-f.began >= longPress {
			button = input.ButtonRight
		}
		events = press(button, at)
		fallthrough
	case dragging:
		events = append(events, input.MouseEvent{Action: input.Release, Button: button, Pos: at}, input.LeaveEvent{})
	case panning, spent:
	}
	f.down, f.gesture = slices.Delete(f.down, i, i+1), spent
	return events
}

// Cancel tells of a finger that the system has taken over. It ends a drag, but makes no click.
func (f *Fingers) Cancel(id int) []input.Event {
	if f.gesture != dragging && f.index(id) >= 0 {
		f.gesture = spent
	}
	return f.Up(id, 0)
}

func (f *Fingers) index(id int) int {
	return slices.IndexFunc(f.down, func(one finger) bool { return one.id == id })
}

func (f *Fingers) middle() image.Point { return f.down[0].at.Add(f.down[len(f.down)-1].at).Div(2) }

func press(button input.Button, at image.Point) []input.Event {
	return []input.Event{input.MouseEvent{Action: input.Move, Pos: at}, input.MouseEvent{Action: input.Press, Button: button, Pos: at}}
}

func distance(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }
