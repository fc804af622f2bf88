package sim

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/unit"
)

// State is a round as plain values, for a saved game. It shares memory with its Sim, so it is good until that changes.
// The names of its fields, and of all the fields that they hold, are part of the saved format.
type State struct {
	source    rand.PCG
	now       unit.Tick
	round     round
	staging   staging
	players   [rules.MostPlayers]player
	alliances rules.Alliances
	lastSpawn int

	tanks    []savedTank // those in play, and then those that are gone but still referred to
	inPlay   int
	inGrid   int
	nextID   unit.ID
	held     []heldTile
	searches []place
	planner  route.Memory

	projectiles []projectile
	outposts    []outpost
	powerUps    powerUps
	untold      []savedEvent
}

// place stands for a pointer to a tank: its place in State.tanks from 1, or 0 for none.
type place int

type savedTank struct {
	tank
	orders                         []rules.Order // the pending one, if any
	targetAt, aimedAt, blockedByAt place
}

type heldTile struct {
	square int
	by     unit.ID
}

// savedEvent is an event that came about between two steps, as only scripts, admins and leaving players cause them.
// One of its lists holds it.
type savedEvent struct {
	deployed   []Deployed
	health     []HealthChanged
	captured   []Captured
	pact       []PactMade
	removed    []Removed
	improved   []Improved
	production []ProductionSet
	rally      []RallySet
}

func (e *savedEvent) take(event Event) (fits bool) {
	return keep(event, &e.deployed) || keep(event, &e.health) || keep(event, &e.captured) || keep(event, &e.pact) ||
		keep(event, &e.removed) || keep(event, &e.improved) || keep(event, &e.production) || keep(event, &e.rally)
}

func (e *savedEvent) events() []Event {
	return slices.Concat(asEvents(e.deployed), asEvents(e.health), asEvents(e.captured), asEvents(e.pact),
		asEvents(e.removed), asEvents(e.improved), asEvents(e.production), asEvents(e.rally))
}

// State returns all that can change a later tick.
func (s *Sim) State() (State, error) {
	state := State{
		source: s.source, now: s.now, round: s.round, players: s.players, alliances: s.alliances, lastSpawn: s.spawns.last,
		inPlay: len(s.tanks), inGrid: s.grid.count, nextID: s.nextID, planner: s.planner.Memory(),
		projectiles: s.projectiles, outposts: s.outposts, powerUps: s.powerUps, staging: s.staging,
	}
	state.saveTanks(s)
	for square, h := range s.holders {
		if h.held {
			state.held = append(state.held, heldTile{square, h.id})
		}
	}
	for _, event := range s.events {
		var saved savedEvent
		if !saved.take(event) {
			return State{}, errors.New("the round is in the middle of a tick")
		}
		state.untold = append(state.untold, saved)
	}
	return state, nil
}

func keep[E Event](event Event, list *[]E) (fits bool) {
	e, fits := event.(E)
	if fits {
		*list = append(*list, e)
	}
	return fits
}

func (state *State) saveTanks(s *Sim) {
	var listed []*tank
	places := map[*tank]place{nil: 0}
	placeOf := func(t *tank) place {
		if _, known := places[t]; !known {
			listed = append(listed, t)
			places[t] = place(len(listed))
		}
		return places[t]
	}
	for _, t := range s.tanks {
		placeOf(t)
	}
	for _, t := range s.searches {
		state.searches = append(state.searches, placeOf(t))
	}
	for len(state.tanks) < len(listed) { // the list grows meanwhile
		t := listed[len(state.tanks)]
		saved := savedTank{tank: *t, targetAt: placeOf(t.target), aimedAt: placeOf(t.announced.target), blockedByAt: placeOf(t.blockedBy)}
		if t.pending != nil {
			saved.orders = []rules.Order{*t.pending}
		}
		state.tanks = append(state.tanks, saved)
	}
}

// Restore puts a new Sim, made with the same map and profiles, into a saved state. It takes the state's memory over.
func (s *Sim) Restore(state State) error {
	if err := s.check(&state); err != nil {
		return err
	}
	s.source, s.now, s.round, s.players, s.alliances = state.source, state.now, state.round, state.players, state.alliances
	s.spawns.last, s.nextID, s.staging = state.lastSpawn, state.nextID, state.staging
	s.projectiles, s.outposts, s.powerUps = state.projectiles, state.outposts, state.powerUps
	s.restoreTanks(&state)
	for _, h := range state.held {
		s.holders[h.square] = holder{id: h.by, held: true}
	}
	for _, e := range state.untold {
		s.events = append(s.events, e.events()...)
	}
	return s.planner.Recall(state.planner)
}

func asEvents[E Event](list []E) (events []Event) {
	for _, e := range list {
		events = append(events, e)
	}
	return events
}

func (s *Sim) restoreTanks(state *State) {
	tanks := make([]*tank, 1+len(state.tanks)) // by place
	for i := range state.tanks {
		tanks[1+i] = new(state.tanks[i].tank)
	}
	for i, t := range tanks[1:] {
		saved := &state.tanks[i]
		t.profile, t.pending, t.nextInCell = &s.profiles[t.kind], nil, nil
		t.target, t.announced.target, t.blockedBy = tanks[saved.targetAt], tanks[saved.aimedAt], tanks[saved.blockedByAt]
		if len(saved.orders) > 0 {
			t.pending = new(saved.orders[0])
		}
	}
	for _, at := range state.searches {
		s.searches = append(s.searches, tanks[at])
	}
	s.tanks = tanks[1 : 1+state.inPlay]
	for _, t := range s.tanks {
		s.byID[t.id] = t
	}
	s.grid.rebuild(s.tanks[:state.inGrid])
}
