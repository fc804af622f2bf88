// Package lattice holds what drawing and generating maps share: grids, distances and noise.
// All of it counts in integers, so that a seed gives the same map on every processor.
package lattice

import (
	"iter"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

// Grid holds a value for each tile of a map, or for each corner between tiles, named by the tile to its south-east.
type Grid[T any] struct {
	Width, Height int
	Cells         []T // rows from the north
}

// NewGrid returns a grid full of one value.
func NewGrid[T any](width, height int, value T) Grid[T] {
	return Grid[T]{width, height, slices.Repeat([]T{value}, width*height)}
}

// Fill returns the grid whose values are given by valueAt.
func Fill[T any](width, height int, valueAt func(terrain.Tile) T) Grid[T] {
	g := Grid[T]{width, height, make([]T, 0, width*height)}
	for t := range g.Places() {
		g.Cells = append(g.Cells, valueAt(t))
	}
	return g
}

// Contains reports whether t is on the grid.
func (g Grid[T]) Contains(t terrain.Tile) bool {
	return uint(t.X) < uint(g.Width) && uint(t.Y) < uint(g.Height)
}

// At returns the value at t, or off the grid the nearest one.
func (g Grid[T]) At(t terrain.Tile) T {
	return g.Cells[min(max(t.Y, 0), g.Height-1)*g.Width+min(max(t.X, 0), g.Width-1)]
}

// Set changes the value at t. Off the grid it does nothing.
func (g Grid[T]) Set(t terrain.Tile, value T) {
	if g.Contains(t) {
		g.Cells[t.Y*g.Width+t.X] = value
	}
}

// Places visits the grid row by row.
func (g Grid[T]) Places() iter.Seq[terrain.Tile] { return Places(g.Width, g.Height) }

// Places visits a rectangle at the origin row by row.
func Places(width, height int) iter.Seq[terrain.Tile] {
	return func(yield func(terrain.Tile) bool) {
		for y := range height {
			for x := range width {
				if !yield(terrain.Tile{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// Corners returns a tile's corners: north-west, north-east, south-west and south-east.
func Corners(t terrain.Tile) [4]terrain.Tile {
	return [4]terrain.Tile{t, {X: t.X + 1, Y: t.Y}, {X: t.X, Y: t.Y + 1}, {X: t.X + 1, Y: t.Y + 1}}
}
