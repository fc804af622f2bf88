package server_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/unit"
)

// joinAsHost adds the player at the server's own window.
func (g *game) joinAsHost() *player {
	g.tb.Helper()
	near, far := wire.Pipe()
	g.Accept(near)
	return g.try(far, client.Options{Name: "Host"})
}

func TestEverybodyHearsTheBriefingOnce(t *testing.T) {
	g := withScripts(t, map[string]string{"maps/North.lua": `
		function onRoundStart()
			netpanzer.serversay("Take the hill.")
			netpanzer.serversayto(0, "You lead.")
		end
		function onTick(tick) if tick == 1 then netpanzer.serversay("Old news.") end end`}, "server.motd=")
	g.run(unit.Second)
	host := g.joinAsHost()
	guest := g.try(netPanzer{g.dial("192.0.2.9")}, client.Options{Name: "Guest"})
	assert.Equal(t, []string{"Take the hill.", "You lead."}, host.heard)
	assert.Equal(t, []string{"Take the hill."}, guest.heard)
	assert.Equal(t, wire.Everybody, receivedOfType[*wire.Chat](host)[0].Player, "so that a replay keeps it")

	host.heard = nil
	g.command("changelevel North")
	g.until("the next briefing", func() bool { return len(receivedOfType[*wire.RoundStart](host)) > 0 })
	g.run(unit.Second)
	assert.Equal(t, []string{"Take the hill.", "You lead.", "Old news."}, host.heard[len(host.heard)-3:])

	g.command("changelevel South")
	g.until("the next round", func() bool { return len(receivedOfType[*wire.RoundStart](host)) > 1 })
	assert.Empty(t, g.join("Late").heard)
}

func TestOnlyTheHostSeesAScriptsErrors(t *testing.T) {
	for name, test := range map[string]struct{ path, source string }{
		"on loading":    {"maps/North.lua", `error("oops")`},
		"at the start":  {"maps/North.lua", `function onRoundStart() error("oops") end`},
		"later":         {"maps/North.lua", `function onTick(tick) assert(tick < 200, "oops") end`},
		"of the server": {"scripts/servercommands.lua", `error("oops")`},
	} {
		g := withScripts(t, map[string]string{test.path: test.source}, "server.motd=")
		host, guest := g.joinAsHost(), g.join("Guest")
		g.run(5 * unit.Second)
		assert.Equal(t, []string{"Script error: " + test.path + ":1: oops"}, host.heard, name)
		assert.Empty(t, guest.heard, name)
	}
}
