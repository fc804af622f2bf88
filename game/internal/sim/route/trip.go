package route

import "github.com/panzer8/panzer8/game/terrain"

// Trip is one unit's way to a goal, as far as it is planned.
type Trip struct {
	goal    terrain.Tile
	chained bool
	stale   bool
	zones   []zoneID            // from the one that the leg aims at, to the goal's
	steps   []terrain.Direction // the leg, with its next step last
}

// NewTrip returns a trip that is yet to be planned.
func NewTrip(goal terrain.Tile) Trip { return Trip{goal: goal} }

// Goal returns where the trip ends.
func (t *Trip) Goal() terrain.Tile { return t.goal }

// NeedsPlan reports whether the trip is due for Planner.Plan. It may have steps to go on with meanwhile.
func (t *Trip) NeedsPlan() bool { return !t.chained || t.stale || t.legIsShort() }

func (t *Trip) onLastLeg() bool  { return len(t.zones) == 1 }
func (t *Trip) legIsShort() bool { return !t.onLastLeg() && len(t.steps) <= legOverlap }

// Detour asks for the current leg to be planned again, since something is in the way.
func (t *Trip) Detour() { t.stale = true }

// Next returns the coming step, if one is planned.
func (t *Trip) Next() (d terrain.Direction, planned bool) {
	if len(t.steps) == 0 {
		return 0, false
	}
	return t.steps[len(t.steps)-1], true
}

// Advance strikes off the coming step.
func (t *Trip) Advance() { t.steps = t.steps[:len(t.steps)-1] }

// Sidestep changes the leg so that its coming step goes one eighth of a turn to either side, and it rejoins the old
// line within a few steps that are no more than before. It reports whether it found such a way over tiles that are open.
func (t *Trip) Sidestep(from terrain.Tile, open func(terrain.Tile) bool) bool {
	const farthest = 4
	rejoin := from
	for length := 1; length <= min(farthest, len(t.steps)); length++ {
		stretch := t.steps[len(t.steps)-length:]
		rejoin = rejoin.Add(stretch[0].Offset())
		ahead := stretch[length-1]
		// To the right first, so that two units that meet pass each other.
		for _, turn := range [...]terrain.Direction{terrain.Directions - 1, 1} {
			var bypass [farthest]terrain.Direction
			if bypassTo(bypass[:length], from, rejoin, (ahead+turn)%terrain.Directions, open) {
				copy(stretch, bypass[:length])
				return true
			}
		}
	}
	return false
}

// bypassTo fills steps, the last one first, with a way that starts in a direction and then heads straight for to.
// It reports whether that way is open and takes exactly that many steps.
func bypassTo(steps []terrain.Direction, from, to terrain.Tile, first terrain.Direction, open func(terrain.Tile) bool) bool {
	for i, d := len(steps)-1, first; i >= 0; i, d = i-1, from.Toward(to) {
		if from == to {
			return false
		}
		if steps[i], from = d, from.Add(d.Offset()); from != to && !open(from) {
			return false
		}
	}
	return from == to
}
