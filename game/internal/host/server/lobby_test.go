package server_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func onTeam(team rules.Team) rules.Slot { return rules.Slot{Seat: rules.Seat{Team: team}} }

func newLobby(t *testing.T, slots ...rules.Slot) *game {
	t.Helper()
	g := prepare(t, "game.maxplayers=4", "server.motd=")
	g.options.Lobby, g.options.Slots = true, slots
	return g.start()
}

// gather joins a game that may not have begun.
func (g *game) gather(conn wire.Conn, name string) *player {
	p := g.connect(conn, client.Options{Name: name})
	g.run(unit.Second)
	return p
}

func TestALobbyWaitsForItsHost(t *testing.T) {
	g := newLobby(t, onTeam(1), rules.Slot{Use: rules.SlotBot, Difficulty: rules.Hard}, rules.Slot{Use: rules.SlotClosed})
	fox, old := g.gather(g.dial("192.0.2.1"), "Fox"), g.gather(netPanzer{g.dial("192.0.2.2")}, "Old")
	require.ErrorContains(t, g.gather(g.dial("192.0.2.3"), "Late").err, "full")
	assert.Equal(t, []string{"Fox", "hard", "Old"}, fox.names())
	assert.Equal(t, "hello", g.chat(old, "hello"))
	assert.Equal(t, []string{"hello"}, fox.heard)

	require.Error(t, g.ProposeMap("Atlantis"))
	require.NoError(t, g.ProposeMap("South"))
	require.NoError(t, g.PlanSlot(3, onTeam(1)))
	fox.ChooseSeat(rules.Seat{Team: 1, Color: 2})
	g.run(unit.Minute)
	assert.Equal(t, "South", fox.World.LobbyMap)
	assert.Equal(t, []rules.Color{2, 1}, []rules.Color{fox.World.Players[0].Color, fox.World.Players[1].Color})
	assert.Empty(t, fox.World.Units)
	assert.Zero(t, fox.World.Clock)

	require.NoError(t, g.Start(console.Caller{Print: func(string) {}}))
	g.until("the start", func() bool { return len(fox.units()) > 0 && len(old.units()) > 0 })
	assert.Equal(t, "South", old.World.Level.Name)
	assert.False(t, fox.World.InLobby())
	assert.Empty(t, receivedOfType[*wire.ViewControl](fox), "there is no result to show")
	assert.True(t, old.World.Alliances.Allied(0, 3), "NetPanzer's client sees a team as an alliance")
	assert.Error(t, g.PlanSlot(3, onTeam(2)))
}

func TestReplanningASlotChangesWhoHasIt(t *testing.T) {
	g := newLobby(t)
	fox, owl := g.gather(g.dial("192.0.2.1"), "Fox"), g.gather(g.dial("192.0.2.2"), "Owl")
	for _, step := range []struct {
		plan  rules.Slot
		names []string
	}{
		{rules.Slot{Use: rules.SlotBot}, []string{"Fox", "easy"}},
		{rules.Slot{Use: rules.SlotBot, Difficulty: rules.Hard}, []string{"Fox", "hard"}},
		{rules.Slot{}, []string{"Fox"}},
	} {
		require.NoError(t, g.PlanSlot(1, step.plan))
		g.run(unit.Second)
		assert.Equal(t, step.names, fox.names())
	}
	assert.ErrorContains(t, owl.err, "needs the slot")
}

func TestATeamSharesBeaconsAndTheWin(t *testing.T) {
	g := prepare(t, "server.motd=")
	g.options.Slots, g.options.OneRound = []rules.Slot{onTeam(1), onTeam(1), onTeam(2), onTeam(1)}, true
	g.start()
	fox, owl, ox := g.join("Fox"), g.join("Owl"), g.join("Ox")
	old := g.try(netPanzer{g.dial("192.0.2.9")}, client.Options{Name: "Old"})

	fox.Mark(terrain.Tile{X: 3, Y: 4})
	g.run(unit.Second)
	assert.Equal(t, []*wire.Beacon{{Player: 0, Tile: terrain.Tile{X: 3, Y: 4}}}, receivedOfType[*wire.Beacon](owl))
	assert.Empty(t, receivedOfType[*wire.Beacon](ox))
	assert.Equal(t, []string{"Look at tile 3, 4."}, old.heard)

	g.Sim().End(0)
	g.run(2 * unit.Minute)
	assert.Equal(t, world.RoundOver, owl.World.Phase, "one round is all")
	assert.True(t, owl.World.Won(1))
	assert.False(t, ox.World.Won(2))
	assert.Contains(t, ox.heard, "Round is over: team 1 wins")
}
