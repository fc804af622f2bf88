package collage

import (
	"slices"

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
	if n.roads[straight(terrain.East)].piece == nil || n.roads[straight(terrain.North)].piece == nil {
		return nil
	}
	if end, found := n.arrival(start, 4*bendRoom); found {
		return stepsTo(&lead{end, &lead{heading: start}})
	}
	const stub = bendRoom
	first := &lead{heading{onward(start.at, start.toward, stub), start.toward}, &lead{heading: start}}
	for steps := range stub {
		if !n.passable(heading{onward(start.at, start.toward, steps), start.toward}, true) {
			return nil
		}
	}
	var best *lead
	due, seen, bearable := [][]*lead{{first}}, make([]ways, len(n.ways.Cells)), -1
	for cost := 0; cost < len(due) && cost != bearable; cost++ {
		for _, l := range due[cost] {
			visits := &seen[l.at.Y*n.ways.Width+l.at.X]
			if *visits&way(l.toward) != 0 {
				continue
			}
			*visits |= way(l.toward)
			if end, found := n.arrival(l.heading, bendRoom); found && n.ways.At(end.at) != 0 {
				return stepsTo(&lead{end, l})
			} else if found && best == nil {
				best, bearable = &lead{end, l}, cost+loneRoadCost
			}
			for _, turn := range [...]terrain.Direction{0, 2, 6} {
				if next, price := n.advance(l, (l.toward+turn)%terrain.Directions); next != nil {
					for len(due) <= cost+price {
						due = append(due, nil)
					}
					due[cost+price] = append(due[cost+price], next)
				}
			}
		}
	}
	return stepsTo(best)
}

// advance returns where a road gets that goes on in a direction, and at what price. After a bend it must run straight for a while.
func (n *network) advance(l *lead, d terrain.Direction) (next *lead, price int) {
	const farthest = 24 * px // from the sketch's roads
	at, steps := l.at, 1
	if d != l.toward {
		if _, known := n.roads[way(d)|way(opposite(l.toward))]; !known {
			return nil, 0
		}
		steps, price = bendRoom, bendCost
	}
	for range steps {
		if !n.passable(heading{at, d}, false) {
			return nil, 0
		}
		at = at.Add(d.Offset())
		if n.crowded.At(at) > 0 || n.offRoute.At(at) > farthest && n.uses.At(at) == free {
			return nil, 0
		}
		if price++; n.uses.At(at) == free {
			price += 2
		}
	}
	return &lead{heading{at, d}, l}, price
}

// passable reports whether a road's next step has room. Only at its ends may it cover the ground before a gate.
func (n *network) passable(step heading, atEnd bool) bool {
	for _, at := range flanks(step) {
		if !n.uses.Contains(at) || n.uses.At(at) == taken && (!atEnd || !n.isApron(at)) {
			return false
		}
	}
	return true
}

// arrival looks so many tiles straight ahead for an open end that faces this way, or a road with room for a junction.
func (n *network) arrival(from heading, sight int) (end heading, found bool) {
	back := opposite(from.toward)
	if sight == bendRoom && n.crowded.At(from.at.Add(from.toward.Offset())) == 0 {
		return end, false
	}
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
		if n.ways.At(onward(at, across, steps)) != straight(across) {
			return false
		}
	}
	_, known := n.roads[straight(across)|way(d)]
	return known
}

func stepsTo(last *lead) (steps []heading) {
	for l := last; l != nil && l.before != nil; l = l.before {
		for at := l.at; at != l.before.at; {
			at = onward(at, l.toward, -1)
			steps = append(steps, heading{at, l.toward})
		}
	}
	slices.Reverse(steps)
	return steps
}
