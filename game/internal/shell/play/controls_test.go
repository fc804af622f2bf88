package play

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/view/controls"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

const mantaType, titanType, bobcatType unit.Type = 0, 2, 4

// beside returns the centre of a tile at an offset from where the player's Manta stands.
func (r *rig) beside(east, south int) terrain.Pixel {
	return r.tank(mantaType).Tile.Add(terrain.Tile{X: east, Y: south}).Centre()
}

func TestClicksSelectOneThenItsTypeThenAllOnScreen(t *testing.T) {
	r := newRig(t)
	twin := r.spawn(r.world.Me, mantaType, 6, 0)
	manta, titan := r.tank(mantaType), r.tank(titanType)

	r.click(manta.At, 0)
	assert.Equal(t, []unit.ID{manta.ID}, r.selection())
	r.click(manta.At, 0)
	assert.Equal(t, []unit.ID{manta.ID, twin}, r.selection())
	r.click(manta.At, 0)
	assert.Len(t, r.selection(), 11)

	r.wait(time.Second)
	r.click(manta.At, 0)
	r.click(titan.At, input.ModShift)
	assert.Equal(t, []unit.ID{manta.ID, titan.ID}, r.selection())

	r.drag(input.ButtonRight, r.pointer, r.pointer, 0)
	assert.Empty(t, r.selection(), "even the quickest right click clears")
}

func TestABoxSelectsOwnUnitsAndAnEmptyOneChangesNothing(t *testing.T) {
	r := newRig(t)
	r.spawn(r.opponent.World.Me, bobcatType, 1, 1)
	manta, titan := r.tank(mantaType), r.tank(titanType)
	box := func(centre terrain.Pixel, reach int, mods input.Mods) {
		corner := image.Pt(reach, reach)
		r.drag(input.ButtonLeft, r.onScreen(centre).Add(corner), r.onScreen(centre).Sub(corner), mods)
	}
	box(manta.At, 10, 0)
	box(titan.At, 10, input.ModShift)
	box(r.beside(8, 0), 10, 0)
	assert.Equal(t, []unit.ID{manta.ID, titan.ID}, r.selection())
	assert.Empty(t, r.Session.Client.Waypoints(manta.ID), "a drag is no order")
	box(manta.At, 200, 0)
	assert.Len(t, r.selection(), 10)
}

func TestGroups(t *testing.T) {
	r := newRig(t)
	manta, titan := r.tank(mantaType).ID, r.tank(titanType).ID
	r.click(r.tank(mantaType).At, 0)
	r.tap("1", input.ModCtrl)
	r.click(r.tank(titanType).At, 0)
	r.tap("2", input.ModCtrl)
	r.tap("1", input.ModShift)
	assert.Equal(t, []unit.ID{manta, titan}, r.selection())

	r.tap("3", input.ModCtrl)
	for _, want := range []unit.ID{manta, titan, manta} {
		r.tap("3", input.ModAlt)
		assert.Equal(t, []unit.ID{want}, r.selection())
	}

	r.battle.Camera.Scroll(image.Pt(0, 2000))
	r.tap("2", 0)
	r.wait(time.Second)
	r.tap("2", 0)
	assert.False(t, r.tank(titanType).At.In(r.battle.Camera.View()))
	r.tap("2", 0)
	assert.Equal(t, r.tank(titanType).At, r.battle.Camera.Centre())

	r.server.Sim().DestroyUnits(r.world.Me)
	r.wait(3 * time.Second)
	r.tap("2", 0)
	assert.Empty(t, r.selection())
}

func TestMoveWaypointsAndStop(t *testing.T) {
	r := newRig(t)
	first, second, third := r.beside(6, 0), r.beside(6, 6), r.beside(-6, 6)
	r.click(r.tank(mantaType).At, 0)
	before := r.draw().Clone()
	r.click(first, 0)
	mark := r.onScreen(first).Sub(image.Pt(22, 22))
	assert.NotEqual(t, before.At(mark.X, mark.Y), r.draw().At(mark.X, mark.Y), "an order leaves a mark")

	r.click(second, input.ModShift)
	r.until("it passes the first waypoint", func() bool { return r.tank(mantaType).Tile.Steps(first.Tile()) <= 1 })
	r.until("it reaches the second", func() bool { return r.tank(mantaType).At == second })

	r.click(third, 0)
	r.wait(time.Second)
	r.tap(r.env.Settings.Keys.Stop, 0)
	r.wait(10 * time.Second)
	assert.InDelta(t, 3, r.tank(mantaType).Tile.Steps(second.Tile()), 2)
}

func TestAttackByClickAndJumpToTheAttacked(t *testing.T) {
	r := newRig(t)
	intruder := r.spawn(r.opponent.World.Me, titanType, 9, 0)
	r.tap(r.env.Settings.Keys.SelectAll, 0)
	r.click(r.world.Unit(intruder).At, 0)
	r.wait(time.Second / 2)
	assert.True(t, r.tank(bobcatType).TracksUnit, "it is beyond this one's guard range, so only the order can turn it")

	r.battle.Camera.Scroll(image.Pt(0, 2000))
	r.until("the intruder has hit somebody", func() bool {
		r.tap(input.KeySpace, 0)
		return r.tank(titanType).At.In(r.battle.Camera.View())
	})
	r.until("it is destroyed", func() bool { return r.world.Unit(intruder) == nil })
}

func TestManualFireAndAttackMove(t *testing.T) {
	r := newRig(t)
	start, spot := r.tank(mantaType).At, r.beside(7, 1).Add(terrain.Pixel{X: 5})
	r.click(start, 0)
	r.click(spot, input.ModCtrl)
	r.until("it fires", func() bool { return len(r.world.Shots) > 0 })
	assert.Equal(t, spot, r.world.Shots[0].To)
	assert.Equal(t, start, r.tank(mantaType).At)

	r.env.Settings.Keys.AttackMove = "X"
	r.tap("X", 0)
	r.tap(input.KeyEsc, 0)
	assert.False(t, r.controls.Aiming())
	assert.Same(t, r.Screen, r.env.Nodes.Top(), "that Esc opened no menu")
	r.tap("X", 0)
	r.click(spot, 0)
	route := r.Session.Client.Waypoints(r.tank(mantaType).ID)
	require.Len(t, route, 1)
	assert.True(t, route[0].Fight)
	assert.False(t, r.controls.Aiming())
}

func TestTheCursorTellsWhatAClickWouldDo(t *testing.T) {
	r := newRig(t)
	other := r.world.Unit(r.spawn(r.opponent.World.Me, bobcatType, 6, 0)).At
	cursorAt := func(place terrain.Pixel) controls.Cursor {
		r.battle.Camera.LookAt(place)
		r.hover(r.onScreen(place))
		if name := r.controls.Cursor(); name != controls.CursorDefault {
			assert.NotNil(t, r.Needs().Cursor, "the picture of %s", name)
		}
		return r.controls.Cursor()
	}
	assert.Equal(t, controls.CursorDefault, cursorAt(other))
	assert.Equal(t, controls.CursorSelect, cursorAt(r.tank(mantaType).At))
	r.click(r.tank(mantaType).At, 0)
	assert.Equal(t, controls.CursorMove, cursorAt(r.beside(6, 3)))
	assert.Equal(t, controls.CursorTarget, cursorAt(other))
	assert.Equal(t, controls.CursorNoEntry, cursorAt(terrain.Pixel{X: 100, Y: 100}))

	r.hold(input.KeyCtrl, input.ModCtrl)
	assert.Equal(t, controls.CursorTarget, cursorAt(r.beside(14, 0)))
	assert.Equal(t, controls.CursorOutOfRange, cursorAt(r.beside(15, 0)))
	r.release(input.KeyCtrl)

	r.hold(r.env.Settings.Keys.Ally, 0)
	assert.Equal(t, controls.CursorAlly, cursorAt(other))
	r.click(other, 0)
	r.wait(time.Second)
	assert.True(t, r.world.Alliances.Offered(r.world.Me, r.opponent.World.Me))
	assert.Equal(t, controls.CursorBreakAlly, cursorAt(other))
}

func TestCaptureByTheMinimapThenProduceAndRally(t *testing.T) {
	r := newRig(t)
	outpost := &r.world.Outposts[0]
	r.tap(r.env.Settings.Keys.SelectAll, 0)
	pad := r.onMinimap(outpost.PadCentre().Centre())
	view := r.battle.Camera.View()
	r.drag(input.ButtonRight, pad, pad, 0)
	assert.Equal(t, view, r.battle.Camera.View())
	r.until("the outpost is captured", func() bool { return outpost.Owner == r.world.Me })

	r.drag(input.ButtonLeft, pad.Add(image.Pt(0, 50)), pad, 0)
	require.True(t, outpost.Compound().In(r.battle.Camera.View().Inset(-120)))
	factory := terrain.Pixel(outpost.Factory().Min.Add(image.Pt(100, 60)))
	rally := outpost.Exit().Add(terrain.Tile{X: 3, Y: 7})
	r.drag(input.ButtonLeft, r.onScreen(factory), r.onScreen(rally.Centre()), 0)
	r.wait(time.Second)
	assert.Equal(t, rally, outpost.Rally)

	r.battle.Camera.LookAt(factory)
	r.click(factory, 0)
	r.draw()
	firstPortrait := r.onScreen(factory).Add(image.Pt(-144, 60))
	r.drag(input.ButtonLeft, firstPortrait, firstPortrait, 0)
	r.until("a tank is built", func() bool { return r.world.Player(r.world.Me).Units == 11 })
}

func TestScrolling(t *testing.T) {
	r := newRig(t)
	middle := r.screen.Size().Div(2)
	scrolled := func(act func()) image.Point {
		start := terrain.Pixel{X: 2500, Y: 2500}
		r.battle.Camera.LookAt(start)
		act()
		r.hover(middle)
		return image.Point(r.battle.Camera.Centre().Sub(start))
	}
	holding := func(key input.Key) func() {
		return func() {
			r.hold(key, 0)
			r.wait(time.Second)
			r.release(key)
		}
	}
	assert.Equal(t, image.Pt(-750, 0), scrolled(holding(input.KeyLeft)))
	assert.Equal(t, image.Pt(0, 750), scrolled(holding(input.KeyDown)))
	r.hover(r.onMinimap(terrain.Pixel{X: 2500, Y: 2500}))
	assert.Equal(t, image.Pt(750, 0), scrolled(holding(input.KeyRight)), "keys work over the minimap")

	r.tap(r.env.Settings.Keys.SelectAll, 0)
	assert.Equal(t, image.Pt(40, -80), scrolled(func() { r.drag(input.ButtonRight, middle, middle.Add(image.Pt(10, -20)), 0) }))
	assert.Len(t, r.selection(), 10, "a right drag keeps the selection")

	atTheEdge := func() {
		r.hover(image.Pt(1020, 400))
		r.wait(time.Second)
	}
	assert.Equal(t, image.Pt(900, 0), scrolled(atTheEdge))
	assert.Zero(t, scrolled(func() {
		r.hover(image.Pt(1020, 400))
		r.env.Nodes.Handle(input.LeaveEvent{})
		r.wait(time.Second)
	}))
	r.env.Settings.Interface.EdgeScroll = false
	assert.Zero(t, scrolled(atTheEdge))

	r.tap(input.KeyEnter, 0)
	assert.Zero(t, scrolled(holding(input.KeyLeft)), "the arrows belong to the chat line")
}
