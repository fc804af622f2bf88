package route

import (
	"math"

	"github.com/panzer8/panzer8/game/terrain"
)

// Distances estimates how far it is to drive to one goal, from anywhere.
type Distances struct {
	planner *Planner
	goal    terrain.Tile
	costs   []Cost // by zone
}

// DistancesTo surveys the ways to a goal, which must be passable.
func (p *Planner) DistancesTo(goal terrain.Tile) *Distances {
	p.searchZones(p.zoneAt[p.node(goal)], make([]zoneID, len(p.zones)))
	d := &Distances{planner: p, goal: goal, costs: make([]Cost, len(p.zones))}
	for id, m := range p.zoneMarks {
		d.costs[id] = m.cost
	}
	return d
}

// From returns about how many steps lead from a tile of the map to the goal, and whether any do.
func (d *Distances) From(tile terrain.Tile) (steps int, reachable bool) {
	cost := d.costs[d.planner.zoneAt[d.planner.node(tile)]]
	if cost == math.MaxInt32 {
		return 0, false
	}
	// Zones are measured from centre to centre, so near the goal the straight line is the better guess.
	return max(int(cost/straight)-sectorSize/2, tile.Steps(d.goal)), true
}
