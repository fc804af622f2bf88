package land

import (
	"iter"

	"github.com/panzer8/panzer8/game/terrain"
)

// grid holds a value for each tile of a map, or for each corner between tiles, named by the tile to its south-east.
type grid[T any] struct {
	width, height int
	cells         []T
}

func newGrid[T any](width, height int) grid[T] {
	return grid[T]{width, height, make([]T, width*height)}
}

func (g grid[T]) contains(t terrain.Tile) bool {
	return t.X >= 0 && t.Y >= 0 && t.X < g.width && t.Y < g.height
}

// at returns a cell, or off the grid the nearest one.
func (g grid[T]) at(t terrain.Tile) T {
	return g.cells[min(max(t.Y, 0), g.height-1)*g.width+min(max(t.X, 0), g.width-1)]
}

// set does nothing off the grid.
func (g grid[T]) set(t terrain.Tile, value T) {
	if g.contains(t) {
		g.cells[t.Y*g.width+t.X] = value
	}
}

// change edits a cell in place. It does nothing off the grid.
func (g grid[T]) change(t terrain.Tile, edit func(*T)) {
	if g.contains(t) {
		edit(&g.cells[t.Y*g.width+t.X])
	}
}

// places visits the cells row by row.
func (g grid[T]) places() iter.Seq[terrain.Tile] {
	return func(yield func(terrain.Tile) bool) {
		for i := range g.cells {
			if !yield(tile(i%g.width, i/g.width)) {
				return
			}
		}
	}
}

func tile(x, y int) terrain.Tile { return terrain.Tile{X: x, Y: y} }

// cornersOf returns a tile's corners in the order of a patch.
func cornersOf(t terrain.Tile) [4]terrain.Tile {
	return [4]terrain.Tile{t, t.Add(tile(1, 0)), t.Add(tile(0, 1)), t.Add(tile(1, 1))}
}
