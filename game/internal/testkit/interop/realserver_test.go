package interop

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/bot"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const oneManta = `game.unit_spawnlist = "1,0,0,0,0,0,0,0,0,0"` // the fastest tank

// join adds one of our clients to a game, and waits for its tanks.
func (c *clock) join(server realServer, name string) *client.Client {
	c.t.Helper()
	return c.joinWith(server, client.Options{Name: name, Levels: gametest.NetPanzer(c.t).Level})
}

func (c *clock) joinWith(server realServer, options client.Options) *client.Client {
	c.t.Helper()
	game, err := remote.Join(c.t.Context(), server.address, options, nil)
	require.NoError(c.t, err)
	c.t.Cleanup(func() { assert.NoError(c.t, game.Close()) })
	c.steps = append(c.steps, game.Step)
	w := game.Client.World
	require.False(c.t, w.Extras)
	c.until(options.Name+" has tanks", func() bool { return len(unitsOf(w, w.Me)) > 0 })
	return game.Client
}

// near returns the place that a unit can reach which is nearest to an offset from it.
func near(w *world.World, id unit.ID, east, south int) terrain.Tile {
	ground, from := w.Level.Ground, w.Unit(id).Tile
	return ground.NearestReachable(from, ground.Clamp(from.Add(terrain.Tile{X: east, Y: south})))
}

func isNear(w *world.World, id unit.ID, goal terrain.Tile) func() bool {
	return func() bool { return w.Unit(id).Tile.Steps(goal) <= 1 }
}

func ourBotCaptures(t *testing.T) {
	t.Helper()
	c := newClock(t)
	player := c.join(startRealServer(t, "game.anticheat = 1"), "Anvil")
	w, brain := player.World, bot.New(player, rules.Hard, &bot.Atlas{}, 1)
	c.steps = append(c.steps, func() error {
		brain.Step()
		return nil
	})
	c.until("the bot captures an outpost", func() bool { return w.Player(w.Me).Outposts > 0 })
	c.until("the server confirms its production", func() bool {
		return slices.ContainsFunc(w.Outposts, func(o world.Outpost) bool { return o.Producing })
	})
}

func ourClientChangesMap(t *testing.T) {
	t.Helper()
	c, server := newClock(t), startRealServer(t)
	player := c.join(server, "Fox")
	w := player.World
	drive := func() {
		tank := unitsOf(w, w.Me)[0]
		start := w.Unit(tank).Tile
		player.Move([]unit.ID{tank}, near(w, tank, 6, 6))
		c.until("a tank drives on "+w.Level.Name, func() bool { return w.Unit(tank).Tile.Steps(start) >= 3 })
	}
	drive()
	server.command(t, "map Cramped")
	c.until("the round is over", func() bool { return w.Phase == world.RoundOver })
	c.until("the next round is on", func() bool { return w.Phase == world.Playing && len(w.Units) == 10 })
	assert.Equal(t, "Cramped", w.Level.Name)
	assert.Len(t, w.Profiles, 10)
	drive()

	server.command(t, "quit")
	c.steps = nil
	c.until("the game ends", func() bool { return player.Step() != nil })
	require.EqualError(t, player.Step(), "the server shut down")
}

func stopAndWaypoints(t *testing.T) {
	t.Helper()
	c := newClock(t)
	player := c.join(startRealServer(t, oneManta), "Fox")
	w := player.World
	group := unitsOf(w, w.Me)
	tank := group[0]
	home := w.Unit(tank).Tile

	corners := []terrain.Tile{near(w, tank, 7, 0), near(w, tank, 7, -7), home}
	for _, corner := range corners {
		player.Queue(group, client.Waypoint{Tile: corner})
	}
	for i, corner := range corners {
		c.until(fmt.Sprint("the tank passes waypoint ", i+1), isNear(w, tank, corner))
	}

	goal := near(w, tank, 0, -40)
	player.Move(group, goal)
	c.until("the tank is under way", func() bool { return w.Unit(tank).Tile.Steps(home) >= 5 })
	player.Stop(group)
	stoppedOn, lastMove := w.Unit(tank).Tile, w.Tick
	c.until("the tank has stood for three seconds", func() bool {
		if !w.Unit(tank).Resting() {
			lastMove = w.Tick
		}
		return w.Tick-lastMove > 3*unit.Second
	})
	assert.LessOrEqual(t, w.Unit(tank).Tile.Steps(stoppedOn), 2)
	assert.Greater(t, w.Unit(tank).Tile.Steps(goal), 10)
}

// attackMove sends a tank past another. Left to NetPanzer's server, a tank that drives never fires.
func attackMove(t *testing.T) {
	t.Helper()
	c, server := newClock(t), startRealServer(t, oneManta)
	fox, ox := c.join(server, "Fox"), c.join(server, "Ox")
	w := fox.World
	c.until("Fox sees Ox's tank", func() bool { return len(unitsOf(w, ox.World.Me)) > 0 })
	group := unitsOf(w, w.Me)
	goal := near(w, unitsOf(w, ox.World.Me)[0], 4, 0)

	fox.AttackMove(group, goal)
	c.until("the tank makes a kill", func() bool { return w.Player(w.Me).Kills > 0 })
	assert.Greater(t, w.Unit(group[0]).Tile.Steps(goal), 4, "it stopped to fight")
	c.until("it drives on to its goal", isNear(w, group[0], goal))
}

// ourPaceIsNeverKicked clicks in the one rhythm that NetPanzer takes for cheating, and chats as fast as a script can.
func ourPaceIsNeverKicked(t *testing.T) {
	t.Helper()
	const fatalRhythm, fatalLines = 6, 12 // 120 ms; NetPanzer kicks at the ninth click, or the eighth line
	c := newClock(t)
	player := c.join(startRealServer(t, "game.anticheat = 1"), "Fox")
	w := player.World
	group := unitsOf(w, w.Me)
	c.steps = append(c.steps, func() error {
		if w.Tick%fatalRhythm == 0 {
			player.Move(group, near(w, group[0], int(w.Tick%7), 5))
			player.Flush()
		}
		return nil
	})
	for i := range fatalLines {
		player.Say(wire.ToAll, fmt.Sprint("line ", i+1))
	}
	c.until("the last line comes back", heard(w, fmt.Sprint("line ", fatalLines)))
}

func refusals(t *testing.T) {
	t.Helper()
	server := startRealServer(t, `game.gamepass = "sesame"`, "game.maxplayers = 2")
	netPanzers := gametest.NetPanzer(t).Level
	join := func(password string, levels world.LevelLoader) error {
		game, err := remote.Join(t.Context(), server.address, client.Options{Name: "Fox", Password: password, Levels: levels}, nil)
		if err == nil {
			t.Cleanup(func() { assert.NoError(t, game.Close()) })
		}
		return err
	}
	require.ErrorIs(t, join("", netPanzers), client.ErrPassword)
	require.ErrorContains(t, join("sesame", remote.Holdings{Data: gametest.Builtin(t)}.Level), `"Duell", which you lack`)
	require.NoError(t, join("sesame", netPanzers))
	require.NoError(t, join("sesame", netPanzers))
	require.ErrorContains(t, join("sesame", netPanzers), "the server is full")
}
