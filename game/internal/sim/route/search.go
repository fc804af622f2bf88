package route

import "github.com/panzer8/panzer8/game/terrain"

// mark is what the tile search knows of one tile. It counts only if its search is the current one.
type mark struct {
	cost   Cost
	search uint16
	entry  terrain.Direction
	closed bool
}

// query is one search over tiles.
type query struct {
	from   terrain.Tile
	goal   area      // one tile, or the sector of zone
	zone   zoneID    // if not noZone, any of its tiles will do
	window area      // the search stays inside
	limit  Cost      // if not 0, a dearer way is of no interest
	beyond zoneCosts // if not nil, about what is left from each zone; with limit, it rules tiles out early
	toll   Toll
}

// Toll prices the units that stand in a way. It is asked only about tiles near the start, since units move on.
type Toll func(terrain.Tile) (steps uint8)

const tollRadius = 12

// search runs A*, and returns the tile where the way ends. The marks then lead back from there.
func (p *Planner) search(q *query) (end terrain.Tile, found bool) {
	if p.searches++; p.searches == 0 {
		clear(p.marks)
		p.searches++
	}
	start := p.node(q.from)
	p.marks[start] = mark{search: p.searches}
	p.frontier = p.frontier[:0]
	p.frontier.push(start, 0, 0)
	for len(p.frontier) > 0 {
		node := p.frontier.pop()
		if p.marks[node].closed {
			continue
		}
		p.marks[node].closed = true
		p.work++
		tile := terrain.Tile{X: int(node % p.width), Y: int(node / p.width)}
		if q.goal.contains(tile) && (q.zone == noZone || q.zone == p.zoneAt[node]) {
			return tile, true
		}
		p.expand(q, tile, p.marks[node].cost)
	}
	return q.from, false
}

func (p *Planner) expand(q *query, tile terrain.Tile, sofar Cost) {
	tolled := q.toll != nil && tile.Steps(q.from) < tollRadius
	for d, offset := range &p.offsets {
		next := tile.Add(offset)
		if !q.window.contains(next) {
			continue
		}
		node := p.node(next)
		m, weight := &p.marks[node], p.weights[node]
		seen := m.search == p.searches
		if weight == 0 || seen && m.closed {
			continue
		}
		cost := sofar + stepCost(weight, terrain.Direction(d))
		if tolled {
			cost += Cost(q.toll(next)) * straight
		}
		if seen && m.cost <= cost {
			continue
		}
		left := q.goal.estimate(next)
		if q.limit != 0 && cost+left > q.limit || q.beyond != nil && cost+q.beyond[p.zoneAt[node]] > q.limit {
			continue
		}
		*m = mark{cost: cost, search: p.searches, entry: terrain.Direction(d)}
		// Overrating what is left by a 32nd makes ways at most 3 % longer, and saves most of the search.
		p.frontier.push(node, cost+left+left/32, left)
	}
}

// trace appends the steps of the way that search found to steps, the last one first.
func (p *Planner) trace(steps []terrain.Direction, from, end terrain.Tile) []terrain.Direction {
	for tile := end; tile != from; {
		entry := p.marks[p.node(tile)].entry
		steps = append(steps, entry)
		tile = tile.Sub(entry.Offset())
	}
	return steps
}
