package sim

import (
	"image"
	"iter"

	"github.com/panzer8/panzer8/game/terrain"
)

// cellSize is the side of a grid cell in pixels.
const cellSize = 8 * terrain.TileSize

// grid finds living units by place. It is rebuilt once a tick, after they have moved.
type grid struct {
	columns, rows int
	cells         []cell
	used          []*cell
	count         int // of the tanks that it was built from; any made since then are not in it
	// rowOwners says whose units each row of cells holds, so that a search passes over rows of friends at once.
	rowOwners []playerSet
}

type cell struct {
	first  *tank
	owners playerSet
}

func newGrid(ground *terrain.Ground) grid {
	width, height := ground.Size()
	columns, rows := width*terrain.TileSize/cellSize+1, height*terrain.TileSize/cellSize+1
	return grid{columns: columns, rows: rows, cells: make([]cell, columns*rows), rowOwners: make([]playerSet, rows)}
}

func (g *grid) rebuild(tanks []*tank) {
	for _, c := range g.used {
		*c = cell{}
	}
	g.used, g.count = g.used[:0], len(tanks)
	clear(g.rowOwners)
	for _, t := range tanks {
		if t.dead {
			continue
		}
		row := t.At.Y / cellSize
		c := &g.cells[row*g.columns+t.At.X/cellSize]
		if c.first == nil {
			g.used = append(g.used, c)
		}
		t.nextInCell, c.first = c.first, t
		c.owners |= only(t.owner)
		g.rowOwners[row] |= only(t.owner)
	}
}

// span returns the first and last of count cells that the pixels from low to high touch.
func span(low, high, count int) (first, last int) {
	return max(low/cellSize, 0), min(high/cellSize, count-1)
}

// within yields the living units whose centres are in an area.
func (g *grid) within(area image.Rectangle) iter.Seq[*tank] {
	return func(yield func(*tank) bool) {
		left, right := span(area.Min.X, area.Max.X, g.columns)
		top, bottom := span(area.Min.Y, area.Max.Y, g.rows)
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				for t := g.cells[row*g.columns+column].first; t != nil; t = t.nextInCell {
					if !t.dead && t.At.In(area) && !yield(t) {
						return
					}
				}
			}
		}
	}
}

// nearest returns the living unit of some players that is nearest to a point, no farther than reach pixels, or nil.
// Of two as near it takes the lower id.
func (g *grid) nearest(to terrain.Pixel, reach int, owners playerSet) *tank {
	best := candidate{distance: int64(reach) * int64(reach)}
	left, right := span(to.X-reach, to.X+reach, g.columns)
	top, bottom := span(to.Y-reach, to.Y+reach, g.rows)
	for row := top; row <= bottom; row++ {
		if g.rowOwners[row]&owners == 0 {
			continue
		}
		for column := left; column <= right; column++ {
			c := &g.cells[row*g.columns+column]
			if c.owners&owners == 0 {
				continue
			}
			edge := terrain.Pixel{
				X: min(max(to.X, column*cellSize), (column+1)*cellSize), Y: min(max(to.Y, row*cellSize), (row+1)*cellSize),
			}
			if to.DistanceSquared(edge) <= best.distance {
				best.improve(c, to, owners)
			}
		}
	}
	return best.tank
}

type candidate struct {
	tank     *tank
	distance int64 // squared
}

func (best *candidate) improve(c *cell, to terrain.Pixel, owners playerSet) {
	for t := c.first; t != nil; t = t.nextInCell {
		if t.dead || !owners.has(t.owner) {
			continue
		}
		distance := to.DistanceSquared(t.At)
		if distance < best.distance || distance == best.distance && (best.tank == nil || t.id < best.tank.id) {
			*best = candidate{t, distance}
		}
	}
}
