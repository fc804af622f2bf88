package main

import (
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/sound"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/loop"
)

func begin(t *testing.T) (*game, *loop.Stepper) {
	t.Helper()
	g := newGame()
	stepper := loop.NewStepper(g, loop.Options{})
	require.NoError(t, stepper.Step(second))
	require.NoError(t, stepper.Step(1, input.KeyEvent{Key: input.KeySpace, Down: true}, input.KeyEvent{Key: input.KeySpace}))
	require.Empty(t, g.banner)
	return g, stepper
}

func TestAGamepadCollectsPearls(t *testing.T) {
	g, stepper := begin(t)
	require.NoError(t, stepper.Step(2*second, input.PadAxisEvent{Axis: input.AxisLeftX, Value: 1}))
	assert.Equal(t, 30, g.score)

	heard := make([]sound.Frame, 1000)
	g.mixer.PlayMusic()
	g.mixer.Mix(heard)
	assert.NotEqual(t, make([]sound.Frame, 1000), heard)
	picture := stepper.Draw().Image()
	assert.NotEqual(t, picture.At(319, 0), picture.At(319, 8), "the sky is graded")
}

func TestTheLastLifeEndsTheGameAndKeepsTheBest(t *testing.T) {
	g, stepper := begin(t)
	g.lives, g.score, g.hero.y = 1, 70, 1000
	require.NoError(t, stepper.Step(1))
	assert.Contains(t, g.banner, "Game over, with 70")
	assert.Equal(t, "Lives 5    Score 0    Best 70", g.status)
	assert.ErrorIs(t, stepper.Step(1, input.KeyEvent{Key: input.KeyEsc, Down: true}), loop.ErrQuit)
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	_, stepper := begin(t)
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		_ = stepper.Step(1)
		stepper.Draw()
	}))
}

// finish searches for moves that end the stage without the loss of a life, and reports whether there are any.
// Of all that can happen, it follows the few cases that have come furthest with the most air.
func finish(g *game, stepper *loop.Stepper) bool {
	worth := func(s state) int { return s.hero.at().X + s.air/4 - s.hero.at().Y/2 }
	for stage, cases := g.stage, []state{g.state}; len(cases) > 0 && g.tick < 120*second; {
		var next []state
		seen := map[image.Point]bool{}
		for _, before := range cases {
			for move := range 4 {
				g.state = before
				g.actors = slices.Clone(before.actors)
				_ = stepper.Step(12, input.KeyEvent{Key: input.KeyRight, Down: move%2 == 0},
					input.KeyEvent{Key: input.KeySpace}, input.KeyEvent{Key: input.KeySpace, Down: move >= 2})
				if g.stage > stage {
					return true
				}
				if place := g.hero.at().Div(12); g.banner == "" && !seen[place] {
					seen[place], next = true, append(next, g.state)
				}
			}
		}
		slices.SortStableFunc(next, func(a, b state) int { return worth(b) - worth(a) })
		cases = next[:min(len(next), 16)]
	}
	return false
}

func TestADayCanBePlayedThrough(t *testing.T) {
	g, stepper := begin(t)
	for stage := range 3 {
		g.banner = ""
		require.True(t, finish(g, stepper), "stage %d", stage)
	}
	assert.Equal(t, "Day 2: Morning", g.banner)
	assert.Equal(t, 8, g.lives)
}
