package route

import (
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

// Planner finds ways on one ground. It is for one goroutine.
type Planner struct {
	ground  *terrain.Ground
	width   int32
	offsets [terrain.Directions]terrain.Tile
	weights []uint8  // by node
	zoneAt  []zoneID // by node
	zones   []zone

	kept []keptCosts // oldest first

	frontier frontier
	marks    []mark // by node
	searches uint16
	work     int
}

// NewPlanner surveys a ground.
func NewPlanner(ground *terrain.Ground) *Planner {
	width, height := ground.Size()
	p := &Planner{
		ground: ground, width: int32(width),
		weights: make([]uint8, width*height), zoneAt: make([]zoneID, width*height), marks: make([]mark, width*height),
	}
	for d := range terrain.Directions {
		p.offsets[d] = d.Offset()
	}
	for node := range p.weights {
		p.weights[node] = weight(ground.Class(terrain.Tile{X: node % width, Y: node / width}))
	}
	p.findZones()
	p.priceLinks()
	p.addShortcuts()
	return p
}

func (p *Planner) node(t terrain.Tile) int32 { return int32(t.Y)*p.width + int32(t.X) }

const (
	lookAhead   = 96 // tiles of the chain that the first leg covers
	legOverlap  = 48 // a leg is replaced when this many of its steps are left
	legAdvance  = 40 // tiles by which the next leg aims farther
	windowSlack = 24 // tiles that a leg may stray from its chain
)

// Plan gives a trip its next leg from a tile: the first, the one that follows, or after Detour the same one anew.
// The trip's goal must be reachable. Plan returns how many tiles and zones it examined, a measure of the time it took.
func (p *Planner) Plan(trip *Trip, from terrain.Tile, toll Toll) (work int) {
	p.work = 0
	window := areaOf(from)
	advance := 0
	switch {
	case !trip.chained:
		if p.planShortTrip(trip, from, toll) {
			return p.work
		}
		p.chain(trip, from)
		advance = lookAhead
	case trip.legIsShort():
		advance = legAdvance
	}
	// What is left of the old leg leads to the old aim and the chain leads on from there, so the window holds a way.
	for tile, i := from, len(trip.steps)-1; i >= 0; i-- {
		tile = tile.Add(trip.steps[i].Offset())
		window = window.union(areaOf(tile))
	}
	window = window.union(p.zones[trip.zones[0]].bounds)
	for advance > 0 && !trip.onLastLeg() {
		advance -= p.zones[trip.zones[0]].centre.Steps(p.zones[trip.zones[1]].centre)
		trip.zones = trip.zones[1:]
		window = window.union(p.zones[trip.zones[0]].bounds)
	}
	q := query{from: from, goal: areaOf(trip.goal), window: window.grown(windowSlack, p.ground), toll: toll}
	if !trip.onLastLeg() {
		q.zone, q.goal = trip.zones[0], p.zones[trip.zones[0]].bounds
	}
	end, found := p.search(&q)
	trip.steps, trip.stale = p.trace(trip.steps[:0], from, end), false
	if !found {
		*trip = NewTrip(trip.goal) // the unit has left its leg, and starts over
	}
	return p.work
}

// planShortTrip finds all of a short trip in one search, and reports whether it was short enough. A chain starts and ends
// at the centres of zones, which is a large error for a short way. Here the zones' costs only rule out dead ends.
func (p *Planner) planShortTrip(trip *Trip, from terrain.Tile, toll Toll) bool {
	const longest = 220 * straight
	start, goal := p.zoneAt[p.node(from)], p.zoneAt[p.node(trip.goal)]
	if p.areNeighbours(start, goal) {
		return false // the first leg is the whole trip
	}
	costs := p.costsTo(goal, start)
	if costs[start] > longest {
		return false
	}
	q := query{from: from, goal: areaOf(trip.goal), limit: costs[start] + zoneSlack, beyond: costs, toll: toll}
	q.window = q.goal.union(areaOf(from)).grown((int(q.limit/straight)-from.Steps(trip.goal))/2, p.ground)
	end, found := p.search(&q)
	if found {
		*trip = Trip{goal: trip.goal, chained: true, zones: []zoneID{goal}, steps: p.trace(nil, from, end)}
	}
	return found
}

func (p *Planner) areNeighbours(a, b zoneID) bool {
	return a == b || slices.ContainsFunc(p.zones[a].links, func(l link) bool { return l.to == b })
}

// chain lists the zones from a tile to the trip's goal.
func (p *Planner) chain(trip *Trip, from terrain.Tile) {
	id, goal := p.zoneAt[p.node(from)], p.zoneAt[p.node(trip.goal)]
	trip.zones, trip.chained = []zoneID{id}, true
	if p.areNeighbours(id, goal) {
		trip.zones = slices.Compact(append(trip.zones, goal))
		return
	}
	for costs := p.costsTo(goal, id); id != goal; from = p.zones[id].centre {
		id = p.bestLink(id, from, costs)
		trip.zones = append(trip.zones, id)
	}
}

// bestLink returns the zone to go to next from a tile of another. Links are measured from its centre,
// which can be a dozen tiles to the wrong side, so each is corrected by the difference in a straight line.
func (p *Planner) bestLink(id zoneID, from terrain.Tile, costs zoneCosts) zoneID {
	z := &p.zones[id]
	best, least := noZone, unreachable
	for _, l := range z.links {
		next := areaOf(p.zones[l.to].centre)
		if cost := costs[l.to] + l.cost + next.estimate(from) - next.estimate(z.centre); cost < least {
			best, least = l.to, cost
		}
	}
	return best
}
