package server_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

func TestLateJoinersAndObserversSeeTheSameGame(t *testing.T) {
	g := newGame(t, "game.gametype=fraglimit")
	fox := g.join("Fox")
	g.capture(fox)
	g.try(g.dial("192.0.2.50"), client.Options{Name: "Watcher", Spectate: true})
	owl := g.join("Owl")
	observer := &player{Client: client.Watch(g.AddObserver(), client.Options{Levels: plains{}.Level})}
	g.clients = append(g.clients, observer)
	g.run(unit.Second)

	assert.Equal(t, wire.ChoosingFlag, owl.World.Players[1].Status)
	assert.Equal(t, []string{"This server runs panzer8. Good hunting!"}, owl.heard)
	for _, late := range []*player{owl, observer} {
		assert.Equal(t, fox.World.Players, late.World.Players)
		assert.Equal(t, fox.World.Me, late.World.Outposts[0].Owner)
		assert.Len(t, late.World.Units, 4)
	}
}

func TestLeavingFreesSlotOutpostsAndUnits(t *testing.T) {
	g := newGame(t, "game.gametype=fraglimit")
	fox, owl := g.join("Fox"), g.join("Owl")
	g.capture(fox)
	require.NoError(t, fox.Close())
	g.run(2 * unit.Second)
	assert.Equal(t, world.Player{Name: "Fox", Color: 1, Status: wire.Free, Mind: rules.MindHuman}, owl.World.Players[0])
	assert.Equal(t, rules.Nobody, owl.World.Outposts[0].Owner)
	assert.Equal(t, rules.PlayerID(0), g.join("Ox").World.Me)
}

func TestNamesAreCleanedCutAndUnique(t *testing.T) {
	g := newGame(t)
	long := strings.Repeat("é", 40)
	for _, name := range []string{"a\\b\x1b[2J\n", " \u00ad", "player", long, long} {
		g.join(name)
	}
	assert.Equal(t, []string{"a/b[2J", "Player", "player(1)", long[:2*24], long[:2*8] + "(1)"}, g.clients[0].names())
}

func TestRefusals(t *testing.T) {
	g := newGame(t, "game.maxplayers=2", "game.gamepass=sesame", "game.allowmultiip=off")
	try := func(ip, password string) error {
		return g.try(g.dial(ip), client.Options{Name: ip, Password: password}).err
	}
	require.ErrorIs(t, try("192.0.2.1", "Sesame"), client.ErrPassword)
	require.NoError(t, try("192.0.2.1", "sesame"))
	require.ErrorContains(t, try("192.0.2.1", "sesame"), "one player from each address")
	require.NoError(t, try("192.0.2.2", "sesame"))
	require.ErrorContains(t, try("192.0.2.3", "sesame"), "full")

	for range 11 {
		require.Error(t, try("192.0.2.4", "guess"))
	}
	require.ErrorContains(t, try("192.0.2.4", "sesame"), "busy")
	assert.NotContains(t, strings.ToLower(g.log.String()), "sesame")

	conn := g.dial("192.0.2.5")
	conn.Send(&wire.JoinRequest{Version: 1128})
	g.run(1)
	answer, err := conn.Receive()
	require.NoError(t, err)
	assert.Equal(t, &wire.JoinAck{Result: wire.JoinWrongVersion, Version: wire.Version}, answer)
}

func TestNetPanzerGetsNoExtrasAndTimeToLoad(t *testing.T) {
	g := newGame(t, "server.resulttime=1")
	old := g.try(netPanzer{g.dial("192.0.2.99")}, client.Options{Name: "Old"})
	old.conn.Send(&wire.ConnectRequest{}) // it repeats itself
	g.capture(g.join("New"))
	g.until("the next map", func() bool { return old.World.Phase == world.Loading })
	began := old.World.Tick
	g.until("the next round", func() bool { return old.World.Phase == world.Playing })
	assert.Equal(t, 7*unit.Second, old.World.Tick-began)

	g.command("kick Old")
	assert.Contains(t, old.heard, "kicked by an admin")
	for _, frame := range old.received {
		assert.False(t, slices.ContainsFunc(wire.Unbatch(frame), wire.IsExtra), "%T", frame)
	}
}

func TestBotsFillTheGameAndGiveWay(t *testing.T) {
	g := newGame(t, "game.maxplayers=3", "server.bots=2", "server.botlevel=easy")
	g.run(unit.Second)
	assert.Empty(t, g.command("addbot hard"))
	fox := g.join("Fox")
	g.run(unit.Second)
	assert.ElementsMatch(t, []string{"Fox", "hard"}, fox.names())

	owl := g.join("Owl")
	assert.Contains(t, g.command("addbot"), "full")
	ox := g.join("Ox")
	assert.ElementsMatch(t, []string{"Fox", "Owl", "Ox"}, fox.names())

	require.NoError(t, owl.Close())
	require.NoError(t, ox.Close())
	g.run(unit.Second)
	assert.ElementsMatch(t, []string{"Fox", "easy"}, fox.names())
}
