package route

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
)

// dijkstra is the plain twin of the planner: the least cost from start to every tile.
func dijkstra(ground *terrain.Ground, start terrain.Tile, price func(terrain.Class, terrain.Direction) Cost) func(terrain.Tile) Cost {
	width, height := ground.Size()
	costs := slices.Repeat([]Cost{math.MaxInt32}, width*height)
	costs[start.Y*width+start.X] = 0
	byCost := [][]terrain.Tile{{start}}
	for cost := Cost(0); int(cost) < len(byCost); cost++ {
		for _, tile := range byCost[cost] {
			for d := range terrain.Directions {
				next := tile.Add(d.Offset())
				if ground.Blocked(next) {
					continue
				}
				if total := cost + price(ground.Class(next), d); total < costs[next.Y*width+next.X] {
					costs[next.Y*width+next.X] = total
					byCost = append(byCost, make([][]terrain.Tile, max(int(total)+1-len(byCost), 0))...)
					byCost[total] = append(byCost[total], next)
				}
			}
		}
		byCost[cost] = nil
	}
	return func(t terrain.Tile) Cost { return costs[t.Y*width+t.X] }
}

func plannersPrice(class terrain.Class, d terrain.Direction) Cost { return stepCost(weight(class), d) }

// drive follows a trip as a unit would, and returns what it cost and the most work that one Plan took.
func drive(t *testing.T, p *Planner, from, to terrain.Tile) (cost Cost, mostWork int) {
	t.Helper()
	for trip := NewTrip(to); from != to; trip.Advance() {
		if trip.NeedsPlan() {
			mostWork = max(mostWork, p.Plan(&trip, from, nil))
		}
		d, planned := trip.Next()
		if from = from.Add(d.Offset()); !planned || p.ground.Blocked(from) {
			require.Failf(t, "the trip breaks off", "at %v on the way to %v", from, to)
		}
		cost += plannersPrice(p.ground.Class(from), d)
	}
	return cost, mostWork
}

// checkRoutes compares seeded trips from a tile, half of them to places nearby, with the shortest.
func checkRoutes(t *testing.T, p *Planner, start terrain.Tile, random *rand.Rand) (worst float64) {
	t.Helper()
	width, height := p.ground.Size()
	shortest := dijkstra(p.ground, start, plannersPrice)
	for trips := 0; trips < 60; {
		goal := terrain.Tile{X: random.IntN(width), Y: random.IntN(height)}
		if trips%2 == 0 {
			goal = start.Add(terrain.Tile{X: random.IntN(121) - 60, Y: random.IntN(121) - 60})
		}
		if goal == start || !p.ground.Reachable(start, goal) {
			continue
		}
		trips++
		cost, work := drive(t, p, start, goal)
		worst = max(worst, float64(cost)/float64(shortest(goal)))
		assert.LessOrEqual(t, 10*cost, 11*shortest(goal), "from %v to %v", start, goal)
		assert.Less(t, work, 30000, "from %v to %v", start, goal)
	}
	return worst
}

func TestRoutesAreWithinATenthOfTheShortestOnNetPanzersMaps(t *testing.T) {
	set := gametest.NetPanzer(t)
	require.Len(t, set.MapNames(), 27)
	for _, name := range set.MapNames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			level, err := set.Level(name)
			require.NoError(t, err)
			p, random := NewPlanner(level.Ground), rand.New(rand.NewPCG(1, 2))
			worst := checkRoutes(t, p, level.Spawns[0], random)
			for _, outpost := range level.Outposts[:min(2, len(level.Outposts))] {
				worst = max(worst, checkRoutes(t, p, outpost.Exit(), random))
			}
			t.Logf("the worst route is %.1f %% longer than the shortest", 100*worst-100)
		})
	}
}

func TestRoutesAreShortAmongBouldersAndRoughGround(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	ground := terrain.NewGround(200, 150, func(tile terrain.Tile) terrain.Class {
		switch {
		case tile.X/10%4 == 2 && tile.Y/10%5 != 0:
			return terrain.Rough
		case tile.X > 1 && random.IntN(5) == 0:
			return terrain.Obstacle
		}
		return terrain.Grass
	})
	checkRoutes(t, NewPlanner(ground), terrain.Tile{Y: 70}, random)
}

func TestASerpentineIsFollowedToItsEnd(t *testing.T) {
	const size = 120
	ground := terrain.NewGround(size, size, func(tile terrain.Tile) terrain.Class {
		if gap := tile.Y / 2 % 2 * (size - 1); tile.Y%2 == 1 && tile.X != gap {
			return terrain.Water
		}
		return terrain.Road
	})
	start, goal := terrain.Tile{X: size - 1}, terrain.Tile{X: 50, Y: size - 2}
	cost, _ := drive(t, NewPlanner(ground), start, goal)
	assert.Equal(t, dijkstra(ground, start, plannersPrice)(goal), cost)
}

func firstOf(tiles iter.Seq[terrain.Tile], count int) (first []terrain.Tile) {
	for tile := range tiles {
		if first = append(first, tile); len(first) == count {
			break
		}
	}
	return first
}

func TestSpreadOnOpenGroundIsNetPanzersSpiral(t *testing.T) {
	ground := terrain.NewGround(21, 21, func(terrain.Tile) terrain.Class { return terrain.Grass })
	centre := terrain.Tile{X: 10, Y: 10}
	var offsets [][2]int
	for _, tile := range firstOf(Spread(ground, centre), 10) {
		offsets = append(offsets, [2]int{tile.X - centre.X, tile.Y - centre.Y})
	}
	assert.Equal(t, [][2]int{{0, 0}, {-2, -2}, {0, -2}, {2, -2}, {2, 0}, {2, 2}, {0, 2}, {-2, 2}, {-2, 0}, {-4, -4}}, offsets)
}

func TestSpreadStaysOnItsSideOfAWall(t *testing.T) {
	ground := terrain.NewGround(41, 41, func(tile terrain.Tile) terrain.Class {
		if tile.X == 21 && tile.Y > 0 {
			return terrain.Obstacle
		}
		return terrain.Grass
	})
	for _, tile := range firstOf(Spread(ground, terrain.Tile{X: 20, Y: 20}), 100) {
		assert.Less(t, tile.X, 21)
	}
}

func TestSpreadFillsASmallIsland(t *testing.T) {
	ground := terrain.NewGround(3, 3, func(terrain.Tile) terrain.Class { return terrain.Grass })
	assert.Len(t, slices.Collect(Spread(ground, terrain.Tile{X: 1, Y: 1})), 9)
}
