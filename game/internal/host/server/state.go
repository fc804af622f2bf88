package server

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/sim"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// State is a server as plain values, for a saved game. It is good until the next Step. The names of its fields are part of
// the saved format.
type State struct {
	settings   []string // KEY=VALUE, for the sections game and server, without passwords
	seed       uint64
	oneRound   bool
	now        unit.Tick
	rounds     uint64
	told       told
	unitStyles wire.StyleList
	slots      []slot
	peers      []savedPeer

	mapName   string
	profiles  []unit.Profile
	maxUnits  int
	edition   rules.Edition
	owners    []rules.PlayerID
	stage     stage
	stageEnds unit.Tick
	endedAt   unit.Tick
	sim       sim.State
	script    []byte // empty if the map has none
	mission   savedMission
}

const noConn = -1

type savedPeer struct {
	conn           int // its place among the connections that State was given, or noConn
	role           role
	phase          phase
	extras         bool
	dialect        wire.Dialect
	id, plannedFor rules.PlayerID
	name           string
	flag           wire.Flag
	style          rules.Style
	mind           rules.Mind
	sent           wire.Backlog
}

// CurrentLevel returns the map of the current round.
func (s *Server) CurrentLevel() *terrain.Level { return s.round.level }

// State returns the whole game, with the peers at the other ends of some connections. It must list all that have a slot.
func (s *Server) State(conns []wire.Conn) (State, error) {
	r := s.round
	switch {
	case s.network != nil:
		return State{}, errors.New("a game on the network cannot be saved")
	case r.stage < playing:
		return State{}, errors.New("the round has not begun")
	}
	state := State{
		settings: savedSettings(s.settings), seed: s.options.Seed, oneRound: s.options.OneRound, now: s.now, rounds: s.rounds,
		told: s.told, unitStyles: s.unitStyles, slots: s.slots,
		mapName: r.level.Name, profiles: r.profiles, maxUnits: r.game.MaxUnits, edition: r.game.Edition,
		owners: r.owners, stage: r.stage, stageEnds: r.stageEnds, endedAt: r.endedAt, mission: s.saveMission(),
	}
	unsettled, unlisted := errors.New("a player is just coming or going"), len(conns)
	for _, p := range s.peers {
		i := slices.IndexFunc(conns, func(far wire.Conn) bool { return wire.Joined(p.conn, far) })
		if i != noConn && p.phase != gone {
			unlisted--
		}
		if (i != noConn || p.conn == unplugged{}) && p.phase != gone {
			state.peers = append(state.peers, savedPeer{
				conn: i, role: p.role, phase: p.phase, extras: p.extras, dialect: p.dialect, id: p.id, plannedFor: p.plannedFor,
				name: p.name, flag: p.flag, style: p.style, mind: p.mind, sent: wire.Undelivered(p.conn),
			})
		} else if p.role != observer {
			return State{}, unsettled
		}
	}
	if unlisted != 0 {
		return State{}, unsettled
	}
	var err error
	if state.sim, err = r.sim.State(); err == nil {
		state.script, err = s.saveScript()
	}
	return state, err
}

func savedSettings(current *settings.Settings) (assignments []string) {
	for _, setting := range current.All() {
		if isSaved(setting) {
			assignments = append(assignments, setting.Key+"="+setting.Value())
		}
	}
	return assignments
}

// isSaved picks the settings that shape a game. How it would meet the network is no business of a saved game.
func isSaved(setting settings.Setting) bool {
	return setting.Section() == "game" && !setting.Secret ||
		slices.Contains([]string{"server.bots", "server.botlevel", "server.resulttime"}, setting.Key)
}

// Restore returns a server that goes on from a saved state, and the connections that stand for those given to State.
// The saved game's settings take the place of those in the options, as do its map, seed and slots.
func Restore(options Options, state State) (*Server, []wire.Conn, error) {
	if err := restoreSettings(options.Settings, &state); err != nil {
		return nil, nil, err
	}
	options.Seed, options.OneRound = state.seed, options.OneRound || state.oneRound
	var err error
	if options.Mission, err = state.mission.attempt(len(state.slots)); err != nil {
		return nil, nil, err
	}
	s := newServer(options)
	r, err := s.restoreRound(&state)
	if err != nil {
		return nil, nil, err
	}
	s.round, s.now, s.rounds, s.told, s.unitStyles = r, state.now, state.rounds, state.told, state.unitStyles
	conns, err := s.restorePeers(&state)
	if err != nil {
		return nil, nil, err
	}
	s.buildConsole()
	s.followSettings()
	if s.onMission() {
		return s, conns, s.restoreMission(state.mission, state.script)
	}
	return s, conns, s.restoreScript(state.script)
}

func restoreSettings(current *settings.Settings, state *State) error {
	saved := settings.Defaults()
	if err := saved.Assign(state.settings...); err != nil {
		return err
	}
	saved.Game.MaxPlayers = len(state.slots)
	return current.Assign(savedSettings(saved)...)
}

func (s *Server) restoreRound(state *State) (*round, error) {
	l := s.newLoader()
	l.seed, l.game.MaxUnits, l.game.Edition, l.game.UnitProfiles = state.seed+state.rounds-1, state.maxUnits, state.edition, nil
	for _, profile := range state.profiles {
		l.game.UnitProfiles = append(l.game.UnitProfiles, profile.Name)
	}
	if int(state.edition) >= len(rules.EditionNames()) || state.stage < playing || state.stage > showingResult {
		return nil, errors.New("its round has impossible rules")
	}
	r, err := l.firstOf([]string{state.mapName})
	if err != nil {
		return nil, err
	}
	for i, profile := range r.profiles {
		if profile != state.profiles[i] {
			return nil, fmt.Errorf("the unit type %s has changed", profile.Name)
		}
	}
	copy(r.owners, state.owners)
	r.stage, r.stageEnds, r.endedAt = state.stage, state.stageEnds, state.endedAt
	return r, r.sim.Restore(state.sim)
}

func (s *Server) restorePeers(state *State) (conns []wire.Conn, err error) {
	impossible := errors.New("it has an impossible player")
	for i, saved := range state.slots {
		if s.slots[i], s.slots[i].peer = saved, nil; !saved.plan.Valid() {
			return nil, impossible
		}
	}
	conns = make([]wire.Conn, len(slices.DeleteFunc(slices.Clone(state.peers), func(p savedPeer) bool { return p.conn == noConn })))
	for _, saved := range state.peers {
		var near wire.Conn = unplugged{}
		if saved.conn != noConn || !s.isSide(saved.id) {
			if saved.conn < 0 || saved.conn >= len(conns) || conns[saved.conn] != nil {
				return nil, impossible
			}
			near, conns[saved.conn] = wire.Pipe()
		}
		p := s.addPeer(near, saved.role)
		p.phase, p.extras, p.dialect, p.id, p.plannedFor = saved.phase, saved.extras, saved.dialect, saved.id, saved.plannedFor
		p.name, p.flag, p.style, p.mind = saved.name, saved.flag, saved.style, saved.mind
		seated := p.id != rules.Nobody
		if p.role == guest || p.phase >= gone || p.dialect > wire.Full ||
			int(p.plannedFor) >= len(s.slots) || seated && (int(p.id) >= len(s.slots) || s.slots[p.id].peer != nil) {
			return nil, impossible
		}
		if seated {
			s.slots[p.id].peer = p
		}
		err = cmp.Or(err, saved.sent.Resend(near))
	}
	return conns, err
}
