package sim

import (
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// searchBudget is the planner's work per tick, about two milliseconds. A search that has begun is finished.
const searchBudget = 12000

// driver is the part of a unit that gets it somewhere.
type driver struct {
	travelling bool
	searching  bool // in the planner's queue
	squeezing  bool // on a tile that another unit held when it came
	fighting   bool // has stopped on its way, to fire
	course     terrain.Direction
	behind     terrain.Tile // the tile that it is leaving, or else the one it stands on
	entered    bool         // its centre has crossed into the tile that it is stepping to
	trip       route.Trip
	quarry     terrain.Tile // where its target was when the trip began
	jam
}

// startTravel begins a trip to goal, or to the nearest tile that t can reach.
func (s *Sim) startTravel(t *tank, goal terrain.Tile) {
	if !s.ground.Reachable(t.Tile, goal) {
		goal = s.ground.NearestReachable(t.Tile, goal)
	}
	t.stopTravel()
	t.travelling, t.trip = true, route.NewTrip(goal)
}

func (d *driver) stopTravel() { d.travelling, d.fighting, d.jam = false, false, jam{} }

// parked reports whether a unit means to stay where it is.
func (t *tank) parked() bool {
	return t.Ready() && t.pending == nil && (!t.travelling || t.fighting || t.Tile == t.trip.Goal())
}

func (s *Sim) travel(t *tank) {
	if t.Tile == t.trip.Goal() {
		s.arrive(t)
	} else {
		s.followTrip(t)
	}
}

func (s *Sim) followTrip(t *tank) {
	t.fighting = false
	if t.trip.NeedsPlan() && !t.searching {
		t.searching, s.searches = true, append(s.searches, t)
	}
	heading, planned := t.trip.Next()
	if !planned {
		return
	}
	if blocker := s.holderOf(t.Tile.Add(heading.Offset())); blocker != nil && !s.getPast(t, blocker) {
		return
	}
	heading, _ = t.trip.Next()
	t.trip.Advance()
	s.step(t, heading)
}

func (s *Sim) step(t *tank, heading terrain.Direction) {
	t.behind, t.entered = t.Tile, false
	t.StartStep(t.Tile, heading)
	t.squeezing = !s.claim(t, t.Tile)
	t.blockedBy, t.waited = nil, 0
	s.emit(Stepped{Unit: t.id, Into: t.Tile, Heading: heading})
}

// followStep does what falls due during a step.
func (s *Sim) followStep(t *tank) {
	if !t.entered && t.At.Tile() == t.Tile {
		t.entered = true
		s.collectPowerUp(t)
	}
	if !t.Moving() {
		s.release(t, t.behind)
		t.behind = t.Tile
	}
}

// planRoutes serves the units that wait for a way, as far as this tick's budget goes.
func (s *Sim) planRoutes() {
	served := 0
	for budget := searchBudget; budget > 0 && served < len(s.searches); served++ {
		t := s.searches[served]
		if t.searching = false; !t.dead && t.travelling && t.trip.NeedsPlan() {
			budget -= s.planner.Plan(&t.trip, t.Tile, func(tile terrain.Tile) uint8 { return s.toll(t, tile) })
		}
	}
	s.searches = s.searches[served:]
}

// PlannerFor returns this round's planner if it is for the given ground, and nil otherwise. Using it changes no outcome.
func (s *Sim) PlannerFor(ground *terrain.Ground) *route.Planner {
	if ground != s.ground {
		return nil
	}
	return s.planner
}

// toll returns how many steps of detour it is worth to t to avoid a tile.
func (s *Sim) toll(t *tank, tile terrain.Tile) uint8 {
	const friend, foe = 8, 40
	switch other := s.holderOf(tile); {
	case other == nil || other == t || tile == t.trip.Goal() || !other.parked():
		return 0
	case s.players[t.owner].friends.has(other.owner):
		return friend
	default:
		return foe
	}
}

// isDue spreads what each unit does twice a second evenly over the ticks.
func (s *Sim) isDue(t *tank) bool { return (s.now+unit.Tick(t.id))%(unit.Second/2) == 0 }
