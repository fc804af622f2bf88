package mapgen

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// field gives each corner between tiles a distance in world pixels. As an area, it is where that is negative.
type field = lattice.Grid[int]

// px is one tile, in a field.
const px = terrain.TileSize

func (l *layout) fill(valueAt func(terrain.Tile) int) field {
	return lattice.Fill(l.Width+1, l.Height+1, valueAt)
}

// roomRound returns how far each corner is from the nearest of some.
func (l *layout) roomRound(corners []terrain.Tile) field {
	room := lattice.NewGrid(l.Width+1, l.Height+1, lattice.Far)
	for _, at := range corners {
		room.Set(at, 0)
	}
	lattice.Ease(room, lattice.Straight, lattice.Diagonal)
	return room
}

// hills returns noise whose hills are about so many tiles wide, and that goes up to so many tiles to either side of 0.
func (l *layout) hills(width, tiles int) field {
	// Noise is dear, so it is taken at every second or fourth corner and blended between them.
	noise, shift := l.random.noise(), min(1+width/16, 2)
	step := 1 << shift
	coarse := lattice.Fill(l.Width/step+2, l.Height/step+2, func(at terrain.Tile) int {
		return noise.Hills(tile(at.X*step, at.Y*step), width) * tiles * px / lattice.Swing
	})
	return l.fill(func(at terrain.Tile) int {
		north := coarse.Cells[at.Y>>shift*coarse.Width+at.X>>shift:]
		south, u, v := north[coarse.Width:], at.X&(step-1), at.Y&(step-1)
		return ((north[0]*(step-u)+north[1]*u)*(step-v) + (south[0]*(step-u)+south[1]*u)*v) >> (2 * shift)
	})
}

// fromEdge returns how far a corner is from the map's edge, with the map's corners rounded.
func (l *layout) fromEdge(at terrain.Tile) int {
	x, y, round := min(at.X, l.Width-at.X), min(at.Y, l.Height-at.Y), 3*l.sites.margin
	if x < round && y < round {
		return round*px - lattice.Apart(tile(x, y), tile(round, round))
	}
	return min(x, y) * px
}

// patches returns scattered areas about so many tiles wide, which cover a percentage of the ground that has room.
func (l *layout) patches(width, percent int, room field) field {
	heights := l.hills(width, width)
	var sample []int
	for i := 0; i < len(heights.Cells); i += 7 {
		if room.Cells[i] > 0 {
			sample = append(sample, heights.Cells[i])
		}
	}
	slices.Sort(sample)
	level := -lattice.Far
	if len(sample) > 0 && percent > 0 {
		level = sample[len(sample)*percent/100]
	}
	return l.fill(func(at terrain.Tile) int { return max(heights.At(at)-level, -room.At(at)) })
}

// tidied returns an area with true distances and a smooth edge, and without the parts that are thinner than so many tiles.
func (l *layout) tidied(area field, thinnest int) field {
	measure := func(inside func(terrain.Tile) bool) field { return lattice.Room(area.Width, area.Height, inside) }
	depth := measure(func(at terrain.Tile) bool { return area.At(at) >= 0 })
	core := measure(func(at terrain.Tile) bool { return depth.At(at) > thinnest*px/2 })
	exact := l.fill(func(at terrain.Tile) int {
		if core.At(at) == 0 {
			return px/2 - depth.At(at)
		}
		return core.At(at) - thinnest*px/2 - px/2
	})
	return l.blurred(l.blurred(exact, tile(1, 0)), tile(0, 1))
}

func (l *layout) inverted(area field) field {
	return l.fill(func(at terrain.Tile) int { return -area.At(at) })
}

func (l *layout) blurred(f field, step terrain.Tile) field {
	return l.fill(func(at terrain.Tile) int { return (f.At(at.Sub(step)) + f.At(at) + f.At(at.Add(step))) / 3 })
}
