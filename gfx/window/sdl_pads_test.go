//go:build cgo && linux

package window

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/veandco/go-sdl2/sdl"

	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/window/internal/virtualpad"
)

func TestGamepadsComeAndGo(t *testing.T) {
	t.Setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
	w, _ := openInvisible(t, Options{Gamepads: true})
	if sdl.NumJoysticks() > 0 {
		t.Skip("a real gamepad is plugged in")
	}
	var in input.State
	read := func() {
		for _, event := range w.Events(0) {
			in.Handle(event)
		}
	}
	connected := func() []bool { return []bool{in.Pad(0).Connected(), in.Pad(1).Connected(), in.Pad(2).Connected()} }

	first, second := virtualpad.Plug(), virtualpad.Plug()
	read()
	assert.Equal(t, []bool{true, true, false}, connected())

	first.Press(sdl.CONTROLLER_BUTTON_A)
	first.Move(sdl.CONTROLLER_AXIS_LEFTY, math.MinInt16)
	second.Press(sdl.CONTROLLER_BUTTON_DPAD_RIGHT)
	second.Move(sdl.CONTROLLER_AXIS_TRIGGERRIGHT, math.MaxInt16)
	read()
	assert.True(t, in.Pad(0).Pressed(input.PadA))
	assert.False(t, in.Pad(1).Held(input.PadA))
	x, y := in.Direction()
	assert.InDeltaSlice(t, []float64{1, -1, 1}, []float64{x, y, in.Pad(1).Axis(input.AxisRightTrigger)}, 1e-3)

	first.Unplug()
	read()
	assert.Equal(t, []bool{false, true, false}, connected())
	assert.False(t, in.Held(input.PadA))
	assert.True(t, in.Pad(1).Held(input.PadRight))

	virtualpad.Plug()
	read()
	assert.Equal(t, []bool{true, true, false}, connected(), "the free number is taken again")
}
