package server_test

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

func TestRoundEndsAndTheCycleSkipsABadMap(t *testing.T) {
	g := newGame(t, "game.mapcycle=North,Broken,Missing,South")
	fox, owl := g.join("Fox"), g.join("Owl")
	g.capture(owl)
	g.run(1)
	assert.Equal(t, world.RoundOver, fox.World.Phase)
	assert.Equal(t, owl.World.Me, fox.World.Winner)
	assert.Contains(t, fox.heard, "Round is over: Owl wins")

	ended := fox.World.Tick
	late := g.join("Late")
	assert.InDelta(t, int(20*unit.Second), int(fox.World.Tick-ended), 10)
	for _, p := range []*player{fox, owl, late} {
		assert.Equal(t, "South", p.World.Level.Name)
		assert.Len(t, p.World.Units, 6)
		assert.Zero(t, p.World.Players[1].Tally)
	}
	assert.Contains(t, g.log.String(), `"map skipped" map=Broken`)
}

func TestBadLevelLeavesTheRoundAlone(t *testing.T) {
	g := newGame(t)
	fox := g.join("Fox")
	assert.Contains(t, g.command("changelevel Broken"), "The round goes on: map \"Broken\"")
	assert.Contains(t, g.command("map Missing"), "The round goes on: no map")
	assert.Equal(t, world.Playing, fox.World.Phase)

	assert.Equal(t, "Changing to South.", g.command("changelevel South"))
	assert.Equal(t, "South", fox.World.Level.Name)
	assert.Len(t, fox.units(), 2)

	one, err := g.Level("South")
	require.NoError(t, err)
	other, err := g.Level("South")
	require.NoError(t, err)
	assert.Same(t, one, other, "local clients share the server's map")
}

func TestUnplayableSettingsRepeatTheMap(t *testing.T) {
	g := newGame(t, "server.resulttime=0")
	fox := g.join("Fox")
	g.command("unitprofiles Nonesuch")
	g.Sim().End(rules.Nobody)
	g.run(unit.Second)
	assert.Equal(t, world.Playing, fox.World.Phase)
	assert.Equal(t, "North", fox.World.Level.Name)
	assert.Contains(t, g.log.String(), "Nonesuch")

	_, err := server.New(g.options)
	assert.ErrorContains(t, err, `game.unit_profiles: no profile "Nonesuch"`)
}

func TestSlowJoinerHoldsUpALevelChangeOnlyBriefly(t *testing.T) {
	g := newGame(t)
	fox := g.join("Fox")
	slow := g.dial("192.0.2.77")
	slow.Send(&wire.JoinRequest{Version: wire.Version})
	g.run(2)
	g.command("changelevel South")
	g.run(5 * unit.Second)
	assert.Equal(t, "South", fox.World.Level.Name)
	assert.True(t, isClosed(slow))
}

func withScripts(t *testing.T, scripts map[string]string, settings ...string) *game {
	t.Helper()
	files := fstest.MapFS{}
	for path, source := range scripts {
		files[path] = &fstest.MapFile{Data: []byte(source)}
	}
	g := prepare(t, settings...)
	g.options.Data = plains{files}
	return g.start()
}

func TestExampleScriptDecidesTheRound(t *testing.T) {
	example, err := os.ReadFile("../../../../docs/examples/king-of-the-hill.lua")
	require.NoError(t, err)
	g := withScripts(t, map[string]string{"maps/South.lua": string(example)}, "game.gametype=fraglimit")
	fox := g.join("Fox")
	g.command("changelevel South")
	assert.Contains(t, fox.heard, "Hold Hill for two minutes to win.")

	g.capture(fox)
	g.run(2*unit.Minute - unit.Second)
	assert.Len(t, fox.units(), 3)
	assert.Equal(t, world.Playing, fox.World.Phase)
	g.run(2 * unit.Second)
	assert.Equal(t, fox.World.Me, fox.World.Winner)
}

func TestMapScriptIsFreshEachRoundAndHearsOfKills(t *testing.T) {
	g := withScripts(t, map[string]string{"maps/North.lua": `
		rounds = (rounds or 0) + 1
		function onTick() error("oops") end
		function onKill(killer, victim, profile)
			netpanzer.serversay(rounds .. " " .. profile)
			netpanzer.endround()
		end`})
	fox, owl := g.join("Fox"), g.join("Owl")
	g.command("changelevel North")
	fox.Attack(fox.units(), owl.units()[0])
	g.until("the end of the round", func() bool { return fox.World.Phase == world.RoundOver })
	assert.Contains(t, fox.heard, "1 Titan")
	assert.Equal(t, 1, fox.World.Player(fox.World.Winner).Kills)
	assert.Contains(t, g.log.String(), "maps/North.lua:3: oops")
}

func TestClosingTellsThePlayers(t *testing.T) {
	g := newGame(t)
	fox := g.try(g.dial("192.0.2.1"), client.Options{Name: "Fox", Spectate: true})
	require.NoError(t, g.Close())
	assert.ErrorContains(t, fox.Step(), "shut down")
}
