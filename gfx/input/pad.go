package input

import "math"

// MaxPads is how many gamepads count at once. They are numbered from 0: one that is plugged in takes the lowest free number.
const MaxPads = 8

// PadPlugEvent reports a gamepad that was plugged in or pulled out. Those present at the start are reported too.
type PadPlugEvent struct {
	Pad       int
	Connected bool
	Name      string // for a pad that was plugged in
}

// PadButtonEvent reports a gamepad's button going down or coming up.
type PadButtonEvent struct {
	Pad    int
	Button PadButton
	Down   bool
}

// PadAxisEvent reports a stick or a trigger that has moved. Its value has no dead zone.
type PadAxisEvent struct {
	Pad   int
	Axis  Axis
	Value float64
}

func (PadPlugEvent) isEvent()   {}
func (PadButtonEvent) isEvent() {}
func (PadAxisEvent) isEvent()   {}

// PadButton is a gamepad's button, named as on an Xbox pad. Its zero value is no button.
type PadButton uint8

// The buttons of a gamepad.
const (
	PadA PadButton = iota + 1 // the lowest of the four
	PadB                      // the right one
	PadX                      // the left one
	PadY                      // the top one
	PadBack
	PadGuide
	PadStart
	PadLeftStick
	PadRightStick
	PadLeftShoulder
	PadRightShoulder
	PadUp
	PadDown
	PadLeft
	PadRight
)

// Axis is one direction of a stick, from -1 at the left or top to 1, or a trigger, from 0 at rest to 1.
type Axis uint8

// The axes of a gamepad.
const (
	AxisLeftX Axis = iota
	AxisLeftY
	AxisRightX
	AxisRightY
	AxisLeftTrigger
	AxisRightTrigger
	axes
)

// Pad is one gamepad's part of a [State], for games of several players. A pad that is not connected is at rest.
type Pad struct {
	state  *State
	number int
}

// padState is what a State knows of a gamepad beside its buttons.
type padState struct {
	connected bool
	axes      [axes]float64
}

// Connected reports whether the pad is plugged in.
func (p Pad) Connected() bool { return isPad(p.number) && p.state.pads[p.number].connected }

// Held is [State.Held] for this pad alone.
func (p Pad) Held(button PadButton) bool { return p.state.held.has(p.control(button)) }

// Pressed is [State.Pressed] for this pad alone.
func (p Pad) Pressed(button PadButton) bool { return p.state.pressed.has(p.control(button)) }

// Released is [State.Released] for this pad alone.
func (p Pad) Released(button PadButton) bool { return p.state.released.has(p.control(button)) }

// Axis is [State.Axis] for this pad alone.
func (p Pad) Axis(axis Axis) float64 {
	const deadZone = 0.2 // worn sticks rest this far from the middle
	if !isPad(p.number) || axis >= axes {
		return 0
	}
	value := p.state.pads[p.number].axes[axis]
	if math.Abs(value) <= deadZone {
		return 0
	}
	return (value - math.Copysign(deadZone, value)) / (1 - deadZone)
}

func (p Pad) control(button PadButton) control { return control{padButton: button, pad: p.number} }

func isPad(number int) bool { return number >= 0 && number < MaxPads }
