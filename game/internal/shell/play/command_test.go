package play

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

func (r *rig) rightClick(place terrain.Pixel, mods input.Mods) {
	r.drag(input.ButtonRight, r.onScreen(place), r.onScreen(place), mods)
}

func TestTheUsualSchemeSelectsWithTheLeftAndOrdersWithTheRight(t *testing.T) {
	r := newRig(t)
	r.env.Settings.Interface.RightClickOrders = true
	manta, first, second := r.tank(mantaType).ID, r.beside(6, 0), r.beside(6, 4)
	r.click(r.tank(mantaType).At, 0)
	r.click(first, input.ModCtrl)
	assert.Empty(t, r.selection())
	assert.Empty(t, r.Session.Client.Waypoints(manta))

	r.wait(time.Second)
	r.click(r.tank(mantaType).At, 0)
	r.rightClick(first, 0)
	r.rightClick(second, input.ModShift)
	assert.Len(t, r.Session.Client.Waypoints(manta), 2)
	r.tap(r.env.Settings.Keys.AttackMove, 0)
	r.rightClick(first, 0)
	assert.Len(t, r.Session.Client.Waypoints(manta), 2, "that only backed out")
	r.tap(r.env.Settings.Keys.AttackMove, 0)
	r.click(first, 0)
	assert.True(t, r.Session.Client.Waypoints(manta)[0].Fight)

	intruder := r.spawn(r.opponent.World.Me, titanType, 9, 0)
	r.rightClick(r.world.Unit(intruder).At, 0)
	assert.Empty(t, r.Session.Client.Waypoints(manta), "an attack has no route")
	assert.Equal(t, []unit.ID{manta}, r.selection())

	centre, middle := r.battle.Camera.Centre(), r.screen.Size().Div(2)
	r.drag(input.ButtonRight, middle, middle.Add(image.Pt(30, 0)), 0)
	r.drag(input.ButtonMiddle, middle, middle.Add(image.Pt(0, 10)), 0)
	assert.Equal(t, centre.Add(terrain.Pixel{Y: 40}), r.battle.Camera.Centre())
}

func TestAnOutpostsBoxLeadsToItsPadAndAPausedChoiceShowsAtOnce(t *testing.T) {
	r := newRig(t)
	outpost, player := &r.world.Outposts[0], r.Session.Client
	r.click(r.tank(mantaType).At, 0)
	corner := r.onMinimap(terrain.Pixel(outpost.Compound().Min))
	r.drag(input.ButtonRight, corner, corner, 0)
	r.until("the outpost is captured", func() bool { return outpost.Owner == r.world.Me })

	r.tap(r.env.Settings.Keys.Pause, 0)
	rally := outpost.Exit().Add(terrain.Tile{X: 3, Y: 7})
	r.battle.Camera.LookAt(rally.Centre())
	pennant := r.onScreen(rally.Centre()).Add(image.Pt(4, -17))
	require.NotEqual(t, r.env.Theme.Colors.UnitAqua, r.draw().At(pennant.X, pennant.Y))
	player.Produce(0, titanType, true)
	player.Rally(0, rally)
	r.wait(time.Second)
	assert.True(t, r.shown.Outposts[0].Producing)
	assert.False(t, outpost.Producing, "the world is the server's word alone")
	assert.Equal(t, r.env.Theme.Colors.UnitAqua, r.draw().At(pennant.X, pennant.Y))

	r.tap(r.env.Settings.Keys.Pause, 0)
	r.wait(unit.TickLength)
	assert.Same(t, r.world, r.shown)
	assert.True(t, outpost.Producing, "with no frame between that shows it idle")

	player.GiveUpAll()
	assert.Equal(t, rules.Nobody, player.Expected().Outposts[0].Owner)
}

func TestBeaconsAreSetOnTheBattlefieldAndTheMinimap(t *testing.T) {
	r := newRig(t)
	beacon := func(at image.Point) terrain.Tile {
		r.tap(r.env.Settings.Keys.Beacon, 0)
		r.drag(input.ButtonLeft, at, at, 0)
		marked := -1
		r.until("it comes back", func() bool {
			marked = slices.IndexFunc(r.world.Events, func(e world.Event) bool { return e.Kind == world.Marked })
			return marked >= 0
		})
		defer r.wait(5 * time.Second)
		return r.world.Events[marked].At.Tile()
	}
	near, far := r.beside(5, 2), terrain.Pixel{X: 2500, Y: 2500}
	assert.Equal(t, near.Tile(), beacon(r.onScreen(near)))
	assert.LessOrEqual(t, beacon(r.onMinimap(far)).Steps(far.Tile()), 2)
	assert.False(t, r.controls.Aiming())
}

func TestAPortraitNarrowsTheSelection(t *testing.T) {
	r := newRig(t)
	r.controls.SelectType(titanType, false)
	assert.Equal(t, []unit.ID{r.tank(titanType).ID}, r.selection())
	r.tap(r.env.Settings.Keys.SelectAll, 0)
	r.controls.SelectType(titanType, true)
	assert.Len(t, r.selection(), 9)
	assert.NotContains(t, r.selection(), r.tank(titanType).ID)
}
