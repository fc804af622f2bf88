package prompt

import (
	"io/fs"
	"log/slog"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

// rig is a player named Fox at the prompt of a game.
type rig struct {
	*Prompt
	t      *testing.T
	config *settings.Config
	server *server.Server
	rules  *settings.Game
	player *client.Client
	quit   bool
}

// fromAfar makes the server take a connection in memory for a stranger's.
type fromAfar struct{ wire.Conn }

func (fromAfar) Address() string { return "192.0.2.1:5000" }

func newRig(t *testing.T, hosting bool, scripts fs.FS) *rig {
	t.Helper()
	set, chosen := gametest.Builtin(t), settings.Defaults()
	chosen.Game.AdminPass = "sesame"
	r := &rig{t: t, rules: &chosen.Game}
	var err error
	r.config, err = settings.LoadConfig(userdir.OnDisk(t.TempDir()).Config("client.cfg"))
	require.NoError(t, err)
	r.server, err = server.New(server.Options{Settings: chosen, Data: set})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, r.server.Close()) })

	near, far := wire.Pipe()
	r.player = client.Join(near, client.Options{Name: "Fox", Levels: set.Level})
	game := Game{Client: r.player, Scripts: scripts, Log: slog.New(slog.DiscardHandler), Quit: func() { r.quit = true }}
	if hosting {
		game.Host = r.server.Console
	} else {
		far = fromAfar{far}
	}
	r.server.Accept(far)
	r.Prompt = InGame(r.config, game)
	r.enter("")
	return r
}

// enter types a line, plays on for some seconds, and returns what the transcript has gained.
func (r *rig) enter(line string) string {
	r.t.Helper()
	before := len(r.Transcript())
	r.Enter(line)
	for range 8 * unit.Second {
		r.server.Step()
		require.NoError(r.t, r.player.Step())
		r.Tick()
	}
	return strings.Join(r.Transcript()[before:], "\n")
}

func TestChatCommandsWorkWithoutAScript(t *testing.T) {
	r := newRig(t, false, fstest.MapFS{})
	assert.Equal(t, "> /say hello\nFox: hello", r.enter("/say hello"))
	assert.Contains(t, r.enter("teamsay psst"), "Fox: psst")
	assert.Contains(t, r.enter("countdown 2 Ready"), "Fox: Ready 2\nFox: Ready 1\nFox: Ready Go!")
	assert.Contains(t, r.enter("countdown 99"), "1 to 20 seconds")
	assert.Contains(t, r.enter("say "+strings.Repeat("x", 200)), "not sent")
	assert.Contains(t, r.enter("sya hello"), "did you mean say?")
}

func TestNetPanzersScriptRunsUnchanged(t *testing.T) {
	r := newRig(t, false, gametest.NetPanzer(t))
	assert.Equal(t, 6, strings.Count(r.enter("say omg"), "Fox: "), "the banner has six lines")
	assert.Contains(t, r.enter("countdown 2"), "Fox: Countdown... FIGHT!!!!")
	assert.Contains(t, r.enter("test"), "* the thing is: Manta")
	r.enter("quit")
	assert.True(t, r.quit)
}

func TestABrokenScriptIsNamedAndTheCommandsRemain(t *testing.T) {
	r := newRig(t, false, fstest.MapFS{"scripts/usercommands.lua": {Data: []byte("\nUserCommands = {{")}})
	assert.Contains(t, strings.Join(r.Transcript(), "\n"), "usercommands.lua")
	assert.Contains(t, r.enter("say still here"), "Fox: still here")
}

func TestARemoteServerObeysAfterALogin(t *testing.T) {
	r := newRig(t, false, fstest.MapFS{})
	assert.Contains(t, r.enter("game.fraglimit 50"), "Server: Server commands are for admins")
	answer := r.enter("server adminlogin sesame")
	assert.Contains(t, answer, "You are now an admin")
	assert.NotContains(t, answer, "sesame")

	r.enter("set game.fraglimit 50")
	assert.Equal(t, 50, r.rules.FragLimit)
	assert.NotEqual(t, 50, r.config.Settings.Game.FragLimit)
}

func TestTheHostHasTheServersCommandsAndSettings(t *testing.T) {
	r := newRig(t, true, fstest.MapFS{})
	assert.Regexp(t, "kick.*(?s:.*)teamsay", r.enter("listcommands"))
	assert.Contains(t, r.enter("listplayers"), "Fox")
	assert.Contains(t, r.enter("server say hear me"), "Server: hear me")
	r.enter("game.timelimit = 7")
	assert.Equal(t, 7, r.rules.TimeLimit)
	assert.NotContains(t, r.enter("game.gamepass swordfish"), "swordfish")

	assert.Equal(t, "changelevel Twin Bridges", r.Complete("changelevel tw"))
	assert.Equal(t, "game.fraglimit ", r.Complete("game.fr"))
	assert.Equal(t, "sound.", r.Complete("sou"))
}

func TestSettingsOfTheWindowAreSaved(t *testing.T) {
	r := newRig(t, true, fstest.MapFS{})
	r.enter("interface.scrollrate 2000")
	New(r.config).Enter("game.fraglimit 20")
	saved, err := settings.LoadConfig(r.config.File)
	require.NoError(t, err)
	assert.Equal(t, 2000, saved.Settings.Interface.ScrollRate)
	assert.Equal(t, 20, saved.Settings.Game.FragLimit, "the menus' prompt has the settings of games to come")
}
