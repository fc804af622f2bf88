package server_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func isClosed(conn wire.Conn) bool {
	for {
		if m, err := conn.Receive(); m == nil {
			return err != nil
		}
	}
}

func handshake() []wire.Message {
	return []wire.Message{
		&wire.JoinRequest{Version: wire.Version}, &wire.ConnectRequest{}, &wire.ClientSettings{Name: "Raw"}, &wire.SetupAck{},
	}
}

// stallAfter joins as far as a number of steps.
func (g *game) stallAfter(ip string, steps int) wire.Conn {
	conn := g.dial(ip)
	for _, m := range handshake()[:steps] {
		conn.Send(m)
		g.run(1)
	}
	return conn
}

func TestNothingButTheNextStepIsTakenDuringAJoin(t *testing.T) {
	g := newGame(t, "game.maxplayers=2")
	fox := g.join("Fox")
	play := []wire.Message{&wire.FlagUpdate{}, &wire.Order{}, &wire.ChatRequest{Scope: wire.ToAll, Text: "hi"}}
	for steps := range 4 {
		for _, m := range append(handshake()[steps+1:], play...) {
			conn := g.stallAfter("192.0.2.66", steps)
			conn.Send(m)
			g.run(1)
			assert.True(t, isClosed(conn), "%T after %d steps", m, steps)
		}
	}
	assert.Equal(t, []string{"Fox"}, fox.names())
	assert.NotContains(t, fox.heard, "hi")
}

func TestServersMessagesFromAClientEndItsConnection(t *testing.T) {
	g := newGame(t)
	fox := g.join("Fox")
	for _, m := range []wire.Message{
		&wire.ResetLogic{}, &wire.Score{}, &wire.FlagSync{}, &wire.PlayerState{}, &wire.UnitCreate{}, &wire.Chat{}, &wire.Winner{},
		&wire.Multi{Items: []wire.Message{&wire.Ping{}, &wire.Occupation{}, &wire.FlagUpdate{}}},
	} {
		pest := g.join("Pest")
		pest.conn.Send(m)
		g.run(2)
		require.ErrorContains(t, pest.err, "protocol error", "%T", m)
	}
	assert.Equal(t, []string{"Fox"}, fox.names())
	assert.Len(t, fox.units(), 2)
}

func TestNobodyActsForAnother(t *testing.T) {
	g := newGame(t, "game.gametype=fraglimit")
	fox, pest := g.join("Fox"), g.join("Pest")
	g.capture(fox)
	g.run(5 * unit.Second)
	fox.received = nil
	me, other := pest.World.Me, fox.World.Me
	for _, m := range []wire.Message{
		&wire.Order{Unit: fox.units()[0], Goal: terrain.Tile{X: 1, Y: 1}},
		&wire.Order{Unit: pest.units()[0], Goal: terrain.Tile{X: -1, Y: 1 << 30}},
		&wire.Order{Unit: pest.units()[0], Command: rules.CommandFire, Point: terrain.Pixel{X: -5, Y: 1 << 30}},
		&wire.Order{Unit: pest.units()[0], Command: rules.CommandAttack, Target: 9999},
		&wire.Rally{Tile: terrain.Tile{X: 1, Y: 1}},
		&wire.Production{On: true},
		&wire.Production{Outpost: 9999, Type: 200, On: true},
		&wire.AllyRequest{Pact: rules.Pact{By: other, With: me}},
		&wire.AllyRequest{Pact: rules.Pact{By: me, With: 7}},
		&wire.AllyRequest{Pact: rules.Pact{By: me, With: rules.Nobody}},
		&wire.Ping{Player: other},
		&wire.FlagUpdate{Flag: wire.Flag{1}}, // too soon
	} {
		pest.conn.Send(m)
	}
	g.run(6 * unit.Second)
	assert.Subset(t, []wire.Message{&wire.KeyChange{}}, fox.received, "only its ping is measured")
	assert.Empty(t, receivedOfType[*wire.AllyUpdate](pest))
	assert.Len(t, receivedOfType[*wire.PingAck](pest), 1)

	g.run(unit.Minute)
	pest.SetFlag(wire.Flag{2})
	g.run(2)
	assert.Equal(t, wire.Flag{2}, fox.World.Players[me].Flag)
}

func TestStalledJoinsHoldNoSlotAndExpire(t *testing.T) {
	g := newGame(t, "game.maxplayers=1")
	var stalled []wire.Conn
	for i := range 200 {
		stalled = append(stalled, g.stallAfter("192.0.2.1", i%4))
	}
	assert.True(t, isClosed(stalled[0]), "more than 64 from one address")
	assert.False(t, isClosed(stalled[199]))

	fox := g.try(g.dial("192.0.2.1"), client.Options{Name: "Fox"})
	require.NoError(t, fox.err)
	assert.Less(t, fox.World.Tick, unit.Tick(10))

	for range 4 * 6 { // one of them claims to be loading for ever
		stalled[199].Send(&wire.SetupPing{})
		g.run(10 * unit.Second)
	}
	assert.False(t, slices.ContainsFunc(stalled, func(conn wire.Conn) bool { return !isClosed(conn) }))
}

func TestFloodWaitsAndThenCostsTheSlot(t *testing.T) {
	g := newGame(t)
	pest := g.join("Pest")
	for range 1000 {
		pest.conn.Send(&wire.Multi{Items: slices.Repeat([]wire.Message{&wire.Ping{}}, 100)})
	}
	g.run(5 * unit.Second)
	assert.InDelta(t, 1000, len(receivedOfType[*wire.PingAck](pest)), 200)
	require.NoError(t, pest.err)
	g.run(11 * unit.Second)
	require.ErrorContains(t, pest.err, "flooding")
	assert.Equal(t, []string{"Fox"}, g.join("Fox").names())
}

func TestTheFastestHandOutlastsTheStrictestServer(t *testing.T) {
	g := newGame(t, "game.anticheat=1", "game.maxunits=800", "game.unit_spawnlist=100")
	fox := g.join("Fox")
	for click := range 16 * 40 { // for 40 s
		fox.Stop(fox.units())
		if click == 16*20 {
			g.command("destroyunits Fox")
		}
		g.run(3)
	}
	assert.NoError(t, fox.err)
}

func TestSteadyChatFloodIsKickedAndAFastTypistIsNot(t *testing.T) {
	g := newGame(t)
	pest, typist := g.join("Pest"), g.join("Typist")
	for i := range 300 {
		pest.conn.Send(&wire.ChatRequest{Scope: wire.ToAll, Text: "spam"})
		if i%3 == 0 {
			typist.conn.Send(&wire.ChatRequest{Scope: wire.ToAll, Text: "go"})
		}
		g.run(unit.Tenth)
	}
	require.ErrorContains(t, pest.err, "flooding")
	assert.NoError(t, typist.err)
}

func TestFastClickingIsNeitherKickedNorDelayed(t *testing.T) {
	g := newGame(t, "game.maxunits=4000", "game.unit_spawnlist=500")
	fox := g.join("Fox")
	for click := range 100 {
		fox.Move(fox.units(), terrain.Tile{X: 20 + click%2, Y: 70})
		fox.Flush()
		fox.conn.Send(&wire.Ping{})
		g.run(unit.Tenth)
		require.Len(t, receivedOfType[*wire.PingAck](fox), click+1)
	}
	assert.NoError(t, fox.err)
}

func TestChatFlood(t *testing.T) {
	g := newGame(t, "server.motd=")
	fox, pest := g.join("Fox"), g.join("Pest")
	for i := range 100 {
		pest.conn.Send(&wire.ChatRequest{Scope: wire.ToAll, Text: fmt.Sprint(i)})
	}
	g.run(unit.Second)
	assert.Len(t, fox.heard, 10)
	assert.ErrorContains(t, pest.err, "flooding")
}

// yards is a data set whose maps are small and share their ground, so that a game starts in no time.
type yards struct {
	plains
	ground *terrain.Ground
}

func (y yards) Level(name string) (*terrain.Level, error) {
	if name != "North" && name != "South" {
		return nil, fs.ErrNotExist
	}
	return &terrain.Level{
		Name: name, Ground: y.ground, Spawns: []terrain.Tile{{X: 2, Y: 2}, {X: 29, Y: 29}},
		Outposts: []terrain.Outpost{{Name: "Hill", Location: terrain.Tile{X: 16, Y: 16}}},
	}, nil
}

// FuzzAdmin feeds frames to the server as the most powerful peer there is, while an honest client must stay in step.
// Run it with -fuzzminimizetime=10x: by default the fuzzer spends up to a minute on shrinking each new input.
func FuzzAdmin(f *testing.F) {
	f.Add(slices.Concat(
		wire.AppendFrame(nil, &wire.Order{Unit: 2, Command: rules.CommandDrive, Heading: 3}),
		wire.AppendFrame(nil, &wire.Production{On: true}),
		wire.AppendFrame(nil, &wire.AllyRequest{Pact: rules.Pact{By: 1}}),
		wire.AppendFrame(nil, &wire.ChatRequest{Scope: wire.ToAll, Text: "/game.maxplayers 1"}),
		wire.AppendFrame(nil, &wire.ChatRequest{Scope: wire.ToAll, Text: "/changelevel South"}),
	))
	small := yards{ground: terrain.NewGround(32, 32, func(terrain.Tile) terrain.Class { return 0 })}
	f.Fuzz(func(t *testing.T, stream []byte) {
		g := prepare(t, "game.adminpass=x", "game.maxplayers=3")
		g.options.Data, g.options.Log = small, nil
		g.start()
		fox, pest := g.join("Fox"), g.join("Pest")
		pest.conn.Send(&wire.ChatRequest{Scope: wire.ToAll, Text: "/adminlogin x"})
		for frames := bytes.NewReader(stream); frames.Len() > 0; {
			if m, err := new(wire.Stream).ReadFrame(frames); err == nil {
				pest.conn.Send(m)
				g.run(1)
			}
		}
		g.run(unit.Tenth)
		assert.NotErrorIs(t, fox.err, world.ErrInconsistent)
	})
}
