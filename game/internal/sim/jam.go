package sim

import "github.com/panzer8/panzer8/game/unit"

// In NetPanzer nobody yields, so groups jam at gates for good. Here a blocked unit first steers round, then plans a detour,
// and at last squeezes past: it shares a tile for one step. It squeezes only where waiting cannot help, and never past
// an enemy that holds its ground.

const (
	retryInterval = unit.Tenth
	patience      = 9 * unit.Tenth   // before a unit squeezes, or gives up its place
	longestWait   = 10 * unit.Second // behind units that are all still trying
)

// jam is how a unit is being held up.
type jam struct {
	blockedBy *tank
	waited    unit.Tick
	detoured  bool // a detour was asked for during this wait
}

// getPast reports whether t, whose next tile blocker holds, may take the step that its trip now has next.
func (s *Sim) getPast(t, blocker *tank) bool {
	if t.waited == 0 {
		t.detoured = false
	}
	t.blockedBy = blocker
	if t.waited++; t.waited%retryInterval != 1 {
		return false
	}
	if t.trip.Sidestep(t.Tile, s.isFree) && s.nextIsFree(t) {
		return true
	}
	if blocker.parked() {
		return s.getPastParked(t, blocker)
	}
	return t.waited > patience && t.waitsForItself() || t.waited > longestWait
}

func (s *Sim) nextIsFree(t *tank) bool {
	heading, _ := t.trip.Next()
	return s.isFree(t.Tile.Add(heading.Offset()))
}

func (s *Sim) getPastParked(t, blocker *tank) bool {
	goal := t.trip.Goal()
	const closeEnough = 3
	if taken := s.holderOf(goal); taken != nil && taken.parked() && t.Tile.Steps(goal) <= closeEnough && t.task != attacking {
		s.settle(t)
		return false
	}
	if !t.detoured {
		t.detoured = true
		t.trip.Detour()
	}
	if t.waited <= patience || t.trip.NeedsPlan() {
		return false
	}
	if s.players[t.owner].friends.has(blocker.owner) {
		return true
	}
	if t.waited > longestWait && t.task != attacking {
		s.arrive(t) // an enemy plugs the only way: stand and fight
	}
	return false
}

// settle ends the trip of a unit whose place is taken: where it stands, or on the nearest free tile.
func (s *Sim) settle(t *tank) {
	tile := t.Tile
	if s.sharesTile(t) {
		tile, _ = s.freeTileNear(t.Tile)
	}
	s.startTravel(t, tile)
}

// waitsForItself reports whether t is in a ring of units that each wait for the next, as two that meet in a gate are.
func (t *tank) waitsForItself() bool {
	const longestRing = 16
	other := t.blockedBy
	for range longestRing {
		if other == nil || other == t {
			break
		}
		other = other.blockedBy
	}
	return other == t
}
