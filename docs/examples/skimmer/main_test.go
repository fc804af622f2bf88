package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/loop"
)

// drive holds the thrust and follows the centre line with a gamepad, until the race is over.
func drive(t *testing.T, g *game, stepper *loop.Stepper) {
	t.Helper()
	require.NoError(t, stepper.Step(1, input.PadButtonEvent{Button: input.PadA}, input.PadButtonEvent{Button: input.PadA, Down: true}))
	for g.banner == "" {
		require.Less(t, g.tick, 120*second)
		require.NoError(t, stepper.Step(1, input.PadAxisEvent{Axis: input.AxisLeftX, Value: g.aim(&g.ships[0], 0)}))
	}
}

func TestASteadyDriverWinsTheFirstRace(t *testing.T) {
	g := newGame()
	drive(t, g, loop.NewStepper(g, loop.Options{}))
	assert.Equal(t, []int{1, 10}, []int{g.race, g.points})
}

func TestLateRivalsPutASteadyDriverOut(t *testing.T) {
	g := newGame()
	g.points = 50
	g.start(10, "")
	drive(t, g, loop.NewStepper(g, loop.Options{}))
	assert.Contains(t, g.banner, "You are out")
	assert.Equal(t, []int{0, 0, 50}, []int{g.race, g.points, g.best})
}

func TestTheShipIsSeenAndASteadyFrameAllocatesNothing(t *testing.T) {
	stepper := loop.NewStepper(newGame(), loop.Options{})
	require.NoError(t, stepper.Step(3*second, input.KeyEvent{Key: input.KeyUp, Down: true}))
	assert.Contains(t, stepper.Draw().Screen.Row(165), uint8(flame))
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		_ = stepper.Step(1)
		stepper.Draw()
	}))
}
