package collage

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

// area says which tiles are wanted for something.
type area = lattice.Grid[bool]

// areaOf returns the tiles in any of some shapes.
func (b *board) areaOf(shapes ...sketch.Shape) area {
	return lattice.Fill(b.Width, b.Height, func(at terrain.Tile) bool {
		return slices.ContainsFunc(shapes, func(shape sketch.Shape) bool { return shape != nil && shape(at) < 0 })
	})
}

// pack fills an area with pieces, of which at most a percentage lies outside it. It tries them every so many tiles.
func (b *board) pack(pieces []*piece, wanted area, stride, spillPercent int) {
	for plot := range lattice.Places(b.Width/stride, b.Height/stride) {
		middle := tile(plot.X*stride+(b.noise+1).Pick(plot, stride), plot.Y*stride+(b.noise+2).Pick(plot, stride))
		if len(pieces) == 0 || !wanted.At(middle) || b.uses.At(middle) != free {
			continue
		}
		first := (b.noise + 3).Pick(middle, len(pieces))
		for i := range pieces {
			p := pieces[(first+i)%len(pieces)]
			if origin := middle.Sub(p.middle()); b.fits(p, origin) && liesIn(p, origin, wanted, spillPercent) {
				b.put(p, origin)
				break
			}
		}
	}
}

func liesIn(p *piece, origin terrain.Tile, wanted area, spillPercent int) bool {
	spare := len(p.parts) * spillPercent / 100
	for _, part := range p.parts {
		if !wanted.At(origin.Add(part.at)) {
			if spare--; spare < 0 {
				return false
			}
		}
	}
	return true
}

// floodLakes puts lakes where they cover most water. There may be only one shape, so they keep apart, and off the map's edge.
func (b *board) floodLakes() {
	wanted := b.areaOf(b.Water)
	var middles []terrain.Tile
	for _, spillPercent := range []int{15, 35, 55, 75} {
		for _, p := range b.lakes {
			for plot := range lattice.Places((b.Width-p.Width+2)/2, (b.Height-p.Height+2)/2) {
				origin := plot.Add(plot)
				middle := origin.Add(p.middle())
				crowds := func(other terrain.Tile) bool { return middle.Steps(other) < p.Width }
				if wanted.At(middle) && !slices.ContainsFunc(middles, crowds) && b.fits(p, origin) && liesIn(p, origin, wanted, spillPercent) {
					b.put(p, origin)
					middles = append(middles, middle)
				}
			}
		}
	}
}

// settle builds the houses, and leaves bare soil for the fields.
func (b *board) settle() {
	for _, at := range b.Houses {
		b.putNear(b.houses, at, 4)
	}
	for _, at := range b.Fields {
		b.putNear(b.houses, at, 1)
		b.putNear(b.soil, at, 2)
	}
}

// putNear lays one of some pieces wholly on the map, with its middle at most so many tiles from a place, if there is room.
func (b *board) putNear(pieces []*piece, place terrain.Tile, leeway int) {
	if len(pieces) == 0 {
		return
	}
	p := pieces[(b.noise+4).Pick(place, len(pieces))]
	for steps := range leeway + 1 {
		for d := range terrain.Directions {
			origin := onward(place, d, steps).Sub(p.middle())
			if b.uses.Contains(origin) && b.uses.Contains(origin.Add(tile(p.Width-1, p.Height-1))) && b.fits(p, origin) {
				b.put(p, origin)
				return
			}
		}
	}
}

// grow adds the mountains, the woods, and then lone trees and patches of soil.
func (b *board) grow() {
	ranges := b.areaOf(b.Mountains)
	for _, size := range []int{5, 2, 1} { // the largest fifth first, or small ones would take all the room
		for _, spillPercent := range []int{20, 45} {
			b.pack(b.mountains[:len(b.mountains)/size], ranges, 2, spillPercent)
		}
	}
	// Trees close the gaps between the mountains, and stand for the water that no lake covers.
	woods := b.areaOf(b.Mountains, b.Firs, b.Oaks, b.Crags, b.Water)
	if b.inSea() {
		b.plantThickets(woods)
	} else {
		b.plantThickets(b.areaOf(b.Firs, b.Oaks))
	}
	b.pack(b.trees[:len(b.trees)/2], woods, 2, 35)
	b.pack(b.trees, woods, 1, 50)

	const plot = 9 // each square of this side has one at most
	for p := range lattice.Places(b.Width/plot, b.Height/plot) {
		at := tile(p.X*plot+(b.noise+5).Pick(p, plot), p.Y*plot+(b.noise+6).Pick(p, plot))
		luck := (b.noise + 7).Pick(p, 2*lattice.Swing)
		switch lushness := (b.noise+8).Hills(at, 16) - b.Dryness*lattice.Swing/400; {
		case luck < lushness+lattice.Swing/4:
			b.putNear(b.trees, at, 0)
		case luck > lushness+5*lattice.Swing/4:
			b.putNear(b.soil, at, 1)
		}
	}
}
