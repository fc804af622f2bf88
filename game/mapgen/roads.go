package mapgen

import (
	"cmp"
	"container/heap"
	"math/bits"
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// roadStep is how many tiles apart the nodes lie between which a sketch's roads run.
const roadStep = 4

// node is a place that roads can pass.
type node struct {
	ways   uint8 // a bit for each direction in which one leaves
	toll   int   // what building here costs, beyond the distance
	wet    bool  // it may become part of a bridge, which is straight and level or upright
	closed bool
}

// roads is a network that grows one route at a time. Its places count in nodes.
type roads struct{ lattice.Grid[node] }

// heading is a place in the network, and the direction in which a road arrives there.
type heading struct {
	at     terrain.Tile
	toward terrain.Direction
}

func cornerOf(node terrain.Tile) terrain.Tile { return tile(node.X*roadStep, node.Y*roadStep) }

// planRoads joins the outposts, nearest first, unless the roads so far already join two without a long detour.
func (l *layout) planRoads() roads {
	const longDetour = 19 // tenths of the straight line
	r, pads := l.surveyRoads(), l.sites.pads
	apart := func(pair terrain.Tile) int { return tilesApart(pads[pair.X], pads[pair.Y]) }
	byRoad := lattice.NewGrid(len(pads), len(pads), lattice.Far) // for each pair of outposts
	for i := range pads {
		byRoad.Set(tile(i, i), 0)
	}
	pairs := slices.SortedStableFunc(byRoad.Places(), func(p, q terrain.Tile) int { return cmp.Compare(apart(p), apart(q)) })
	for _, pair := range pairs {
		length := apart(pair)
		if pair.X >= pair.Y || 10*byRoad.At(pair) <= longDetour*length {
			continue
		}
		r.build(l.dryGates(pads[pair.X]), l.dryGates(pads[pair.Y]))
		for other := range byRoad.Places() {
			via := func(a, b int) int { return byRoad.At(tile(other.X, a)) + length + byRoad.At(tile(b, other.Y)) }
			byRoad.Set(other, min(byRoad.At(other), via(pair.X, pair.Y), via(pair.Y, pair.X)))
		}
	}
	l.fillCauseways(r)
	return r
}

func (l *layout) surveyRoads() roads {
	winding := l.random.noise()
	return roads{lattice.Fill(l.Width/roadStep+1, l.Height/roadStep+1, func(at terrain.Tile) node {
		corner := cornerOf(at)
		n := node{wet: l.water.At(corner) < bridgehead, toll: 3 + 5*winding.Hills(at, 6)/lattice.Swing}
		if n.toll = max(n.toll, 0); n.wet || l.mountains.At(corner) < 2*px {
			n.toll += 25
		}
		n.closed = l.fromEdge(corner) < (l.sites.margin/2+4)*px ||
			slices.ContainsFunc(l.sites.pads, func(pad terrain.Tile) bool { return fromCompound(corner, pad) < roadStep/2 })
		return n
	})}
}

// dryGates returns the nodes in front of an outpost's gates that a road can end on, each with the direction that leads away.
func (l *layout) dryGates(pad terrain.Tile) []heading {
	const half = roadStep / 2
	nearest := func(at int) int { return (at + half) / roadStep }
	before := func(at int) int { return (at+roadStep-half)/roadStep - 1 }
	after := func(at int) int { return (at + half + roadStep - 1) / roadStep }
	return slices.DeleteFunc([]heading{
		{tile(before(pad.X-compoundWest), nearest(pad.Y+2)), terrain.West},
		{tile(after(pad.X+compoundEast), nearest(pad.Y+1)), terrain.East},
		{tile(nearest(pad.X), before(pad.Y-compoundNorth)), terrain.North},
		{tile(nearest(pad.X-6), after(pad.Y+compoundSouth)), terrain.South},
	}, func(gate heading) bool { return l.water.At(cornerOf(gate.at)) < px })
}

// fits reports whether a road may arrive at a node and leave it in a direction, beside those that are there.
func (r roads) fits(h heading, leave terrain.Direction) bool {
	n := r.At(h.at)
	ways := n.ways | 1<<lattice.Opposite(h.toward) | 1<<leave
	if n.wet && (leave != h.toward || leave%2 == 1 || bits.OnesCount8(ways) > 2) {
		return false
	}
	return r.Contains(h.at) && !n.closed && leave != lattice.Opposite(h.toward) && ways&bits.RotateLeft8(ways, 1) == 0
}

// price returns what it costs to go on from a node in a direction, and whether that can be done at all.
func (r roads) price(h heading, leave terrain.Direction) (price int, possible bool) {
	next := h.at.Add(leave.Offset())
	if !r.fits(h, leave) || !r.Contains(next) {
		return 0, false
	}
	bend := int((leave - h.toward) % terrain.Directions)
	bend = min(bend, int(terrain.Directions)-bend)
	price = stepCost(byLength, leave) + int(leave%2)*3 + 6*bend*bend
	if r.At(h.at).ways&(1<<leave) != 0 {
		return price, true
	}
	// A diagonal spills onto the two nodes beside it, and a bridge needs open water on both sides.
	if leave%2 == 1 {
		for _, beside := range [...]node{r.At(tile(h.at.X, next.Y)), r.At(tile(next.X, h.at.Y))} {
			if beside.closed || beside.ways != 0 {
				return 0, false
			}
		}
	}
	for d := terrain.East; d < terrain.Directions; d += 2 {
		if r.At(next.Add(d.Offset())).ways&(1<<((d+3)%terrain.Directions)) != 0 { // a diagonal runs past the next node
			return 0, false
		}
	}
	for side := -2; side <= 2; side++ {
		across := (leave + 2).Offset()
		if other := r.At(next.Add(tile(across.X*side, across.Y*side))); side != 0 && other.ways != 0 {
			if price += 12; other.wet || r.At(next).wet {
				return 0, false
			}
		}
	}
	return price + stepCost(byLength, leave) + r.At(next).toll, true
}

// build lays the cheapest road from one of some gates to one of some others, if there is any.
func (r roads) build(from, to []heading) {
	reached := map[heading]heading{} // and from where
	var open leads
	for _, gate := range from {
		heap.Push(&open, lead{heading: gate, from: gate})
	}
	for open.Len() > 0 && len(to) > 0 {
		l := heap.Pop(&open).(lead)
		if _, known := reached[l.heading]; known {
			continue
		}
		reached[l.heading] = l.from
		if i := slices.IndexFunc(to, func(gate heading) bool { return gate.at == l.at }); i >= 0 && l.from != l.heading &&
			r.fits(l.heading, lattice.Opposite(to[i].toward)) {
			for h := l.heading; reached[h] != h; h = reached[h] {
				r.open(h.at, lattice.Opposite(h.toward))
				r.open(reached[h].at, h.toward)
			}
			return
		}
		for d := range terrain.Directions {
			next := heading{l.at.Add(d.Offset()), d}
			if price, possible := r.price(l.heading, d); possible {
				rest := max(next.at.Steps(to[0].at)-(compoundWest+compoundEast)/roadStep, 0) * 2 * straightCost
				heap.Push(&open, lead{next, l.heading, l.spent + price, l.spent + price + rest})
			}
		}
	}
}

func (r roads) open(at terrain.Tile, d terrain.Direction) { r.Cells[at.Y*r.Width+at.X].ways |= 1 << d }

// stretches returns the roads as a sketch takes them.
func (r roads) stretches() (stretches [][]terrain.Tile) {
	for at := range r.Places() {
		for d := range terrain.Directions / 2 {
			if r.At(at).ways&(1<<d) != 0 {
				stretches = append(stretches, []terrain.Tile{cornerOf(at), cornerOf(at.Add(d.Offset()))})
			}
		}
	}
	return stretches
}

// corners returns those on the roads' middle lines.
func (r roads) corners() (corners []terrain.Tile) {
	for _, stretch := range r.stretches() {
		for at := stretch[0]; at != stretch[1]; at = at.Add(at.Toward(stretch[1]).Offset()) {
			corners = append(corners, at)
		}
		corners = append(corners, stretch[1])
	}
	return corners
}

// lead is a way that the search may go on from.
type lead struct {
	heading
	from            heading
	spent, estimate int
}

// leads is a heap, with the least estimate on top.
type leads []lead

func (q *leads) Len() int           { return len(*q) }
func (q *leads) Less(i, j int) bool { return (*q)[i].estimate < (*q)[j].estimate }
func (q *leads) Swap(i, j int)      { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *leads) Push(l any)         { *q = append(*q, l.(lead)) }

func (q *leads) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
