package lattice

import (
	"math/bits"

	"github.com/panzer8/panzer8/game/terrain"
)

// Distances are in world pixels.
const (
	// Straight is the length of a level or upright step to a neighbouring tile.
	Straight = terrain.TileSize
	// Diagonal is that of any other.
	Diagonal = 45
	// Far is farther than anything on a map.
	Far = 1 << 20
)

// Root returns the square root of n, rounded down.
func Root(n int64) int {
	if n <= 0 {
		return 0
	}
	root := int64(1) << ((bits.Len64(uint64(n)) + 1) / 2)
	for next := (root + n/root) / 2; next < root; next = (root + n/root) / 2 {
		root = next
	}
	return int(root)
}

// Abs returns a number without its sign.
func Abs(n int) int { return max(n, -n) }

// Opposite returns the direction that leads back.
func Opposite(d terrain.Direction) terrain.Direction {
	return (d + terrain.Directions/2) % terrain.Directions
}

// Apart returns how many pixels lie between two places.
func Apart(a, b terrain.Tile) int { return Root(a.Centre().DistanceSquared(b.Centre())) }

// FromLine returns how many pixels p is from the line that runs from a to b.
func FromLine(p, a, b terrain.Tile) int {
	line, offset := b.Sub(a), p.Sub(a)
	switch along := offset.X*line.X + offset.Y*line.Y; {
	case along <= 0:
		return Apart(p, a)
	case along >= line.X*line.X+line.Y*line.Y:
		return Apart(p, b)
	}
	area := int64(offset.X*line.Y-offset.Y*line.X) * Straight * Straight
	return int(max(area, -area) / int64(Apart(a, b)))
}

// Ease lowers values until none is above a neighbour's by more than straight, or on a diagonal by more than diagonal.
func Ease(g Grid[int], straight, diagonal int) {
	// What is low spreads south-east in a sweep down the grid, and north-west in a sweep back.
	sweep := func(x0, y0, step int) {
		for y := y0; uint(y) < uint(g.Height); y += step {
			row, before := g.Cells[y*g.Width:][:g.Width], []int(nil)
			if y != y0 {
				before = g.Cells[(y-step)*g.Width:][:g.Width]
			}
			for x := x0; uint(x) < uint(g.Width); x += step {
				if x != x0 {
					row[x] = min(row[x], row[x-step]+straight)
				}
				if before != nil {
					row[x] = min(row[x], before[x]+straight, before[max(x-1, 0)]+diagonal, before[min(x+1, g.Width-1)]+diagonal)
				}
			}
		}
	}
	sweep(0, 0, 1)
	sweep(g.Width-1, g.Height-1, -1)
}

// Room returns about how many pixels each place is from the nearest that is taken.
func Room(width, height int, taken func(terrain.Tile) bool) Grid[int] {
	room := Fill(width, height, func(t terrain.Tile) int {
		if taken(t) {
			return 0
		}
		return Far
	})
	Ease(room, Straight, Diagonal)
	return room
}
