package script_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/script"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/palette"
)

// host notes down what scripts ask of it.
type host struct {
	calls  []string
	shown  []string
	logged bytes.Buffer
}

func (h *host) note(format string, args ...any) {
	h.calls = append(h.calls, fmt.Sprintf(format, args...))
}

func (h *host) take() string {
	defer func() { h.calls = nil }()
	return strings.Join(h.calls, "|")
}

func (h *host) log() *slog.Logger                      { return slog.New(slog.NewTextHandler(&h.logged, nil)) }
func (h *host) Say(text string)                        { h.note("say %s", text) }
func (h *host) TeamSay(text string)                    { h.note("team %s", text) }
func (h *host) Show(text string)                       { h.note("%s", text) }
func (h *host) SayTo(slot rules.PlayerID, text string) { h.note("to %d %s", slot, text) }
func (h *host) ShowHost(text string)                   { h.shown = append(h.shown, text) }
func (h *host) Quit()                                  { h.note("quit") }
func (h *host) SyncFlagTimer()                         { h.note("flag timer") }
func (h *host) Maps() []string                         { return []string{"Wall", "Duell"} }
func (h *host) Profiles() []string                     { return []string{"Manta"} }
func (h *host) ChangeMap(name string) error            { return errors.New("no map " + name) }
func (h *host) Kick(slot rules.PlayerID) error         { h.note("kick %d", slot); return nil }
func (h *host) DestroyUnits(slot rules.PlayerID) error { h.note("destroy %d", slot); return nil }
func (h *host) End(winner rules.PlayerID) error        { h.note("end %d", winner); return nil }
func (h *host) Outposts() []script.Outpost {
	return []script.Outpost{{Name: "Hill", Tile: terrain.Tile{X: 4, Y: 5}}}
}

func (h *host) Players() []script.Player {
	return []script.Player{{Slot: 1, Name: `")error("%s`, Address: "127.0.0.1:9"}}
}

func (h *host) Spawn(slot rules.PlayerID, profile string, near terrain.Tile) (bool, error) {
	h.note("spawn %d %s %v", slot, profile, near)
	return true, nil
}

func shipped(t *testing.T) fs.FS {
	t.Helper()
	return gametest.NetPanzer(t)
}

func session(t *testing.T, h *host, commands *script.Commands, steps [][2]string) {
	t.Helper()
	byName := map[string]console.Command{}
	for _, command := range commands.List() {
		byName[command.Name] = command
	}
	for _, step := range steps {
		name, args := console.SplitWord(step[0])
		if err := byName[name].Run(console.Caller{Slot: rules.Nobody, Print: h.Show}, args); err != nil {
			h.Show(err.Error())
		}
		assert.Contains(t, h.take(), step[1], step[0])
	}
}

func TestShippedServerCommands(t *testing.T) {
	h, settings := new(host), settings.Defaults()
	commands, err := script.LoadServerCommands(shipped(t), settings, h, h.log())
	require.NoError(t, err)
	session(t, h, commands, [][2]string{
		{"say 100%", "say 100%"},
		{"listplayers", `1 - ")error("%s ip: 127.0.0.1:9`},
		{"listmaps", "Wall,Duell"},
		{"listprofiles", "Manta"},
		{"listcommands", "forbidemultiip"},
		{"help kick", "kick: Kicks"},
		{"kick 3", "kick 3"},
		{"kick owl", "scripts/servercommands.lua:55: bad argument #1"},
		{"destroyunits 2", "destroy 2"},
		{"map Atlantis", "no map Atlantis"},
		{"autokick 7", "set to 7"},
		{"autokick soon", "game.autokicktime must be 0 to"},
		{"basemode 2", "2- Full base capture"},
		{"disablebases", "#Bases disabled"},
		{"unitspawnlist 2,3", "set to: 2, 3"},
		{"flagtimer 4", "flag timer"},
		{"countdown 2 Go", "say Go 2"},
	})
	assert.Equal(t, 7, settings.Game.AutoKickTime)
	assert.False(t, settings.Game.EnableBases)

	for range 200 {
		commands.Advance(20 * time.Millisecond)
	}
	assert.Equal(t, "say Go 1|say Go FIGHT!!!!", h.take())
	assert.Empty(t, h.logged.String())
}

func TestShippedUserCommands(t *testing.T) {
	h := new(host)
	commands, err := script.LoadUserCommands(shipped(t), settings.Defaults(), h, h.log())
	require.NoError(t, err)
	session(t, h, commands, [][2]string{
		{"say omg", "say  ####  #    #  ####|"},
		{"teamsay left", "team left"},
		{"server kick 1", "say /kick 1"},
		{"test", "* the thing is: Manta, Panther1"},
		{"countdown 3 " + strings.Repeat("x", 140), "xxx 3"},
		{"quit", "quit"},
	})
}

func TestShippedDumpEnumeratesEverySetting(t *testing.T) {
	initialize, err := fs.ReadFile(shipped(t), "scripts/initialize.lua")
	require.NoError(t, err)
	h := new(host)
	_, err = script.LoadUserCommands(fstest.MapFS{
		"scripts/initialize.lua":   {Data: initialize},
		"scripts/usercommands.lua": {Data: []byte("netpanzer.say('\\n' .. config.dump(config) .. '\\n')")},
	}, settings.Defaults(), h, h.log())
	require.NoError(t, err)
	dump := h.take()
	for _, setting := range settings.Defaults().All() {
		assert.Contains(t, dump, "\n"+setting.String()+"\n")
	}
}

func TestColors(t *testing.T) {
	var p palette.Palette
	for i := range p {
		p[i] = palette.RGB{R: uint8(i & 7 * 36), G: uint8(i >> 3 & 7 * 36), B: uint8(i >> 6 * 85)}
	}
	named, err := script.Colors(fstest.MapFS{"scripts/initcolors.lua": {Data: []byte("red = rgb(0, 255, 0) unitAqua = red")}}, &p)
	require.NoError(t, err)
	want := p.Named()
	want.Red, want.UnitAqua = want.Green, want.Green
	assert.Equal(t, want, named)

	named, err = script.Colors(shipped(t), &p)
	require.NoError(t, err)
	assert.Equal(t, p.Named(), named)
}

func TestEverythingWorksWithoutScripts(t *testing.T) {
	h := new(host)
	commands, err := script.LoadServerCommands(fstest.MapFS{}, settings.Defaults(), h, h.log())
	require.NoError(t, err)
	assert.Empty(t, commands.List())
	commands.Advance(time.Second)

	level, err := script.LoadMapScript(fstest.MapFS{}, "Wall", settings.Defaults(), h, 1, h.log())
	require.NoError(t, err)
	level.Tick(1)
	assert.Empty(t, h.logged.String())
}

func loadLevel(h *host, source string) (*script.MapScript, error) {
	settings := settings.Defaults()
	settings.Game.AdminPass = "sesame"
	return script.LoadMapScript(fstest.MapFS{"maps/Wall.lua": {Data: []byte(source)}}, "Wall", settings, h, 1, h.log())
}

func TestExampleMapScript(t *testing.T) {
	source, err := os.ReadFile("../../../../docs/examples/king-of-the-hill.lua")
	require.NoError(t, err)
	h := new(host)
	level, err := loadLevel(h, string(source))
	require.NoError(t, err)

	level.RoundStarted()
	level.Captured(1, h.Outposts()[0])
	for tick := range unit.Tick(6000) {
		level.Tick(tick)
		if tick == 100 {
			level.Killed(rules.Nobody, 1, "Manta")
		}
	}
	assert.Equal(t, "say Hold Hill for two minutes to win.|spawn 1 Titan {4 5}", h.take())
	for tick := range unit.Tick(50) {
		level.Tick(tick)
	}
	assert.Equal(t, "end 1", h.take())
}

func TestFailingHookIsNamedOnceAndOthersGoOn(t *testing.T) {
	for body, want := range map[string]string{
		`error("100%s")`:    "100%s",
		"while true do end": "ran for too long",
		"while true do pcall(function() while true do end end) end": "ran for too long",
		`while true do netpanzer.listplayers() end`:                 "ran for too long",
		`local s = "x" while true do s = s .. s end`:                "string longer than 16 KiB",
		`local s = ("x"):rep(1e10)`:                                 "string longer than 16 KiB",
		`("a"):rep(9999):find(".-.-.-b")`:                           "ran for too long",
		"local function f() return 1 + f() end f()":                 "stack overflow",
		`io.open("x")`:             "non-table",
		`os.exit()`:                "non-table",
		`dofile("x")`:              "non-function",
		`require("os")`:            "non-function",
		`config.game.maxunits = 1`: "cannot change settings",
		`error(tostring(config.game.adminpass) .. netpanzer.listplayers()[1].ip .. ".")`: "nil.",
	} {
		h := new(host)
		level, err := loadLevel(h, "\ufefffunction onKill() netpanzer.say('alive') end\r\nfunction onTick() "+body+" end")
		require.NoError(t, err, body)
		level.Tick(1)
		level.Tick(2)
		level.Killed(0, 1, "Manta")
		assert.Equal(t, 1, strings.Count(h.logged.String(), "maps/Wall.lua:2:"), h.logged.String())
		assert.Contains(t, h.logged.String(), want, body)
		require.Len(t, h.shown, 1, body)
		assert.Contains(t, h.shown[0], want, body)
		assert.Equal(t, "say alive", h.take(), body)
	}
}

func TestSyntaxErrorNamesFileAndLine(t *testing.T) {
	_, err := loadLevel(new(host), "x = 1\nx = = 2")
	assert.ErrorContains(t, err, "maps/Wall.lua:2:")
}

func TestAScriptThatFailsToLoadHasNoHooks(t *testing.T) {
	h := new(host)
	level, err := loadLevel(h, "function onTick() netpanzer.say('alive') end\nerror('oops')")
	require.Error(t, err)
	level.Tick(1)
	assert.Empty(t, h.take())
	assert.Equal(t, []string{"Script error: maps/Wall.lua:2: oops"}, level.Faults())
}

func TestNoNumberWrapsIntoASlot(t *testing.T) {
	for _, slot := range []string{"256", "257", "-1", "-255", "2^32 + 1", "2^64", "0/0", "1/0", "'513'"} {
		h := new(host)
		_, err := loadLevel(h, "local slot = "+slot+`
			assert(not pcall(netpanzer.destroyplayerunits, slot) and not pcall(netpanzer.endround, slot))
			netpanzer.serversayto(slot, "psst")
			netpanzer.spawnunit(slot, "Manta", 1, 2)`)
		require.NoError(t, err, slot)
		assert.Equal(t, "spawn 255 Manta {1 2}", h.take(), slot)
	}
}

func TestOutputPassesAQuietLog(t *testing.T) {
	h := new(host)
	files := fstest.MapFS{"maps/Wall.lua": {Data: []byte("print(0.1 + 0.2, nil) netpanzer.serversay(1e15)")}}
	quiet := slog.New(slog.NewTextHandler(&h.logged, &slog.HandlerOptions{Level: slog.LevelWarn}))
	_, err := script.LoadMapScript(files, "Wall", settings.Defaults(), h, 1, quiet)
	require.NoError(t, err)
	assert.Contains(t, h.logged.String(), `at=maps/Wall.lua:1: text="0.3 nil"`)
	assert.Contains(t, h.logged.String(), `text=1e+15`)
}

func TestRandomNumbersRepeat(t *testing.T) {
	var h host
	for range 2 {
		_, err := loadLevel(&h, "netpanzer.say(math.random(1e9) .. ' ' .. math.random() .. ' ' .. math.random(7, 7))")
		require.NoError(t, err)
	}
	assert.Equal(t, h.calls[0], h.calls[1])
	assert.True(t, strings.HasSuffix(h.calls[0], " 7"))
}
