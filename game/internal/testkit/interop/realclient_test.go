package interop

import (
	"image"
	"net"
	"net/netip"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
	"github.com/panzer8/panzer8/game/internal/testkit/standin"
	"github.com/panzer8/panzer8/game/internal/testkit/xvfbtest"
	"github.com/panzer8/panzer8/game/unit"
)

// ourGame is our server on the loopback interface, with one of our clients as its host.
type ourGame struct {
	*clock
	match   *match.Match
	address netip.AddrPort
	host    *client.Client
}

func startOurGame(t *testing.T, assignments ...string) *ourGame {
	t.Helper()
	return openOurGame(t, server.Options{}, assignments...)
}

func openOurGame(t *testing.T, options server.Options, assignments ...string) *ourGame {
	t.Helper()
	settings := settings.Defaults()
	settings.Server.BindAddress, settings.Server.Port, settings.Server.MasterServers = "127.0.0.1", 0, nil
	settings.Server.ResultTime = 3
	require.NoError(t, settings.Assign(assignments...))
	set := gametest.NetPanzer(t)
	options.Settings, options.Map, options.Seed = settings, "Duell", 1
	m, err := match.New(set, options)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, m.Close()) })
	g := &ourGame{clock: newClock(t, m.Step), match: m}
	g.address, err = m.Server.Listen()
	require.NoError(t, err)
	g.host = m.Join(client.Options{Name: "Host", Flag: match.BotFlag(set, 0)})
	g.until("the host has joined", func() bool { return g.host.World.Phase == world.Playing })
	return g
}

// guest is the slot of the second to join.
const guest rules.PlayerID = 1

func (g *ourGame) command(line string) {
	g.t.Helper()
	require.NoError(g.t, g.match.Server.Console().Run(console.Caller{Slot: rules.Nobody, Print: func(string) {}}, line))
}

func (g *ourGame) guestHasTanks() bool { return len(unitsOf(g.host.World, guest)) == 10 }

func realBotJoins(t *testing.T) {
	t.Helper()
	g := startOurGame(t)
	w := g.host.World
	runHeadless(t, privateHome(t, "bot.cfg", `player.name = "Realbot"`), "-b", g.address.String())
	g.until("the bot has tanks", g.guestHasTanks)
	assert.Contains(t, w.Player(guest).Name, "Realbot")

	g.command("changelevel Cramped")
	g.until("it has tanks on the next map", func() bool { return w.Level.Name == "Cramped" && g.guestHasTanks() })
}

// realPlayer works NetPanzer's window, and judges the result by what our server hears.
type realPlayer struct {
	*ourGame
	display *xvfbtest.Display
}

func realClientPlays(t *testing.T) {
	t.Helper()
	lobby := openOurGame(t, server.Options{Lobby: true}, "game.rules=0.9", "game.gametype=4", "game.units_styles=original,tiger")
	p := realPlayer{ourGame: lobby, display: xvfbtest.Start(t, 800, 600)}
	w := p.host.World
	home := privateHome(t, "client.cfg", `player.name = "Real"`, "video.fullscreen = false", "sound.enable = false")
	p.display.RunAt(home, findNetPanzer(t), "-c", p.address.String(), noMasters)
	p.until("the client has joined", func() bool { return w.Player(guest).Status == wire.ChoosingFlag })
	p.display.AwaitWindow("[Nn]et[Pp]anzer")

	hasFlag := func() bool { return w.Player(guest).Status == wire.Playing }
	p.retry("it picks a flag in the lobby", hasFlag, func() { p.click(image.Pt(400-226, 300-200)) })
	require.NoError(t, p.match.Server.Start(console.Caller{Print: func(string) {}}))
	p.until("it gets tanks", p.guestHasTanks)
	assert.NotZero(t, w.Player(guest).Flag)
	socket, err := net.Dial("tcp", p.address.String())
	require.NoError(t, err)
	defer socket.Close()
	standIn := standin.Join(socket, "Stand-in", 1)
	p.steps = append(p.steps, standIn.Fault)
	p.until("a client of 1128 plays too", func() bool { return len(unitsOf(w, guest+1)) > 0 })
	p.host.Say(wire.ToAll, "Hello from panzer8")
	p.drive()

	p.command("map Cramped")
	p.until("the round is over", func() bool { return w.Phase == world.RoundOver })
	p.pass(unit.Second)
	p.photograph("round-over")
	p.until("it has tanks on the next map", func() bool { return w.Level.Name == "Cramped" && p.guestHasTanks() })
	p.drive()
	assert.Equal(t, 1, standIn.Heard(8, 1), "the stand-in has begun the next round too")
}

// drive selects the tanks in the middle of the window and sends them away, until one has gone some tiles.
func (p realPlayer) drive() {
	w := p.host.World
	before, tries := w.Clone(), 0
	hasDriven := func(id unit.ID) bool {
		return before.Unit(id) != nil && w.Unit(id).Tile.Steps(before.Unit(id).Tile) >= 4
	}
	goals := []image.Point{{700, 150}, {700, 480}, {100, 150}, {400, 60}} // some may be blocked
	p.retry("it drives on "+w.Level.Name, func() bool { return slices.ContainsFunc(unitsOf(w, guest), hasDriven) }, func() {
		p.drag(image.Pt(220, 130), image.Pt(600, 500))
		p.click(goals[tries%len(goals)])
		tries++
	})
	p.photograph(w.Level.Name)
}

// retry acts every few seconds until something happens, since nothing tells when NetPanzer is ready for input.
func (p realPlayer) retry(what string, done func() bool, act func()) {
	p.t.Helper()
	w, next := p.host.World, unit.Tick(0)
	p.until(what, func() bool {
		if !done() && w.Tick >= next {
			act()
			next = w.Tick + 3*unit.Second
		}
		return done()
	})
}

func (p realPlayer) click(at image.Point) { p.drag(at, at) }

// drag lingers over each step, because NetPanzer looks at the mouse once a frame.
func (p realPlayer) drag(from, to image.Point) {
	for _, step := range []func(){
		func() { p.display.Move(from) }, func() { p.display.Xdotool("mousedown", "1") },
		func() { p.display.Move(to) }, func() { p.display.Xdotool("mouseup", "1") },
	} {
		step()
		p.pass(2 * unit.Tenth)
	}
}

// photograph keeps NetPanzer's picture for a person to look at, if KEEP_PICTURES is set.
func (p realPlayer) photograph(name string) {
	if os.Getenv("KEEP_PICTURES") != "" {
		p.t.Log(pictest.Keep(p.t, name, p.display.Screenshot()))
	}
}
