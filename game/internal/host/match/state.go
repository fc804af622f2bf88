package match

import (
	"errors"
	"slices"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/autoplay"
	"github.com/panzer8/panzer8/game/internal/player/bot"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// State is a match as plain values, for a saved game. It is good until the next Step. The names of its fields are part of
// the saved format.
type State struct {
	server  server.State
	viewer  client.State
	bots    []savedBot
	seed    uint64
	botsMet int
	studies int // of the atlas
	pilot   autoplay.State
}

type savedBot struct {
	client     client.State
	plans      bot.State
	difficulty rules.Difficulty
	side       rules.PlayerID
}

// Data returns what the match is played with.
func (m *Match) Data() *data.Set { return m.data }

// Viewer returns the client of the player at this machine, or else the first observer, or else nil.
func (m *Match) Viewer() *client.Client {
	if len(m.clients) == 0 {
		return nil
	}
	return m.clients[max(slices.IndexFunc(m.clients, func(c *client.Client) bool { return !c.Watches() }), 0)]
}

// State returns the server, the bots and the viewer. Other observers are left out: they can change nothing.
func (m *Match) State() (state State, err error) {
	viewer := m.Viewer()
	if viewer == nil {
		return state, errors.New("nobody is in the game")
	}
	state = State{viewer: viewer.State(), seed: m.seed, botsMet: m.botsMet, studies: m.atlas.Studies()}
	if m.pilot != nil {
		state.pilot = m.pilot.State()
	}
	conns := []wire.Conn{viewer.Conn()}
	for _, p := range m.bots {
		state.bots = append(state.bots, savedBot{client: p.client.State(), plans: p.bot.State(), difficulty: p.difficulty, side: p.side})
		conns = append(conns, p.client.Conn())
	}
	state.server, err = m.Server.State(conns)
	return state, err
}

// Restore returns a match that goes on from a saved state, exactly as the saved one would have.
func Restore(set *data.Set, options server.Options, state State) (*Match, error) {
	options.Seed = state.seed
	m := newMatch(set, &options)
	var (
		conns []wire.Conn
		err   error
	)
	if m.Server, conns, err = server.Restore(options, state.server); err != nil {
		return nil, err
	}
	if len(conns) != 1+len(state.bots) || state.botsMet < 0 {
		return nil, errors.New("its players do not match its slots")
	}
	viewer, err := client.Resume(conns[0], m.Server.Level, state.viewer)
	if err != nil {
		return nil, err
	}
	m.keep(viewer)
	for i, saved := range state.bots {
		if err := m.restoreBot(conns[1+i], saved); err != nil {
			return nil, err
		}
	}
	if m.botsMet, m.piloted = state.botsMet, state.pilot; state.studies > 0 {
		m.atlas.CatchUp(m.Server.CurrentLevel(), state.studies)
	}
	return m, nil
}

func (m *Match) restoreBot(conn wire.Conn, saved savedBot) error {
	if !saved.difficulty.Valid() {
		return errors.New("it has a bot of an unknown level")
	}
	c, err := client.Resume(conn, m.Server.Level, saved.client)
	if err != nil {
		return err
	}
	p := player{client: c, difficulty: saved.difficulty, side: saved.side, bot: bot.New(c, saved.difficulty, &m.atlas, 0)}
	m.bots = append(m.bots, p)
	return p.bot.Restore(saved.plans)
}
