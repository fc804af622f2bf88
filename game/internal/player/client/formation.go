package client

import (
	"cmp"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/terrain"
)

// formation returns a place near goal for each unit: one that it can reach, and that no other unit has or stands on.
func (c *Client) formation(units []*world.Unit, goal terrain.Tile) []terrain.Tile {
	if len(units) == 0 {
		return nil
	}
	ground := c.World.Level.Ground
	taken := c.standingNear(goal, units)
	places := make([]terrain.Tile, len(units))
	placed := make([]bool, len(units))
	// A group that is split by water or walls forms up once on each side.
	for first, u := range units {
		if placed[first] {
			continue
		}
		var members []int
		for i := first; i < len(units); i++ {
			if i == first || ground.Reachable(u.Tile, units[i].Tile) {
				members, placed[i] = append(members, i), true
				places[i] = units[i].Tile
			}
		}
		centre := ground.NearestReachable(u.Tile, goal)
		free := make([]terrain.Tile, 0, len(members))
		for tile := range route.Spread(ground, centre) {
			if !taken[tile] {
				if free = append(free, tile); len(free) == len(members) {
					break
				}
			}
		}
		assign(places, members, free)
	}
	return places
}

// standingNear returns the tiles round a goal where units outside the group rest.
func (c *Client) standingNear(goal terrain.Tile, group []*world.Unit) map[terrain.Tile]bool {
	const near = 30
	taken := map[terrain.Tile]bool{}
	for i := range c.World.Units {
		if u := &c.World.Units[i]; u.Resting() && u.Tile.Steps(goal) <= near {
			taken[u.Tile] = true
		}
	}
	for _, u := range group {
		delete(taken, u.Tile)
	}
	return taken
}

// assign moves the members' places to the free tiles, keeping the group's shape so that few paths cross.
// If there are too few tiles, the rest share the first, and the server finds them room.
func assign(places []terrain.Tile, members []int, free []terrain.Tile) {
	if len(free) == 0 {
		return
	}
	var sum terrain.Tile
	for _, i := range members {
		sum = sum.Add(places[i])
	}
	middle, centre := terrain.Tile{X: sum.X / len(members), Y: sum.Y / len(members)}, free[0]
	distance := func(a, b terrain.Tile) int64 { return a.Centre().DistanceSquared(b.Centre()) }
	// The outermost choose first, or they would be left with the far side.
	slices.SortStableFunc(members, func(a, b int) int { return cmp.Compare(distance(places[b], middle), distance(places[a], middle)) })
	for _, i := range members {
		wanted := centre.Add(places[i].Sub(middle))
		if places[i] = centre; len(free) == 0 {
			continue
		}
		best := 0
		for candidate, tile := range free {
			if distance(tile, wanted) < distance(free[best], wanted) {
				best = candidate
			}
		}
		places[i] = free[best]
		free = slices.Delete(free, best, best+1)
	}
}
