package play

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

func (r *rig) ticksInASecond() unit.Tick {
	start := r.world.Tick
	for range 125 {
		r.env.Nodes.Idle(8 * time.Millisecond)
	}
	return r.world.Tick - start
}

func TestOnlyASkirmishPausesAndSpeedsUp(t *testing.T) {
	r := newRig(t)
	keys := r.env.Settings.Keys
	for _, step := range []struct {
		key   input.Key
		ticks unit.Tick
	}{
		{keys.Pause, 0},
		{keys.Pause, 50},
		{keys.Faster, 100},
		{keys.Faster, 200},
		{keys.Faster, 400},
		{keys.Faster, 400},
		{keys.Slower, 200},
		{keys.Slower, 100},
		{keys.Slower, 50},
		{keys.Slower, 25},
		{keys.Slower, 25},
		{keys.Faster, 50},
		{input.KeyEsc, 0},
		{input.KeyEsc, 50},
	} {
		r.tap(step.key, 0)
		require.Equal(t, step.ticks, r.ticksInASecond(), "after %s", step.key)
	}

	r.Session.Solo = false
	for _, key := range []input.Key{keys.Pause, keys.Faster, input.KeyEsc} {
		r.tap(key, 0)
		assert.Equal(t, unit.Second, r.ticksInASecond(), "after %s", key)
	}
}

func TestCommandsAndTheConsoleReachThePrompt(t *testing.T) {
	r := newRig(t)
	r.tap(input.KeyEnter, 0)
	r.tap(r.env.Settings.Keys.SelectAll, 0)
	r.env.Nodes.Handle(input.TextEvent{Text: "/note this"})
	r.tap(input.KeyEnter, 0)
	assert.Equal(t, []string{"this"}, r.notes)
	assert.Empty(t, r.selection(), "typing selects nothing")

	r.tap(r.env.Settings.Keys.Console, 0)
	assert.Same(t, r.console, r.env.Nodes.Top())
	assert.Equal(t, unit.Second, r.ticksInASecond(), "its commands need a running server")
}

func TestACountdownTakesTwoPresses(t *testing.T) {
	r := newRig(t)
	heard := func() (lines []string) {
		for range 8 * unit.Second {
			r.wait(unit.TickLength)
			for _, event := range r.opponent.World.Events {
				if event.Kind == world.Said && event.Player == r.world.Me {
					lines = append(lines, event.Text)
				}
			}
		}
		return lines
	}
	r.tap("C", 0)
	assert.Empty(t, heard())
	r.tap("C", 0)
	r.tap("C", 0)
	assert.Equal(t, []string{"5...", "4...", "3...", "2...", "1...", "Go!"}, heard())
}

func TestKeysToggleTheLabels(t *testing.T) {
	r := newRig(t)
	for _, key := range []input.Key{"F", "N", "D", "R", "O"} {
		r.tap(key, 0)
	}
	shown := r.env.Settings.Interface
	assert.NotContains(t, []bool{shown.ShowFlags, shown.ShowNames, shown.ShowHealth, shown.ShowRanges, shown.ShowOutposts}, true)
}

func TestPlayGoesOnAfterAMapChange(t *testing.T) {
	r := newRig(t)
	r.tap(r.env.Settings.Keys.SelectAll, 0)
	r.tap("1", input.ModCtrl)
	r.tap(r.env.Settings.Keys.Faster, 0)
	r.server.Sim().End(r.world.Me)
	r.until("the next map is loading", func() bool { return r.world.Phase == world.Loading })
	assert.Equal(t, unit.Second, r.ticksInASecond(), "the end of a round resets the speed")
	r.draw()
	r.until("the next round is on", func() bool { return r.world.Phase == world.Playing && len(r.world.Units) == 20 })
	r.wait(time.Second / 5)
	r.draw()

	assert.Equal(t, "Two clans", r.world.Level.Name)
	r.tap("1", 0)
	assert.Empty(t, r.selection(), "the new units have the ids of the old")
	r.click(r.tank(titanType).At, 0)
	assert.Equal(t, []unit.ID{r.tank(titanType).ID}, r.selection())
}

func TestAFailedSessionSaysSoAndIsClosedOnce(t *testing.T) {
	r := newRig(t)
	steps := 0
	r.Session.Solo = false
	r.Session.Step = func() error {
		steps++
		return errors.New("the server closed the connection")
	}
	r.wait(time.Second)
	r.draw()
	assert.Equal(t, 1, steps)
	assert.NotSame(t, r.Screen, r.env.Nodes.Top())

	r.tap(input.KeyEnter, 0)
	assert.Equal(t, node.Base{}, r.env.Nodes.Current())
	assert.Equal(t, 1, r.closed)
}

func TestASteadyFrameOfPlayDoesNotAllocate(t *testing.T) {
	r := newRig(t)
	r.tap(r.env.Settings.Keys.SelectAll, 0)
	frame := func() {
		r.env.Nodes.Idle(unit.TickLength)
		r.draw()
	}
	r.wait(5 * time.Second)                // until the turrets rest, since a new pose is baked
	r.Session.Step = r.Session.Client.Step // the server is not the screen's to answer for

	// A pose is baked only after it has been drawn for about a second.
	for range 60 {
		frame()
	}
	assert.Zero(t, testing.AllocsPerRun(100, frame))
}

func TestAStormOfInputInPlay(t *testing.T) {
	r := newRig(t)
	for i := range 8 {
		r.spawn(r.opponent.World.Me, unit.Type(i), 7, 0)
	}
	random := rand.New(rand.NewPCG(1, 2))
	keys := slices.DeleteFunc(input.Keys(), func(key input.Key) bool {
		return key == input.KeyEsc || key == "F1" || key == r.env.Settings.Keys.Console
	})
	for step := range 6000 {
		mods := input.Mods(random.IntN(8) & random.IntN(8))
		at := image.Pt(random.IntN(r.screen.Width()), random.IntN(r.screen.Height()))
		switch roll := random.IntN(100); {
		case step%2000 == 1000:
			r.server.Sim().End(r.world.Me)
		case step%1500 == 0:
			r.screen = gfx.NewScreen(800+random.IntN(400), 540+random.IntN(300))
		case roll < 25:
			r.env.Nodes.Handle(input.KeyEvent{Key: keys[random.IntN(len(keys))], Down: random.IntN(2) == 0, Mods: mods})
		case roll < 75:
			r.env.Nodes.Handle(input.MouseEvent{Action: input.Action(random.IntN(3)), Button: input.Button(1 + random.IntN(3)), Pos: at, Mods: mods})
		case roll < 80:
			r.draw()
		default:
			r.env.Nodes.Idle(100 * time.Millisecond)
		}
		require.Same(t, r.Screen, r.env.Nodes.Top())
	}
	for range 5 {
		r.tap(input.KeyEsc, 0) // each closes a view, until one opens the menu
		if r.env.Nodes.Top() != node.Node(r.Screen) {
			return
		}
	}
	assert.Fail(t, "the keyboard is lost")
}
