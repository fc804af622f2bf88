package collage

import (
	"cmp"
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// thicket is a set of pieces for dense woods, which are laid in square cells.
type thicket struct {
	heart   *piece                     // goes on in another on every side
	corners map[ways]*piece            // by the two sides on which they thin out
	fringes [terrain.Directions]*piece // finish the trees that a cell's side cuts through
}

// findThicket picks a set from the pieces that do not stand alone. It returns nil if there is none.
func findThicket(pieces []*piece, e *eye) *thicket {
	i := slices.IndexFunc(pieces, func(p *piece) bool { return p.Width == p.Height && p.count(terrain.Obstacle) == len(p.Cells) })
	if i < 0 {
		return nil
	}
	t, cell := &thicket{heart: pieces[i], corners: map[ways]*piece{}}, pieces[i].Width
	for _, p := range pieces {
		byCut := sides()
		slices.SortStableFunc(byCut[:], func(a, b terrain.Direction) int { return cmp.Compare(e.cut(p, b), e.cut(p, a)) })
		switch inner := byCut[0]; {
		case p == t.heart:
		case p.Width == cell && p.Height == cell:
			t.corners[way(byCut[2])|way(byCut[3])] = p
		case len(p.edge(inner)) == cell && len(p.Cells) <= cell*fringeDepth:
			t.fringes[lattice.Opposite(inner)] = p
		}
	}
	for _, side := range sides() {
		if t.fringes[side] == nil {
			return nil
		}
	}
	return t
}

// fringeDepth is how many tiles a fringe sticks out, at most.
const fringeDepth = 3

// plantThickets fills the cells that lie mostly in an area, unless they would be alone.
func (b *board) plantThickets(wanted area) {
	const spillPercent = 50
	if b.thicket == nil {
		return
	}
	size := b.thicket.heart.Width
	originOf := func(cell terrain.Tile) terrain.Tile { return tile(cell.X*size, cell.Y*size) }
	// A cell beyond the map's edge counts as the one next to it, so a wood runs on off the map.
	wooded := lattice.Fill((b.Width+size-1)/size, (b.Height+size-1)/size, func(cell terrain.Tile) bool {
		origin := originOf(cell)
		for _, side := range sides() {
			if !b.fits(b.thicket.fringes[side], b.thicket.fringeOrigin(origin, side)) {
				return false
			}
		}
		return b.fits(b.thicket.heart, origin) && liesIn(b.thicket.heart, origin, wanted, spillPercent)
	})
	fringed := lattice.NewGrid(wooded.Width, wooded.Height, ways(0))
	for cell := range wooded.Places() {
		var open ways
		for _, side := range sides() {
			if !wooded.At(cell.Add(side.Offset())) {
				open |= way(side)
			}
		}
		if wooded.At(cell) && open != straight(terrain.East)|straight(terrain.North) {
			p, thinned := b.thicket.cell(open, b.noise.Pick(cell, 4))
			b.put(p, originOf(cell))
			fringed.Set(cell, open&^thinned)
		}
	}
	for _, side := range [...]terrain.Direction{terrain.South, terrain.West, terrain.East, terrain.North} { // the thickest first
		for cell := range fringed.Places() {
			if fringed.At(cell)&way(side) != 0 {
				b.putWhereFree(b.thicket.fringes[side], b.thicket.fringeOrigin(originOf(cell), side))
			}
		}
	}
}

// cell returns a piece for a cell that is open on some sides, and on which of them it thins out. Luck decides between corners.
func (t *thicket) cell(open ways, luck int) (p *piece, thinned ways) {
	all := sides()
	for i := range all {
		corner := way(all[(luck+i)%len(all)]) | way(all[(luck+i+1)%len(all)])
		if p := t.corners[corner]; p != nil && open&corner == corner {
			return p, corner
		}
	}
	return t.heart, 0
}

func (t *thicket) fringeOrigin(cell terrain.Tile, side terrain.Direction) terrain.Tile {
	if side == terrain.East || side == terrain.South {
		return onward(cell, side, t.heart.Width)
	}
	return onward(cell, side, len(t.fringes[side].Cells)/t.heart.Width)
}

// putWhereFree lays a fringe. Two share a tile in a wood's inner corner, where the trees hide the loss.
func (b *board) putWhereFree(p *piece, origin terrain.Tile) {
	for _, part := range p.parts {
		if at := origin.Add(part.at); b.uses.At(at) != taken {
			b.lay(at, part.number)
		}
	}
}
