package interop

import (
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/standin"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// steppe is the built-in data with maps of open ground, large enough for many power-ups, and with quick tanks.
type steppe struct{ *data.Set }

func (steppe) MapNames() []string { return []string{"Steppe", "Tundra"} }

func (steppe) Level(name string) (*terrain.Level, error) {
	const side = 800
	return &terrain.Level{
		Name: name, Ground: terrain.NewGround(side, side, func(terrain.Tile) terrain.Class { return terrain.Road }),
		Map:      &terrain.Map{},
		Spawns:   []terrain.Tile{{X: 100, Y: 700}, {X: 400, Y: 400}, {X: 700, Y: 100}, {X: 100, Y: 100}, {X: 700, Y: 700}},
		Outposts: []terrain.Outpost{{Location: terrain.Tile{X: 410, Y: 400}}, {Location: terrain.Tile{X: 20, Y: 20}}},
	}, nil
}

func (s steppe) Profile(name string) (unit.Profile, error) {
	profile, err := s.Set.Profile(name)
	profile.SpeedFactor, profile.GuardRange = profile.SpeedFactor*4, 0
	return profile, err
}

// lab is our server and its peers of every kind, joined in memory by real connections, on a clock of their own.
type lab struct {
	*server.Server
	t        *testing.T
	data     steppe
	clients  []*client.Client
	standIns []interface{ Fault() error }
	eachTick func()
}

func inLab(t *testing.T, assignments []string, test func(*lab)) {
	t.Helper()
	set := steppe{gametest.Builtin(t)}
	synctest.Test(t, func(t *testing.T) {
		settings := settings.Defaults()
		require.NoError(t, settings.Assign(append([]string{"game.gametype=fraglimit", "game.autokicktime=0"}, assignments...)...))
		s, err := server.New(server.Options{Settings: settings, Data: set, Seed: 1})
		require.NoError(t, err)
		l := &lab{Server: s, t: t, data: set, eachTick: func() {}}
		defer func() {
			for _, c := range l.clients {
				_ = c.Close()
			}
			_ = s.Close()
			time.Sleep(time.Minute) // lets the connections wind down
		}()
		test(l)
	})
}

func (l *lab) pass(ticks unit.Tick) {
	for range ticks {
		l.Step()
		time.Sleep(unit.TickLength)
		for _, standIn := range l.standIns {
			if err := standIn.Fault(); err != nil {
				l.t.Fatal(err)
			}
		}
		for _, c := range l.clients {
			if err := c.Step(); err != nil {
				l.t.Fatal(err)
			}
		}
		l.eachTick()
	}
}

func (l *lab) until(what string, done func() bool) {
	l.t.Helper()
	for ticks := unit.Tick(0); !done(); ticks++ {
		if ticks > 60*unit.Minute {
			l.t.Fatal("it never happened that", what)
		}
		l.pass(1)
	}
}

func (l *lab) command(line string) {
	l.t.Helper()
	require.NoError(l.t, l.Console().Run(console.Caller{Slot: rules.Nobody, Print: func(string) {}}, line))
}

func (l *lab) socket() net.Conn {
	near, far := net.Pipe()
	l.Accept(transport.NewConn(near))
	return far
}

func (l *lab) join(conn wire.Conn, options client.Options) *client.Client {
	options.Levels = l.Level
	c := client.Join(conn, options)
	l.clients = append(l.clients, c)
	l.until(options.Name+" has joined", func() bool {
		return c.World.Phase == world.Playing && (options.Spectate || len(unitsOf(c.World, c.World.Me)) > 0)
	})
	return c
}

// joinBehindStandIn adds one of our clients, to which the server is NetPanzer 0.9.1.
func (l *lab) joinBehindStandIn(options client.Options) (*client.Client, *standin.Server) {
	near, far := net.Pipe()
	standIn := standin.Serve(near, l.socket())
	l.standIns, options.Dialect = append(l.standIns, standIn), wire.Protocol1128
	return l.join(transport.NewConn(far), options), standIn
}

// addStandIn adds a client of NetPanzer 0.9.1, and waits until it plays.
func (l *lab) addStandIn(style byte) *standin.Client {
	standIn := standin.Join(l.socket(), "Stand-in", style)
	l.standIns = append(l.standIns, standIn)
	l.until("the stand-in's camera is on its tanks", func() bool { return standIn.Heard(1, 0) > 0 })
	return standIn
}

// released is a connection of a client that knows our first extras, and 1122 alone.
type released struct{ wire.Conn }

func (r released) Send(m wire.Message) {
	if _, isFluent := m.(*wire.Fluent); !isFluent {
		r.Conn.Send(m)
	}
}

// taken is a kind of power-up with its effect.
type taken struct {
	kind   rules.PowerUpKind
	effect rules.Effect
}

// collect keeps a client's tanks fetching power-ups, and returns what it has seen taken so far.
func (l *lab) collect(c *client.Client) map[taken]bool {
	w, seen := c.World, map[taken]bool{}
	l.eachTick = func() {
		for _, e := range w.Events {
			if e.Kind == world.PowerUpTaken && e.PowerUp != rules.UnitEffect && e.PowerUp != rules.ArmyEffect {
				seen[taken{kind: e.PowerUp}] = true
			} else if e.Kind == world.PowerUpTaken {
				seen[taken{e.PowerUp, e.Effect}] = true
			}
		}
		if w.Tick%(5*unit.Second) == 0 {
			ids := unitsOf(w, w.Me)
			for i, powerUp := range w.PowerUps[:min(len(ids), len(w.PowerUps))] {
				if len(c.Waypoints(ids[i])) == 0 {
					c.Move(ids[i:i+1], powerUp.Tile)
				}
			}
		}
	}
	return seen
}
