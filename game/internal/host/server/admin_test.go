package server_test

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/ban"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

func TestChatReachesWhomItShould(t *testing.T) {
	g := newGame(t, "server.motd=")
	fox, owl, ox := g.join("Fox"), g.join("Owl"), g.join("Ox")
	assert.Equal(t, "hello[2J", g.chat(fox, "hello\x1b[2J\r"))
	assert.Contains(t, g.chat(fox, strings.Repeat("x", 151)), "too long")

	fox.Ally(owl.World.Me, true)
	owl.Ally(fox.World.Me, true)
	fox.Say(wire.ToAllies, "flank")
	fox.Say(wire.FromServer, "forged")
	g.run(3 * unit.Second)
	assert.Equal(t, []string{"hello[2J", "flank"}, owl.heard)
	assert.Equal(t, []string{"hello[2J"}, ox.heard)
	assert.Len(t, receivedOfType[*wire.AllyUpdate](owl), 2)
	assert.Empty(t, receivedOfType[*wire.AllyUpdate](ox), "only the two learn of their pact")
}

func TestAdminLogin(t *testing.T) {
	g := newGame(t, "game.adminpass=open sesame", "server.motd=")
	fox, owl := g.join("Fox"), g.join("Owl")
	assert.Contains(t, g.chat(fox, "/kick 1"), "for admins")
	assert.Contains(t, g.chat(fox, "adminlogin open sesame"), "now an admin")
	assert.Equal(t, "game.fraglimit = 9", g.chat(fox, "/server game.fraglimit 9"))
	assert.Equal(t, 9, owl.World.Rules.FragLimit)
	assert.Equal(t, "game.gamepass = (hidden)", g.chat(fox, "/game.gamepass=sesame"))
	assert.Contains(t, g.chat(fox, "/player.name Oaf"), "not a setting of this console")

	for range 3 {
		assert.Equal(t, "Wrong password.", g.chat(owl, "/adminlogin sesame"))
	}
	assert.Contains(t, g.chat(owl, "/adminlogin open sesame"), "Too many")
	g.run(unit.Minute)
	assert.Contains(t, g.chat(owl, "/adminlogin open sesame"), "now an admin")
	g.chat(owl, "/adminlogout")
	assert.Contains(t, g.chat(owl, "/status"), "for admins")

	g.command(`game.adminpass ""`)
	assert.Contains(t, g.chat(fox, "/status"), "for admins")
	assert.Contains(t, g.chat(fox, "/adminlogin"), "no admin password")
	assert.NotContains(t, g.log.String(), "sesame")
}

func TestHostIsAnAdminThatCannotBeKicked(t *testing.T) {
	g := newGame(t, "game.gamepass=sesame")
	near, far := wire.Pipe()
	g.Accept(near)
	host := g.try(far, client.Options{Name: "Host"})
	assert.Equal(t, "the host cannot be kicked", g.chat(host, "/kick 0"))
}

func TestCommands(t *testing.T) {
	g := newGame(t, "server.motd=")
	fox, owl := g.join("Fox"), g.join("Owl Nest")
	for _, step := range [][2]string{
		{"status", "North, Objective, played for 0s, 2 of 8 slots taken"},
		{"listplayers", "   1 Owl Nest                     0      0      0        0 192.0.2.2:5000"},
		{"listmaps", "North, South, Broken"},
		{"listprofiles", "Titan"},
		{"basemode 2", "game.base_capture_mode = 2"},
		{"baselimit", "game.base_limit = 0"},
		{"forbidemultiip", "game.allowmultiip = false"},
		{"gamepass x", "(hidden)"},
		{"gamepass .", `game.gamepass = ""`},
		{"flagtimer 3", "game.changeflagtime = 3"},
		{"game.map South", "use \"changelevel NAME\""},
		{"game.mapcycle north, Sowth", `there is no map "Sowth"`},
		{"unitprofiles Titan, Tiger", `no round can start with it: no profile "Tiger"`},
		{"kick", "usage: kick PLAYER"},
		{"kick 256", "no player has"},
		{"countdown 21", "1 to 20"},
		{"unitspawnlist 5", `"5"`},
		{"destroyunits owl nest", "Owl Nest has lost all units."},
		{"say hello", ""},
		{"countdown 2 Go", ""},
		{"countdown", "running already"},
	} {
		assert.Contains(t, g.command(step[0]), step[1], step[0])
	}
	g.run(3 * unit.Second)
	assert.Equal(t, []string{"hello", "Go 2", "Go 1", "Go FIGHT!"}, fox.heard)
	assert.Equal(t, 3, fox.World.Setup.FlagTime)
	assert.Len(t, owl.units(), 5)

	g.command("kick 1")
	require.EqualError(t, owl.err, "kicked by an admin")
	assert.Equal(t, []string{"Fox"}, fox.names())
}

func TestMuteOutlastsARejoin(t *testing.T) {
	g := newGame(t)
	pest := g.try(g.dial("192.0.2.9"), client.Options{Name: "Pest"})
	g.command("mute Pest")
	require.NoError(t, pest.Close())
	pest = g.try(g.dial("192.0.2.9"), client.Options{Name: "Angel"})
	assert.Equal(t, "You are muted.", g.chat(pest, "hi"))
	g.command("unmute Angel")
	assert.Equal(t, "hi", g.chat(pest, "hi"))
}

func TestBanOutlastsARestart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bans.txt")
	start := func() *game {
		g := prepare(t)
		var err error
		g.options.Bans, err = ban.Read(userdir.Named(path))
		require.NoError(t, err)
		return g.start()
	}
	g := start()
	pest := g.join("Pest")
	assert.Equal(t, "192.0.2.1/32 is banned.", g.command("ban Pest"))
	require.ErrorContains(t, pest.err, "banned")

	g = start()
	require.ErrorContains(t, g.try(g.dial("192.0.2.1"), client.Options{}).err, "banned")
	assert.Equal(t, `192.0.2.1/32 # "Pest"`, g.command("listbans"))
	g.command("unban 192.0.2.1")
	require.NoError(t, g.try(g.dial("192.0.2.1"), client.Options{}).err)
}

func TestReloadKeepsWorkingSettingsOverBrokenOnes(t *testing.T) {
	g := prepare(t)
	fresh, fault := g.settings.Clone(), errors.New("line 3")
	fresh.Server.Motd = "new"
	g.options.Reload = func() (*settings.Settings, error) { return fresh, fault }
	g.start()
	assert.Equal(t, "nothing was reloaded: line 3", g.command("reload"))
	assert.NotEqual(t, "new", g.settings.Server.Motd)
	fault = nil
	g.command("reload")
	assert.Equal(t, []string{"new"}, g.join("Fox").heard)
}

func TestScriptAddsCommands(t *testing.T) {
	g := withScripts(t, map[string]string{"scripts/servercommands.lua": `ServerCommands = {
		who_help = "Name the first player",
		who = function(_, slot) netpanzer.serversayto(slot, netpanzer.listplayers()[1].name) end,
		boot = function(slot) netpanzer.kick(slot) end,
	}`})
	fox := g.join("Fox")
	assert.Equal(t, "who: Name the first player", g.command("help who"))
	assert.Equal(t, "Fox", g.command("who"))
	assert.Equal(t, "scripts/servercommands.lua:4: nobody is in slot 5", g.command("boot 5"))
	g.command("boot 0")
	assert.Error(t, fox.err)
}

func TestEveryCommandOfNetPanzersScriptIsBuiltIn(t *testing.T) {
	g := prepare(t)
	g.options.Data = gametest.NetPanzer(t)
	g.options.Map = "Two clans"
	assert.Equal(t, newGame(t).command("listcommands"), g.start().command("listcommands"))
	assert.NotContains(t, g.log.String(), "script failed")
}

func TestIdleAndLowScoreKicksWarnFirst(t *testing.T) {
	g := newGame(t, "game.autokicktime=1", "server.motd=")
	idle, busy := g.join("Idle"), g.join("Busy")
	g.run(50 * unit.Second)
	assert.Contains(t, idle.heard[0], "still there")
	busy.Stop(busy.units())
	g.run(12 * unit.Second)
	require.ErrorContains(t, idle.err, "1 min without playing")
	require.NoError(t, busy.err)

	g = newGame(t, "game.lowscorelimit=-1", "game.gametype=timelimit", "server.motd=")
	weak, strong := g.join("Weak"), g.join("Strong")
	for _, id := range weak.units() {
		weak.conn.Send(&wire.Order{Unit: id, Command: rules.CommandHalt})
	}
	strong.AttackMove(strong.units(), weak.World.Unit(weak.units()[0]).Tile)
	g.until("the kick", func() bool { return weak.err != nil })
	require.ErrorContains(t, weak.err, "at -1 points")
	assert.Contains(t, weak.heard[0], "Take care")
}

func TestScriptCannotKickTheHost(t *testing.T) {
	g := withScripts(t, map[string]string{"scripts/servercommands.lua": `ServerCommands = {boot = netpanzer.kick}`})
	near, far := wire.Pipe()
	g.Accept(near)
	host := g.try(far, client.Options{Name: "Host"})
	assert.Contains(t, g.command("boot 0"), "the host cannot be kicked")
	assert.NoError(t, host.err)
}

func TestNoMistypedLoginGivesThePasswordAway(t *testing.T) {
	g := newGame(t, "game.adminpass=sesame", "server.motd=")
	fox, owl := g.join("Fox"), g.join("Owl")
	for _, line := range []string{`\server adminlogin sesame`, "server  adminlogin  sesame", "?SERVER\u00a0AdminLogin\u00a0sesame"} {
		assert.Contains(t, g.chat(fox, line), "now an admin", line)
		assert.Contains(t, g.chat(fox, "it is Sesame, you know"), "not sent")
		g.chat(fox, "/adminlogout")
	}
	for _, line := range []string{
		"7server adminlogin sesam", "sever adminlgoin sesam", "admin login sesam", "adminlogin\tsesam", "adminlogin=sesam",
		"gg/server adminlogin sesam", "server game.adminpass sesam2", `\server gamepass sesam`,
		"/server adminloginsesame", "/sesame",
	} {
		g.chat(fox, line)
	}
	assert.Empty(t, owl.heard)
	assert.NotContains(t, strings.ToLower(g.log.String()), "sesam")

	harmless := []string{`\o/`, "server is slow", "is an admin here?", "how do I adminlogin?", "sesame"} // the last is a guess, and must fare as a wrong one
	for _, line := range harmless {
		g.chat(fox, line)
	}
	assert.Equal(t, harmless, owl.heard)
}

func TestChangingThePasswordBackRestoresNoLogin(t *testing.T) {
	g := newGame(t, "game.adminpass=old")
	fox := g.join("Fox")
	for name, change := range map[string]func(string){
		"at the console, within one tick": func(word string) {
			require.NoError(t, g.Console().Run(console.Caller{Print: func(string) {}}, "game.adminpass "+word))
		},
		"as scripts do": func(word string) { g.settings.Game.AdminPass = word; g.run(1) },
	} {
		require.Contains(t, g.chat(fox, "/adminlogin old"), "now an admin")
		change("new")
		change("old")
		assert.Contains(t, g.chat(fox, "/status"), "for admins", name)
	}
}

func TestBanOfAPlayerNamedLikeAnAddress(t *testing.T) {
	g := newGame(t)
	pest, fox := g.join("192.0.2.2"), g.join("Fox")
	assert.Equal(t, "192.0.2.1/32 is banned.", g.command("ban 192.0.2.2"))
	require.ErrorContains(t, pest.err, "banned")
	require.NoError(t, fox.err)
	assert.Equal(t, "192.0.2.2/32 is banned.", g.command("ban 192.0.2.2"))
}

func TestReloadSaysWhatChangedAndWhatWillNotWork(t *testing.T) {
	g := prepare(t, "game.gamepass=sesame")
	fresh, fault := g.settings.Clone(), server.ErrNoConfig
	require.NoError(t, fresh.Assign("game.gamepass=", "game.adminpass=sesame", "game.mapcycle=East,North,West", "game.unit_profiles=Tiger"))
	g.options.Reload = func() (*settings.Settings, error) { return fresh, fault }
	g.start()
	assert.Equal(t, "the settings were not reloaded, only bans and scripts: missing or empty", g.command("reload"))
	assert.Equal(t, "sesame", g.settings.Game.GamePass)

	fault = nil
	assert.Equal(t, `game.mapcycle = "East, North, West"
game.unit_profiles = "Tiger"
game.adminpass = (hidden)
game.gamepass = ""
Warning: game.mapcycle names a map that will be skipped: there is no map "East"
Warning: game.mapcycle names a map that will be skipped: there is no map "West"
Warning: game.unit_profiles will be passed over: no round can start with it: no profile "Tiger": file does not exist
Reloaded.`, g.command("reload"))
	assert.Equal(t, 3, strings.Count(g.log.String(), "level=WARN"))
	assert.NotContains(t, g.log.String(), "sesame")
}

func TestOnlyOurClientsAreToldWhichLinesEverybodyHears(t *testing.T) {
	g := newGame(t, "server.motd=private")
	ours, theirs := g.join("Fox"), g.try(netPanzer{g.dial("192.0.2.9")}, client.Options{Name: "Owl"})
	g.command("say public")
	private := &wire.Chat{Scope: wire.FromServer, Player: rules.Nobody, Text: "private"}
	for p, mark := range map[*player]rules.PlayerID{ours: wire.Everybody, theirs: rules.Nobody} {
		assert.Equal(t, []*wire.Chat{private, {Scope: wire.FromServer, Player: mark, Text: "public"}}, receivedOfType[*wire.Chat](p))
	}
}
