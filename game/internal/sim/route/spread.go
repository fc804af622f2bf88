package route

import (
	"iter"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

// spreadRadius is how far from its centre a formation may reach, in tiles.
const spreadRadius = 50

// Spread yields places for a formation round centre, which must be passable: every second tile, nearest first.
// On open ground that is NetPanzer's spiral, clockwise from each ring's north-west corner. But distance is counted
// by driving, so that no place lies across a wall. Where that leaves too few, the tiles in between follow.
func Spread(ground *terrain.Ground, centre terrain.Tile) iter.Seq[terrain.Tile] {
	return func(yield func(terrain.Tile) bool) {
		var between []terrain.Tile
		for ring := range rings(ground, centre) {
			for _, tile := range ring {
				if offset := tile.Sub(centre); offset.X%2 != 0 || offset.Y%2 != 0 {
					between = append(between, tile)
				} else if !yield(tile) {
					return
				}
			}
		}
		slices.Values(between)(yield)
	}
}

// Around yields the tiles near centre, which must be passable, nearest first by driving.
func Around(ground *terrain.Ground, centre terrain.Tile) iter.Seq[terrain.Tile] {
	return func(yield func(terrain.Tile) bool) {
		for ring := range rings(ground, centre) {
			for _, tile := range ring {
				if !yield(tile) {
					return
				}
			}
		}
	}
}

// rings yields the tiles that are 0, 1, 2... steps from centre, each ring in clockwise order.
func rings(ground *terrain.Ground, centre terrain.Tile) iter.Seq[[]terrain.Tile] {
	return func(yield func([]terrain.Tile) bool) {
		const side = 2*spreadRadius + 1
		var seen [side][side]bool
		seen[spreadRadius][spreadRadius] = true
		for ring := []terrain.Tile{centre}; len(ring) > 0 && yield(ring); {
			var next []terrain.Tile
			for _, tile := range ring {
				for d := range terrain.Directions {
					neighbour := tile.Add(d.Offset())
					if neighbour.Steps(centre) > spreadRadius || ground.Blocked(neighbour) {
						continue
					}
					offset := neighbour.Sub(centre)
					if mark := &seen[offset.Y+spreadRadius][offset.X+spreadRadius]; !*mark {
						*mark, next = true, append(next, neighbour)
					}
				}
			}
			slices.SortFunc(next, func(a, b terrain.Tile) int { return spiralRank(a.Sub(centre)) - spiralRank(b.Sub(centre)) })
			ring = next
		}
	}
}

// spiralRank numbers offsets ring by ring, and clockwise from the north-west corner within a ring.
func spiralRank(offset terrain.Tile) int {
	r := offset.Steps(terrain.Tile{})
	inner := 4 * r * r
	if offset.Y == -r || offset.X == r {
		return 2*inner + 2*r + offset.X + offset.Y
	}
	return 2*inner + 6*r - offset.X - offset.Y
}
