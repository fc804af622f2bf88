package input

import (
	"image"
	"math"
	"slices"
)

// Control is something to press: a [Key], a mouse [Button], or a [PadButton] of any gamepad.
// Letters and digits are written as Key("W").
type Control interface{ isControl() }

func (Key) isControl()       {}
func (Button) isControl()    {}
func (PadButton) isControl() {}

// State sums events up: what is held, and what has changed during this tick. Its zero value is ready, with nothing held.
//
// Package loop keeps one for a game. A program with a loop of its own calls Handle for each event, and EndTick after each tick.
type State struct {
	held, pressed, released controls
	events                  []Event
	mods                    Mods
	pointer                 image.Point
	pointerInside, byTouch  bool
	pads                    [MaxPads]padState
}

// Held reports whether any of the controls is down.
func (s *State) Held(anyOf ...Control) bool { return s.held.hasAny(anyOf) }

// Pressed reports whether any of the controls went down during this tick, even if it is up again. Key repeat does not count.
func (s *State) Pressed(anyOf ...Control) bool { return s.pressed.hasAny(anyOf) }

// Released reports whether any of the controls came up during this tick, even if it is down again.
func (s *State) Released(anyOf ...Control) bool { return s.released.hasAny(anyOf) }

// Axis returns a stick or trigger of the gamepad that has moved it furthest. It is 0 within a fifth of the way from rest.
func (s *State) Axis(axis Axis) (value float64) {
	for number := range MaxPads {
		if other := s.Pad(number).Axis(axis); math.Abs(other) > math.Abs(value) {
			value = other
		}
	}
	return value
}

// Direction returns where the player steers, each way from -1 at the left or top to 1: by the arrows, by W, A, S and D,
// or by a gamepad's cross or left stick.
func (s *State) Direction() (x, y float64) {
	along := func(axis Axis, less, more bool) float64 {
		switch {
		case less == more:
			return s.Axis(axis)
		case less:
			return -1
		}
		return 1
	}
	return along(AxisLeftX, s.Held(KeyLeft, Key("A"), PadLeft), s.Held(KeyRight, Key("D"), PadRight)),
		along(AxisLeftY, s.Held(KeyUp, Key("W"), PadUp), s.Held(KeyDown, Key("S"), PadDown))
}

// Pad returns the gamepad with a number, whether it is connected or not.
func (s *State) Pad(number int) Pad { return Pad{s, number} }

// Mods returns the modifier keys that are down.
func (s *State) Mods() Mods { return s.mods }

// Pointer returns where the pointer was last seen, and whether it is still in the window.
func (s *State) Pointer() (at image.Point, inside bool) { return s.pointer, s.pointerInside }

// ByTouch reports whether the pointer was last moved by a finger.
func (s *State) ByTouch() bool { return s.byTouch }

// Events returns the events that Handle accepted during this tick, in order, in a slice that the next tick reuses.
// Typed text and the wheel are found here.
func (s *State) Events() []Event { return s.events }

// EndTick forgets what was pressed and released, and the events.
func (s *State) EndTick() {
	s.pressed, s.released, s.events = s.pressed[:0], s.released[:0], s.events[:0]
}

// Handle takes in an event, and reports whether it was accepted. The release or repeat of something that is not held is not,
// so accepted presses and releases come in pairs. Pulling a gamepad out releases its buttons.
func (s *State) Handle(event Event) bool {
	accepted := s.apply(event)
	if accepted {
		s.events = append(s.events, event)
	}
	return accepted
}

// ReleaseAll lets go of all that is held, as when another screen takes the input over, and returns the events that say so.
func (s *State) ReleaseAll() []Event { return s.release(func(control) bool { return true }) }

func (s *State) apply(event Event) bool {
	switch event := event.(type) {
	case KeyEvent:
		s.mods = event.Mods
		return s.track(control{key: event.Key}, event.Down, event.Repeat)
	case MouseEvent:
		s.mods, s.pointer, s.pointerInside = event.Mods, event.Pos, true
		s.byTouch = event.Touch
		if event.Action == Press || event.Action == Release {
			return s.track(control{button: event.Button}, event.Action == Press, false)
		}
	case LeaveEvent:
		s.pointerInside = false
	case PadButtonEvent:
		return isPad(event.Pad) && s.track(s.Pad(event.Pad).control(event.Button), event.Down, false)
	case PadAxisEvent:
		if !isPad(event.Pad) || event.Axis >= axes {
			return false
		}
		s.pads[event.Pad].axes[event.Axis] = min(max(event.Value, -1), 1)
	case PadPlugEvent:
		if !isPad(event.Pad) {
			return false
		}
		s.release(func(c control) bool { return c.padButton != 0 && c.pad == event.Pad })
		s.pads[event.Pad] = padState{connected: event.Connected}
	}
	return true
}

func (s *State) track(c control, down, repeat bool) bool {
	at := slices.Index(s.held, c)
	switch {
	case c == control{} || at < 0 && (!down || repeat):
		return false
	case at < 0:
		s.held, s.pressed = append(s.held, c), append(s.pressed, c)
	case !down:
		s.held, s.released = slices.Delete(s.held, at, at+1), append(s.released, c)
	}
	return true
}

func (s *State) release(chosen func(control) bool) (events []Event) {
	for _, c := range slices.Clone(s.held) {
		if !chosen(c) {
			continue
		}
		var event Event
		switch {
		case c.key != "":
			event = KeyEvent{Key: c.key, Mods: s.mods}
		case c.button != 0:
			event = MouseEvent{Action: Release, Button: c.button, Pos: s.pointer, Mods: s.mods}
		default:
			event = PadButtonEvent{Pad: c.pad, Button: c.padButton}
		}
		s.track(c, false, false)
		events, s.events = append(events, event), append(s.events, event)
	}
	return events
}

// control is a Control that can be stored without allocating. One of the first three fields is set.
type control struct {
	key       Key
	button    Button
	padButton PadButton
	pad       int
}

type controls []control

func (list controls) has(c control) bool { return slices.Contains(list, c) }

func (list controls) hasAny(wanted []Control) bool {
	for _, one := range wanted {
		var want control
		switch one := one.(type) {
		case Key:
			want.key = one
		case Button:
			want.button = one
		case PadButton:
			want.padButton = one
		}
		for _, c := range list {
			if c.pad = 0; c == want {
				return true
			}
		}
	}
	return false
}
