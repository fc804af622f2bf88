package collage

import (
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

// use says what may still be put on a tile.
type use uint8

const (
	free     use = iota
	keptOpen     // only what does not block
	taken
)

// board is a map under construction.
type board struct {
	*Box
	*sketch.Sketch
	noise lattice.Noise
	tiles lattice.Grid[terrain.TileNumber]
	uses  lattice.Grid[use]

	onRoute lattice.Grid[bool] // the corners on the sketch's roads
	gates   []heading          // that lead out of the outposts
	bridges []*course
}

// Dress draws a sketch. Every outpost and spawn point of the level can be reached from every other.
//
// Water becomes lakes, and a sea becomes a river round each island. Roads are laid anew, since they can only run level or upright.
// Crags become lone trees, and fields bare soil. Walls, paving, dirt and named stamps are left out.
func (b *Box) Dress(s *sketch.Sketch) (*terrain.Level, error) {
	d := &board{Box: b, Sketch: s, noise: lattice.Noise(s.Seed) * 64, uses: lattice.NewGrid(s.Width, s.Height, free)}
	d.tiles = lattice.Fill(s.Width, s.Height, func(at terrain.Tile) terrain.TileNumber { return b.grass[d.noise.Pick(at, len(b.grass))] })
	if err := d.foundOutposts(); err != nil {
		return nil, err
	}
	if !s.Bare {
		d.keepWaysOpen()
		d.digMoats()
		d.floodLakes()
		d.layRoads()
		d.settle()
		d.grow()
		d.closePockets()
	}
	return s.Finish(b.file, d.tiles.Cells, b.set)
}

func (b *board) foundOutposts() error {
	gate, hasGate := b.compound.gate()
	for _, outpost := range b.Outposts {
		origin := outpost.Location.Sub(b.compoundAnchor)
		if !b.fits(b.compound, origin) {
			return fmt.Errorf("outpost %q runs into another", outpost.Name)
		}
		b.put(b.compound, origin)
		if hasGate {
			b.gates = append(b.gates, heading{origin.Add(gate), terrain.South})
		}
	}
	return nil
}

// gate returns the corner just outside a compound, before the gap in its southern wall.
func (p *piece) gate() (corner terrain.Tile, found bool) {
	wall := 0
	for _, part := range p.parts {
		if part.class.Blocked() {
			wall = max(wall, part.at.Y)
		}
	}
	row, blocks := p.Cells[wall*p.Width:][:p.Width], func(p part) bool { return p.class.Blocked() }
	row = row[max(slices.IndexFunc(row, blocks), 0):]
	row = row[max(slices.IndexFunc(row, func(p part) bool { return !blocks(p) }), 0):]
	gap := slices.IndexFunc(row, blocks)
	return row[0].at.Add(tile((gap+1)/2, 1)), gap > 0
}

// keepWaysOpen sets aside the clearings, the sketch's roads, the camps round the spawn points, and the ground before each gate.
func (b *board) keepWaysOpen() {
	const campRadius, forecourtRadius = 8, 5
	b.onRoute = lattice.NewGrid(b.Width+1, b.Height+1, false)
	for _, road := range b.Roads {
		for i, to := range road {
			for at := road[max(i-1, 0)]; at != to; at = at.Add(at.Toward(to).Offset()) {
				b.onRoute.Set(at, true)
			}
			b.onRoute.Set(to, true)
		}
	}
	for at := range b.uses.Places() {
		if b.touchesRoute(at) || b.Clearings != nil && b.Clearings(at) < 0 {
			b.keepOpen(at, 0)
		}
	}
	for _, spawn := range b.Spawns {
		b.keepOpen(spawn, campRadius)
	}
	for _, gate := range b.gates {
		b.keepOpen(onward(gate.at, gate.toward, forecourtRadius/2), forecourtRadius)
	}
}

func (b *board) touchesRoute(at terrain.Tile) bool {
	corners := lattice.Corners(at)
	return slices.ContainsFunc(corners[:], b.onRoute.At)
}

func (b *board) keepOpen(middle terrain.Tile, radius int) {
	for offset := range lattice.Places(2*radius+1, 2*radius+1) {
		if at := middle.Add(offset).Sub(tile(radius, radius)); at == middle || lattice.Apart(at, middle) <= radius*px {
			b.uses.Set(at, max(b.uses.At(at), keptOpen))
		}
	}
}

// fits reports whether a piece has room with its north-west corner at origin. It may hang over the map's edge.
func (b *board) fits(p *piece, origin terrain.Tile) bool {
	for _, part := range p.parts {
		if at := origin.Add(part.at); b.uses.Contains(at) {
			if use := b.uses.Cells[at.Y*b.Width+at.X]; use == taken || use == keptOpen && part.class.Blocked() {
				return false
			}
		}
	}
	return true
}

func (b *board) put(p *piece, origin terrain.Tile) {
	for _, part := range p.parts {
		b.lay(origin.Add(part.at), part.number)
	}
}

func (b *board) lay(at terrain.Tile, number terrain.TileNumber) {
	b.tiles.Set(at, number)
	b.uses.Set(at, taken)
}

func (b *board) classAt(at terrain.Tile) terrain.Class { return b.set.Tiles[b.tiles.At(at)].Class }

// closePockets blocks the grass that nobody can drive to. Left open, it would swallow power-ups.
func (b *board) closePockets() {
	if len(b.Spawns) == 0 || len(b.closedGrass) == 0 {
		return
	}
	ground := terrain.NewGround(b.Width, b.Height, b.classAt)
	for at := range b.tiles.Places() {
		if b.uses.At(at) != taken && !ground.Reachable(b.Spawns[0], at) {
			b.lay(at, b.closedGrass[b.noise.Pick(at, len(b.closedGrass))])
		}
	}
}
