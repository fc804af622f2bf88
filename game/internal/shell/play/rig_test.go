package play

import (
	"image"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// rig plays the real screen against a real server, with an opponent that does nothing by itself.
type rig struct {
	*Screen
	tb       testing.TB
	server   *server.Server
	opponent *client.Client
	screen   *gfx.Surface
	pointer  image.Point
	closed   int
	notes    []string // what the command "note" was given
}

func newRig(tb testing.TB) *rig {
	tb.Helper()
	set, log := gametest.NetPanzer(tb), slog.New(slog.DiscardHandler)
	chosen := settings.Defaults()
	chosen.Player.Flag = set.FlagNames()[0]
	chosen.Game.PowerUps, chosen.Interface.Hints, chosen.Game.OccupationPercent = false, false, 100
	env, err := kit.NewEnv(kit.Services{Data: set, Config: &settings.Config{Settings: chosen}, Log: log})
	require.NoError(tb, err)
	r := &rig{tb: tb, screen: gfx.NewScreen(1024, 768)}
	r.server, err = server.New(server.Options{Settings: chosen.Clone(), Data: set, Map: "Bullet Hole", Log: log})
	require.NoError(tb, err)

	join := func(name string) *client.Client {
		near, far := wire.Pipe()
		r.server.Accept(far)
		return client.Join(near, client.Options{Name: name, Levels: set.Level})
	}
	player := join("Fox")
	r.opponent = join("Ox")
	r.Screen, err = New(env, Session{
		Client: player, Solo: true,
		Step: func() error {
			r.server.Step()
			_ = r.opponent.Step() // it fails only once the server is closed, which the player hears too
			return player.Step()
		},
		Close: func() error {
			r.closed++
			return r.server.Close()
		},
	}, Links{
		Options: func() { env.ShowProblem("Options", "This stands in for the menu.") },
		Leave:   func() { env.Nodes.Start(node.Base{}) },
		Commands: []console.Command{{Name: "note", Run: func(_ console.Caller, text string) error {
			r.notes = append(r.notes, text)
			return nil
		}}},
	})
	require.NoError(tb, err)
	env.Nodes.Start(r.Screen)
	tb.Cleanup(env.Nodes.Close)

	r.draw()
	r.hover(r.screen.Size().Div(2))
	r.until("both sides have tanks", func() bool { return len(r.world.Units) == 20 })
	r.wait(time.Second / 5)
	r.draw()
	return r
}

func (r *rig) draw() *gfx.Surface {
	r.env.Nodes.Draw(r.screen)
	return r.screen
}

func (r *rig) wait(span time.Duration) {
	for range span / unit.TickLength {
		r.env.Nodes.Idle(unit.TickLength)
	}
}

// until plays on until something has happened, for at most five minutes of game time.
func (r *rig) until(what string, done func() bool) {
	r.tb.Helper()
	for range 5 * unit.Minute {
		if done() {
			return
		}
		r.env.Nodes.Idle(unit.TickLength)
	}
	require.FailNow(r.tb, "it never happened that "+what)
}

// tank returns the player's first unit of a type.
func (r *rig) tank(kind unit.Type) *world.Unit {
	for i := range r.world.Units {
		if u := &r.world.Units[i]; u.Owner == r.world.Me && u.Type == kind {
			return u
		}
	}
	require.FailNow(r.tb, "no such tank")
	return nil
}

// spawn adds a unit at an offset from the player's Manta, and returns its id.
func (r *rig) spawn(owner rules.PlayerID, kind unit.Type, east, south int) unit.ID {
	count := len(r.world.Units)
	require.NoError(r.tb, r.server.Sim().SpawnUnit(owner, kind, r.tank(0).Tile.Add(terrain.Tile{X: east, Y: south})))
	r.until("the unit appears", func() bool { return len(r.world.Units) > count })
	return r.world.Units[count].ID
}

func (r *rig) onScreen(place terrain.Pixel) image.Point { return r.battle.Camera.ToScreen(place) }

func (r *rig) onMinimap(place terrain.Pixel) image.Point {
	return r.battle.ToMinimap(place).Add(image.Pt(1, r.screen.Height()-159))
}

func (r *rig) hover(at image.Point) {
	r.env.Nodes.Handle(input.MouseEvent{Action: input.Move, Pos: at, Delta: at.Sub(r.pointer), Mods: r.env.Nodes.Mods()})
	r.pointer = at
}

func (r *rig) drag(button input.Button, from, to image.Point, mods input.Mods) {
	r.hover(from)
	r.env.Nodes.Handle(input.MouseEvent{Action: input.Press, Button: button, Pos: from, Mods: mods})
	r.hover(to)
	r.env.Nodes.Handle(input.MouseEvent{Action: input.Release, Button: button, Pos: to, Mods: mods})
}

func (r *rig) click(place terrain.Pixel, mods input.Mods) {
	r.drag(input.ButtonLeft, r.onScreen(place), r.onScreen(place), mods)
}

func (r *rig) hold(key input.Key, mods input.Mods) {
	r.env.Nodes.Handle(input.KeyEvent{Key: key, Down: true, Mods: mods})
}

func (r *rig) release(key input.Key) { r.env.Nodes.Handle(input.KeyEvent{Key: key}) }

func (r *rig) tap(key input.Key, mods input.Mods) {
	r.hold(key, mods)
	r.release(key)
}

func (r *rig) selection() []unit.ID { return r.controls.Highlight().Selected }
