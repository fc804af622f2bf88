package collage

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// What a road costs, in steps along one of the sketch's.
const (
	bendCost = 24
	// Two open ends that join each other stay apart from all other roads, so that is the last resort.
	loneRoadCost = 400
)

// lead is a way that the search for a road may go on from.
type lead struct {
	heading
	before *lead
}

// route returns the steps of the cheapest road from an end to a road or an open end, if there is any.
func (n *network) route(start heading) []heading {
	if end, found := n.arrival(start, 4*bendRoom); found {
		return stepsTo(&lead{end, &lead{heading: start}})
	}
	const stub = 3 // straight, and clear of the ground before a gate
	first := &lead{heading{onward(start.at, start.toward, stub), start.toward}, &lead{heading: start}}
	for steps := range stub {
		if !n.passable(heading{onward(start.at, start.toward, steps), start.toward}, true) {
			return nil
		}
	}
	return n.search(first)
}

func (n *network) search(first *lead) (best []heading) {
	due, seen, bearable := [][]*lead{{first}}, make([]ways, len(n.ways.Cells)), -1
	for cost := 0; cost < len(due) && cost != bearable; cost++ {
		for _, l := range due[cost] {
			visits := &seen[n.index(l.at)]
			if *visits&way(l.toward) != 0 {
				continue
			}
			*visits |= way(l.toward)
			switch steps, joinsRoad := n.finish(l); {
			case steps == nil:
			case joinsRoad || !n.begun:
				return steps
			case best == nil:
				best, bearable = steps, cost+loneRoadCost
			}
			for _, turn := range [...]terrain.Direction{0, 2, 6} {
				next, price := n.advance(l.heading, (l.toward+turn)%terrain.Directions)
				if price > 0 && seen[n.index(next.at)]&way(next.toward) == 0 {
					for len(due) <= cost+price {
						due = append(due, nil)
					}
					due[cost+price] = append(due[cost+price], &lead{next, l})
				}
			}
		}
	}
	return best
}

// finish returns all the steps of a road that can end just ahead, and whether it does so on another road.
func (n *network) finish(l *lead) (steps []heading, joinsRoad bool) {
	if n.crowded.At(l.at.Add(l.toward.Offset())) == 0 {
		return nil, false
	}
	end, found := n.arrival(l.heading, bendRoom)
	if !found {
		return nil, false
	}
	if steps = stepsTo(&lead{end, l}); touchesItself(steps) {
		return nil, false
	}
	return steps, n.ways.At(end.at) != 0
}

// advance returns where a road gets that goes on in a direction, and at what price, which is 0 if it cannot.
// After a bend it must run straight for a while.
func (n *network) advance(from heading, d terrain.Direction) (next heading, price int) {
	steps, offset := 1, d.Offset()
	if d != from.toward {
		steps, price = bendRoom, bendCost
	}
	i, stride := n.index(from.at), n.index(offset)
	for range steps {
		if n.lie.Cells[i].passable&way(d) == 0 {
			return next, 0
		}
		if i += stride; n.crowded.Cells[i] > 0 {
			return next, 0
		}
		price += int(n.lie.Cells[i].toll)
	}
	return heading{onward(from.at, d, steps), d}, price
}

func (n *network) index(corner terrain.Tile) int { return corner.Y*n.ways.Width + corner.X }

// lie is what the land means for a road at one corner.
type lie struct {
	passable ways
	toll     uint8
}

// survey returns the lie of the land. Roads are cheapest where it is kept open anyway, so they follow the sketch's.
func (b *board) survey() lattice.Grid[lie] {
	return lattice.Fill(b.Width+1, b.Height+1, func(at terrain.Tile) lie {
		here := lie{toll: 1}
		if b.uses.At(at) == free {
			here.toll = 3
		}
		for _, side := range sides() {
			if b.passable(heading{at, side}, false) {
				here.passable |= way(side)
			}
		}
		return here
	})
}

// passable reports whether a road's next step has room. Only at its ends may it cover the ground before a gate.
func (b *board) passable(step heading, atEnd bool) bool {
	for _, at := range flanks(step) {
		if !b.uses.Contains(at) || b.uses.At(at) == taken && (!atEnd || !b.isApron(at)) {
			return false
		}
	}
	return true
}

// arrival looks so many tiles straight ahead for an open end that faces this way, or a road with room for a junction.
func (n *network) arrival(from heading, sight int) (end heading, found bool) {
	back := lattice.Opposite(from.toward)
	for end = from; !n.open[heading{end.at, back}]; end.at = end.at.Add(end.toward.Offset()) {
		if n.ways.At(end.at) != 0 {
			return end, n.canBranch(end.at, back)
		}
		if end.at.Steps(from.at) == sight || !n.passable(end, true) {
			return end, false
		}
	}
	return end, true
}

func (n *network) canBranch(at terrain.Tile, d terrain.Direction) bool {
	across := (d + 2) % terrain.Directions
	for steps := 1 - bendRoom; steps < bendRoom; steps++ {
		ways := n.ways.At(onward(at, across, steps))
		if ways&^straight(across) != 0 || lattice.Abs(steps) < bendRoom/2 && ways != straight(across) {
			return false
		}
	}
	return true
}

func stepsTo(last *lead) (steps []heading) {
	for l := last; l.before != nil; l = l.before {
		for at := l.at; at != l.before.at; {
			at = onward(at, l.toward, -1)
			steps = append(steps, heading{at, l.toward})
		}
	}
	slices.Reverse(steps)
	return steps
}

// touchesItself reports whether a road loops back to where it has been. There is no piece for a crossing.
func touchesItself(steps []heading) bool {
	for i, step := range steps {
		if slices.ContainsFunc(steps[:max(i-2*bendRoom, 0)], func(earlier heading) bool { return earlier.at.Steps(step.at) < bendRoom }) {
			return true
		}
	}
	return false
}
