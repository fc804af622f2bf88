package screens

import (
	"image"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// playRig plays the real screen against a real server, with an opponent that does nothing by itself.
type playRig struct {
	*play
	tb       testing.TB
	server   *server.Server
	opponent *client.Client
	screen   *gfx.Surface
	pointer  image.Point
	closed   int
}

func newPlayRig(tb testing.TB) *playRig {
	tb.Helper()
	set, log := gametest.NetPanzer(tb), slog.New(slog.DiscardHandler)
	chosen := settings.Defaults()
	chosen.Player.Flag = set.FlagNames()[0]
	chosen.Game.PowerUps, chosen.Interface.Hints, chosen.Game.OccupationPercent = false, false, 100
	env, err := NewEnv(Services{Data: set, Config: &settings.Config{Settings: chosen}, Log: log})
	require.NoError(tb, err)
	r := &playRig{tb: tb, screen: gfx.NewScreen(1024, 768)}
	r.server, err = server.New(server.Options{Settings: chosen.Clone(), Data: set, Map: "Bullet Hole", Log: log})
	require.NoError(tb, err)

	join := func(name string) *client.Client {
		near, far := wire.Pipe()
		r.server.Accept(far)
		return client.Join(near, client.Options{Name: name, Levels: set.Level})
	}
	player := join("Fox")
	r.opponent = join("Ox")
	started, err := newPlay(env, Session{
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
	})
	require.NoError(tb, err)
	r.play = started.(*play)
	env.Nodes.Start(started)
	tb.Cleanup(env.Nodes.Close)

	r.draw()
	r.hover(r.screen.Size().Div(2))
	r.until("both sides have tanks", func() bool { return len(r.world.Units) == 20 })
	r.wait(time.Second / 5)
	r.draw()
	return r
}

func (r *playRig) draw() *gfx.Surface {
	r.env.Nodes.Draw(r.screen)
	return r.screen
}

func (r *playRig) wait(span time.Duration) {
	for range span / unit.TickLength {
		r.env.Nodes.Idle(unit.TickLength)
	}
}

// until plays on until something has happened, for at most five minutes of game time.
func (r *playRig) until(what string, done func() bool) {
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
func (r *playRig) tank(kind unit.Type) *world.Unit {
	for i := range r.world.Units {
		if u := &r.world.Units[i]; u.Owner == r.world.Me && u.Type == kind {
			return u
		}
	}
	require.FailNow(r.tb, "no such tank")
	return nil
}

// spawn adds a unit at an offset from the player's Manta, and returns its id.
func (r *playRig) spawn(owner rules.PlayerID, kind unit.Type, east, south int) unit.ID {
	count := len(r.world.Units)
	require.NoError(r.tb, r.server.Sim().SpawnUnit(owner, kind, r.tank(0).Tile.Add(terrain.Tile{X: east, Y: south})))
	r.until("the unit appears", func() bool { return len(r.world.Units) > count })
	return r.world.Units[count].ID
}

func (r *playRig) onScreen(place terrain.Pixel) image.Point { return r.battle.Camera.ToScreen(place) }

func (r *playRig) onMinimap(place terrain.Pixel) image.Point {
	return r.battle.ToMinimap(place).Add(image.Pt(1, r.screen.Height()-159))
}

func (r *playRig) hover(at image.Point) {
	r.env.Handle(input.MouseEvent{Action: input.Move, Pos: at, Delta: at.Sub(r.pointer), Mods: r.env.Nodes.Mods()})
	r.pointer = at
}

func (r *playRig) drag(button input.Button, from, to image.Point, mods input.Mods) {
	r.hover(from)
	r.env.Handle(input.MouseEvent{Action: input.Press, Button: button, Pos: from, Mods: mods})
	r.hover(to)
	r.env.Handle(input.MouseEvent{Action: input.Release, Button: button, Pos: to, Mods: mods})
}

func (r *playRig) click(place terrain.Pixel, mods input.Mods) {
	r.drag(input.ButtonLeft, r.onScreen(place), r.onScreen(place), mods)
}

func (r *playRig) hold(key input.Key, mods input.Mods) {
	r.env.Handle(input.KeyEvent{Key: key, Down: true, Mods: mods})
}

func (r *playRig) release(key input.Key) { r.env.Handle(input.KeyEvent{Key: key}) }

func (r *playRig) tap(key input.Key, mods input.Mods) {
	r.hold(key, mods)
	r.release(key)
}

func (r *playRig) selection() []unit.ID { return r.controls.Highlight().Selected }
