// Package match steps a server together with its bots and the other clients of its process, in a fixed order.
// A skirmish, a hosted game, a dedicated server and a simulation are each one Match.
package match

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/autoplay"
	"github.com/panzer8/panzer8/game/internal/player/bot"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/terrain"
)

// Match is a running game. It is for one goroutine.
type Match struct {
	Server *server.Server

	data    *data.Set
	log     *slog.Logger
	seed    uint64
	clients []*client.Client // the local player and observers
	bots    []player
	botsMet int // how many have ever joined
	atlas   bot.Atlas
	pilot   *autoplay.Pilot // nil unless it plays the viewer's side
	piloted autoplay.State  // how far a pilot had come in a saved game
	spent   Timing
}

// Timing is how long the parts of one Step took. It is measured for reports, and never enters the game.
type Timing struct{ Server, Bots time.Duration }

// New starts a server on a data set, which takes the place of the options' Data, NewBot and Sides.
// For a mission, the options come from [server.ForMission].
func New(set *data.Set, options server.Options) (*Match, error) {
	m := newMatch(set, &options)
	var err error
	if m.Server, err = server.New(options); err != nil {
		return nil, err
	}
	return m, nil
}

// newMatch returns a match that lacks its server, and completes the options for that.
func newMatch(set *data.Set, options *server.Options) *Match {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	m := &Match{data: set, log: options.Log, seed: options.Seed}
	options.Data, options.NewBot, options.Sides = set, m.startBot, sides{m}
	m.atlas.Planner = func(ground *terrain.Ground) *route.Planner { return m.Server.Sim().PlannerFor(ground) }
	return m
}

// Join adds the player at this machine. Slots go out in the order of Join and AddBots.
func (m *Match) Join(options client.Options) *client.Client {
	near, far := wire.Pipe()
	m.Server.Accept(near)
	options.Levels = m.Server.Level
	return m.keep(client.Join(far, options))
}

// AddObserver adds a client that sees all and has no slot. Of the options it uses Tap and AfterTick.
func (m *Match) AddObserver(options client.Options) *client.Client {
	options.Levels = m.Server.Level
	return m.keep(client.Watch(m.Server.AddObserver(), options))
}

func (m *Match) keep(c *client.Client) *client.Client {
	m.clients = append(m.clients, c)
	return c
}

// AddBots adds a bot of each difficulty.
func (m *Match) AddBots(bots []rules.Difficulty) error {
	for i, difficulty := range bots {
		if err := m.Server.AddBot(difficulty); err != nil {
			return fmt.Errorf("bot %d of %d cannot join (game.maxplayers sets the number of slots): %w", i+1, len(bots), err)
		}
	}
	return nil
}

// Step plays one tick: the server, then the bots, then the other clients. An error is why one of those others has left.
func (m *Match) Step() error {
	start := time.Now()
	m.Server.Step()
	m.spent.Server = time.Since(start)
	m.stepBots()
	if level := m.studied(); level != nil {
		m.atlas.Study(level)
	}
	m.spent.Bots = time.Since(start) - m.spent.Server

	var failures error
	m.clients = slices.DeleteFunc(m.clients, func(c *client.Client) bool {
		err := c.Step()
		failures = errors.Join(failures, err)
		return err != nil
	})
	if m.pilot != nil && failures == nil {
		return m.pilot.Step()
	}
	return failures
}

// studied returns the level that bots play on, or nil.
func (m *Match) studied() *terrain.Level {
	switch {
	case len(m.bots) > 0:
		return m.bots[0].client.World.Level
	case m.pilot != nil && m.Viewer() != nil:
		return m.Viewer().World.Level
	}
	return nil
}

// Spent returns how long the last Step took.
func (m *Match) Spent() Timing { return m.spent }

// Close ends the game for everybody.
func (m *Match) Close() error { return m.Server.Close() }
