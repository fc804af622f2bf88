package input_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx/input"
)

func ExampleState() {
	var in input.State
	jump := []input.Control{input.KeySpace, input.PadA}
	for _, event := range []input.Event{
		input.PadButtonEvent{Button: input.PadA, Down: true},
		input.PadAxisEvent{Axis: input.AxisLeftX, Value: -1},
		input.PadButtonEvent{Button: input.PadA},
	} {
		in.Handle(event)
		x, _ := in.Direction()
		fmt.Println(in.Pressed(jump...), in.Held(jump...), in.Released(jump...), x)
		in.EndTick()
	}
	// Output:
	// true true false 0
	// false true false -1
	// false false true -1
}

func TestATapWithinOneTickIsSeenAndRepeatsAreNot(t *testing.T) {
	var in input.State
	in.Handle(input.KeyEvent{Key: "W", Down: true})
	in.EndTick()
	assert.True(t, in.Handle(input.KeyEvent{Key: "W", Down: true, Repeat: true}))
	in.Handle(input.MouseEvent{Action: input.Press, Button: input.ButtonLeft})
	in.Handle(input.MouseEvent{Action: input.Release, Button: input.ButtonLeft})

	assert.False(t, in.Pressed(input.Key("W"), input.PadA, input.Key(""), nil))
	assert.True(t, in.Pressed(input.ButtonLeft))
	assert.True(t, in.Released(input.ButtonLeft))
	assert.False(t, in.Held(input.ButtonLeft))
	assert.Len(t, in.Events(), 3)
	_, y := in.Direction()
	assert.InDelta(t, -1, y, 0)
}

func TestPressesAndReleasesComeInPairs(t *testing.T) {
	var in input.State
	at := image.Pt(3, 4)
	in.Handle(input.KeyEvent{Key: "W", Down: true})
	in.Handle(input.MouseEvent{Action: input.Press, Button: input.ButtonRight, Pos: at, Mods: input.ModSuper})
	in.Handle(input.LeaveEvent{})
	assert.Equal(t, []input.Event{
		input.KeyEvent{Key: "W", Mods: input.ModSuper},
		input.MouseEvent{Action: input.Release, Button: input.ButtonRight, Pos: at, Mods: input.ModSuper},
	}, in.ReleaseAll())
	_, inside := in.Pointer()
	assert.False(t, inside)
	assert.False(t, in.Handle(input.KeyEvent{Key: "W", Down: true, Repeat: true}))
	assert.False(t, in.Handle(input.KeyEvent{Key: "W"}))
}

func TestPadsAreToldApartAndRestWhenPulledOut(t *testing.T) {
	var in input.State
	for pad, value := range []float64{0.15, -0.6} {
		in.Handle(input.PadPlugEvent{Pad: pad, Connected: true})
		in.Handle(input.PadButtonEvent{Pad: pad, Button: input.PadB, Down: true})
		in.Handle(input.PadAxisEvent{Pad: pad, Axis: input.AxisRightY, Value: value})
	}
	assert.True(t, in.Pad(1).Pressed(input.PadB))
	assert.InDelta(t, -0.5, in.Axis(input.AxisRightY), 1e-9)

	in.Handle(input.PadPlugEvent{Pad: 1})
	assert.Equal(t, []bool{true, false}, []bool{in.Pad(0).Connected(), in.Pad(1).Connected()})
	assert.Equal(t, []bool{true, false}, []bool{in.Pad(0).Held(input.PadB), in.Pad(1).Held(input.PadB)})
	assert.Equal(t, []bool{false, true}, []bool{in.Pad(0).Released(input.PadB), in.Pad(1).Released(input.PadB)})
	assert.Zero(t, in.Axis(input.AxisRightY), "the other stick is within the dead zone")

	for _, pad := range []int{-1, input.MaxPads} {
		assert.False(t, in.Handle(input.PadAxisEvent{Pad: pad, Value: 1}))
		assert.False(t, in.Handle(input.PadPlugEvent{Pad: pad, Connected: true}))
		assert.False(t, in.Pad(pad).Connected())
		assert.Zero(t, in.Pad(pad).Axis(input.AxisLeftX))
	}
}

func TestAskingAllocatesNothing(t *testing.T) {
	var in input.State
	key := input.Keys()[0]
	in.Handle(input.KeyEvent{Key: key, Down: true})
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		in.Held(key, input.PadA)
		in.Direction()
		in.EndTick()
	}))
}
