package app

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/shell/playback"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// pass lets ticks pass without drawing, until a menu stops the game.
func (r *rig) pass(ticks unit.Tick) {
	for range ticks {
		r.Nodes.Idle(unit.TickLength)
	}
}

// atResult plays a game of one minute beside an ally, and stays on its result.
func atResult(t *testing.T) (*rig, *world.World) {
	t.Helper()
	r := newRig(t, gametest.Builtin(t))
	require.NoError(t, r.Settings.Assign("game.gametype=timelimit", "game.timelimit=1", "skirmish.slots=open 1 0 2, bot 1 0 0"))
	require.NoError(t, r.Settings.Assign("skirmish.bots=easy", "skirmish.map="+r.Data.MapNames()[0]))
	r.Press(input.KeyEnter)
	w := r.awaitPlay().Client.World
	r.pass(unit.Minute + 2*unit.Second)
	require.Contains(t, r.Says(), "Time ran out after 1 minute, and team 1 led")
	return r, w
}

func TestASkirmishEndsOnItsResultAndStaysThere(t *testing.T) {
	r, w := atResult(t)
	assert.Contains(t, r.Says(), "Your team has won!")
	r.Use("Units", "Outposts")
	uitest.CheckLayout(t, r.View(), r.Screen.Size())
	assert.Len(t, r.list().Rows, 2)

	r.Press(input.KeyEsc)
	r.pass(unit.Minute)
	assert.Equal(t, world.RoundOver, w.Phase)
	assert.Same(t, r.Nodes.Current(), r.Nodes.Top(), "the result comes by itself only once")

	r.Press(input.KeyEsc)
	r.Frame()
	uitest.CheckLayout(t, r.View(), r.Screen.Size())
	r.Use("Result", "Look around (Esc)")
	r.Press(input.KeyEsc)
	r.Use("Menu")
	uitest.Find(t, r.View(), "Play a skirmish (Enter)")
}

func TestTheResultLeadsToARematchTheNextMapAndTheReplay(t *testing.T) {
	r, first := atResult(t)
	r.Use("Rematch")
	second := r.awaitPlay().Client.World
	assert.Equal(t, first.Level.Name, second.Level.Name)
	assert.Equal(t, seatsOf(first), seatsOf(second))

	r.pass(unit.Minute + 2*unit.Second)
	r.Use("Next map")
	third := r.awaitPlay().Client.World
	assert.Equal(t, r.Data.MapNames()[1], third.Level.Name)
	assert.True(t, third.Teammates(0, 1))
	assert.Zero(t, third.Players[0].Plan.Start)

	r.pass(unit.Minute + 2*unit.Second)
	r.Use("Watch replay")
	r.finishLoading()
	assert.IsType(t, &playback.Screen{}, r.Nodes.Current(), r.Says())
}

func TestAHostsNextMapTakesThePlaceOfTheResult(t *testing.T) {
	r := newOnlineRig(t)
	require.NoError(t, r.Settings.Assign("game.gametype=timelimit", "game.timelimit=1", "server.resulttime=600"))
	r.Use("Host")
	r.openLobby()
	r.Use("Start the game")
	w := r.awaitTanks()
	r.pass(unit.Minute + 2*unit.Second)
	r.Use("Menu")
	assert.Contains(t, r.Says(), "end it for everybody")
	r.Use("Cancel", "Next map")
	r.Await("the next round is played", func() bool { return w.Phase == world.Playing })
	assert.Equal(t, r.Data.MapNames()[1], w.Level.Name)
	assert.Same(t, r.Nodes.Current(), r.Nodes.Top())
}
