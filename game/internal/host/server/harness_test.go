package server_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// plains is a data set of open maps with one outpost. The map Broken has no spawn point.
type plains struct{ fstest.MapFS }

func (plains) MapNames() []string     { return []string{"North", "South", "Broken"} }
func (plains) ProfileNames() []string { return []string{"Titan"} }

func (plains) Profile(name string) (unit.Profile, error) {
	if name != "Titan" {
		return unit.Profile{}, fmt.Errorf("no profile %q: %w", name, fs.ErrNotExist)
	}
	return unit.Profile{
		Name: name, HitPoints: 10, Damage: 10, Reload: 5, BuildTime: 5, Range: 6, GuardRange: 6,
		SpeedRate: 20, SpeedFactor: 8, BoxSize: 40,
		Weapon: unit.Shell, Portrait: "p.bmp", Hull: "h.pak", HullShadow: "h.pak", Turret: "t.pak", TurretShadow: "t.pak",
	}, nil
}

func (plains) Level(name string) (*terrain.Level, error) {
	level := &terrain.Level{
		Name:     name,
		Ground:   terrain.NewGround(96, 96, func(terrain.Tile) terrain.Class { return 0 }),
		Outposts: []terrain.Outpost{{Name: "Hill", Location: terrain.Tile{X: 40, Y: 40}}},
	}
	switch name {
	case "North", "South":
		level.Spawns = []terrain.Tile{{X: 10, Y: 10}, {X: 85, Y: 85}, {X: 10, Y: 85}, {X: 85, Y: 10}}
	case "Broken":
	default:
		return nil, fmt.Errorf("no map %q: %w", name, fs.ErrNotExist)
	}
	return level, nil
}

func (plains) ProfileWarnings(string) []string { return nil }
func (plains) Edition() data.Edition           { return data.Edition08 }
func (plains) UnitStyles() []string            { return []string{"original", "Tiger", "homemade"} }

// game is a server and its clients, stepped together.
type game struct {
	*server.Server
	tb       testing.TB
	options  server.Options
	settings *settings.Settings
	log      logBook
	clients  []*player
	pace     time.Duration // between steps, once sockets are in play
}

type logBook struct {
	sync.Mutex
	text bytes.Buffer
}

func (l *logBook) Write(line []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.text.Write(line)
}

func (l *logBook) String() string {
	l.Lock()
	defer l.Unlock()
	return l.text.String()
}

// prepare returns a game whose options can still be changed.
func prepare(tb testing.TB, assignments ...string) *game {
	tb.Helper()
	g := &game{tb: tb, settings: settings.Defaults()}
	require.NoError(tb, g.settings.Assign("game.unit_profiles=Titan", "game.unit_spawnlist=2", "game.powerups=off",
		"game.mapcycle=North,South",
		"server.bindaddress=127.0.0.1", "server.port=0", "server.masterservers="))
	require.NoError(tb, g.settings.Assign(assignments...))
	g.options = server.Options{
		Settings: g.settings, Data: plains{},
		Log: slog.New(slog.NewTextHandler(&g.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
		NewBot: func(difficulty rules.Difficulty, conn wire.Conn) error {
			g.connect(conn, client.Options{Name: difficulty.String()})
			return nil
		},
	}
	return g
}

func (g *game) start() *game {
	var err error
	g.Server, err = server.New(g.options)
	require.NoError(g.tb, err)
	g.tb.Cleanup(func() { require.NoError(g.tb, g.Close()) })
	return g
}

func newGame(tb testing.TB, settings ...string) *game {
	tb.Helper()
	return prepare(tb, settings...).start()
}

func (g *game) run(ticks unit.Tick) {
	for range ticks {
		g.Step()
		for _, p := range g.clients {
			p.step()
		}
		time.Sleep(g.pace)
	}
}

func (g *game) until(what string, done func() bool) {
	g.tb.Helper()
	for ticks := unit.Tick(0); !done(); ticks++ {
		if ticks > 2*unit.Minute {
			require.FailNow(g.tb, "never happened: "+what, g.log.String())
		}
		g.run(1)
	}
}

// command types a line at the server's console, and returns the answer.
func (g *game) command(line string) string {
	var answer []string
	caller := console.Caller{Slot: rules.Nobody, Print: func(line string) { answer = append(answer, line) }}
	if err := g.Console().Run(caller, line); err != nil {
		caller.Print(err.Error())
	}
	g.run(3)
	return strings.Join(answer, "\n")
}

// player is a client, with its raw connection and all that it has heard.
type player struct {
	*client.Client
	conn     wire.Conn
	err      error
	heard    []string
	received []wire.Message
}

func (p *player) step() {
	if p.err != nil {
		return
	}
	p.err = p.Step()
	for _, event := range p.World.Events {
		if event.Kind == world.Said {
			p.heard = append(p.heard, event.Text)
		}
	}
}

func (p *player) units() []unit.ID {
	var ids []unit.ID
	for _, u := range p.World.Units {
		if u.Owner == p.World.Me && u.Alive() {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

func (p *player) names() []string {
	var names []string
	for _, other := range p.World.Players {
		if other.Status.Present() {
			names = append(names, other.Name)
		}
	}
	return names
}

func (g *game) connect(conn wire.Conn, options client.Options) *player {
	p := &player{conn: conn}
	options.Levels = g.options.Data.Level
	options.Tap = func(_ unit.Tick, m wire.Message) { p.received = append(p.received, m) }
	p.Client = client.Join(conn, options)
	g.clients = append(g.clients, p)
	return p
}

// remote is a connection in memory that the server takes for one from the network.
type remote struct {
	wire.Conn
	ip string
}

func (r remote) Address() string { return r.ip + ":5000" }

func (g *game) dial(ip string) wire.Conn {
	near, far := wire.Pipe()
	g.Accept(remote{near, ip})
	return far
}

// netPanzer is a connection that never announces our extras.
type netPanzer struct{ wire.Conn }

func (n netPanzer) Send(m wire.Message) {
	if !wire.IsExtra(m) {
		n.Conn.Send(m)
	}
}

// try joins through conn, and returns when the player has units or is refused.
func (g *game) try(conn wire.Conn, options client.Options) *player {
	g.tb.Helper()
	p := g.connect(conn, options)
	g.until(options.Name+" joins", func() bool {
		return p.err != nil || len(p.units()) > 0 || options.Spectate && p.World.Phase != world.Joining
	})
	return p
}

// join adds a player with an address of its own.
func (g *game) join(name string) *player {
	g.tb.Helper()
	p := g.try(g.dial(fmt.Sprint("192.0.2.", len(g.clients)+1)), client.Options{Name: name})
	require.NoError(g.tb, p.err)
	return p
}

// chat sends a line past the client's own pacing, and returns what the speaker hears in answer.
func (g *game) chat(p *player, text string) string {
	p.heard = nil
	p.conn.Send(&wire.ChatRequest{Scope: wire.ToAll, Text: text})
	g.run(unit.Second)
	return strings.Join(p.heard, "\n")
}

func (g *game) capture(p *player) {
	g.tb.Helper()
	p.Move(p.units()[:1], p.World.Outposts[0].PadCentre())
	g.until("the capture", func() bool { return p.World.Outposts[0].Owner == p.World.Me })
}

func receivedOfType[T wire.Message](p *player) []T {
	var found []T
	for _, m := range p.received {
		if m, ok := m.(T); ok {
			found = append(found, m)
		}
	}
	return found
}
