package route

import (
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

// zoneCosts is the cost from each zone's centre to that of one goal zone.
type zoneCosts []Cost

const (
	unreachable Cost = math.MaxInt32 / 2 // leaves room to add to it
	// zoneSlack is how far the true cost between two tiles may lie from that between their zones' centres.
	zoneSlack = 3 * sectorSize * straight
)

// searchZones fills costs by Dijkstra's search outward from goal, until it is well past start.
// It returns the horizon: the costs below it are final.
func (p *Planner) searchZones(costs zoneCosts, goal, start zoneID) (horizon Cost) {
	const zoneWork = 3 // a zone has about three times as many neighbours as a tile
	for i := range costs {
		costs[i] = unreachable
	}
	costs[goal] = 0
	closed := make([]bool, len(p.zones))
	p.frontier = p.frontier[:0]
	p.frontier.push(int32(goal), 0, 0)
	for len(p.frontier) > 0 {
		id := p.frontier.pop()
		if closed[id] {
			continue
		}
		if costs[id] > costs[start]+2*zoneSlack { // twice, so that it serves the rest of a group too
			return costs[id]
		}
		closed[id] = true
		p.work += zoneWork
		for _, l := range p.zones[id].links {
			if cost := costs[id] + l.cost; cost < costs[l.to] {
				costs[l.to] = cost
				p.frontier.push(int32(l.to), cost, 0)
			}
		}
	}
	return unreachable
}

// keptGoals is for how many goal zones the costs are remembered. A group shares a few.
const keptGoals = 64

type keptCosts struct {
	zoneSearch
	costs   zoneCosts
	horizon Cost
}

// costsTo returns the costs to a goal zone, as far as a trip from start needs them. They last until the next call.
func (p *Planner) costsTo(goal, start zoneID) zoneCosts {
	for _, k := range p.kept {
		if k.costs[goal] == 0 && k.costs[start]+zoneSlack < k.horizon {
			return k.costs
		}
	}
	var costs zoneCosts
	if len(p.kept) == keptGoals {
		costs = p.kept[0].costs
		p.kept = slices.Delete(p.kept, 0, 1)
	} else {
		costs = make(zoneCosts, len(p.zones))
	}
	p.keep(zoneSearch{goal, start}, costs)
	return costs
}

func (p *Planner) keep(search zoneSearch, costs zoneCosts) {
	p.kept = append(p.kept, keptCosts{search, costs, p.searchZones(costs, search.goal, search.start)})
}

// Distances estimates how far it is to drive to one goal, from anywhere.
type Distances struct {
	planner *Planner
	goal    terrain.Tile
	costs   zoneCosts
}

// From returns about how many steps lead from a tile of the map to the goal, and whether any do.
func (d *Distances) From(tile terrain.Tile) (steps int, reachable bool) {
	cost := d.costs[d.planner.zoneAt[d.planner.node(tile)]]
	if cost == unreachable {
		return 0, false
	}
	// Zones are measured from centre to centre, so near the goal the straight line is the better guess.
	return max(int(cost/straight)-sectorSize/2, tile.Steps(d.goal)), true
}
