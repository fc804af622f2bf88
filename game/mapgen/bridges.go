package mapgen

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// A sketch makes a bridge of each node in the water, and of those next to it that are less than bridgehead from the shore.
// The shortest bridge takes a second node even from dry land.
const bridgehead = 2 * px

// fillCauseways raises land wherever a bridge would be too close to another road or to an outpost.
func (l *layout) fillCauseways(r roads) {
	for filled := true; filled; {
		filled = false
		for at := range r.Places() {
			if cause, is := l.spanAt(r, at); is && l.cramped(r, at) {
				l.raiseLand(cornerOf(cause))
				filled = true
			}
		}
	}
}

// course returns the direction of a node's road, if that runs straight through and is level or upright.
func (n node) course() (terrain.Direction, bool) {
	if n.ways == 1<<terrain.East|1<<terrain.West {
		return terrain.East, true
	}
	return terrain.North, n.ways == 1<<terrain.North|1<<terrain.South
}

// spanAt reports whether a node may become part of a bridge, and the water at which node is the cause.
func (l *layout) spanAt(r roads, at terrain.Tile) (cause terrain.Tile, is bool) {
	d, straight := r.At(at).course()
	ashore := func(node terrain.Tile) int { return l.water.At(cornerOf(node)) }
	if !straight || ashore(at) < bridgehead {
		return at, straight
	}
	for _, step := range [...]terrain.Tile{d.Offset(), lattice.Opposite(d).Offset()} {
		if next := at.Add(step); ashore(next) < 0 && ashore(next.Add(step)) >= 0 {
			return next, true
		}
	}
	return at, false
}

// cramped reports whether a piece of bridge would lack a second one, or open water on its sides.
func (l *layout) cramped(r roads, at terrain.Tile) bool {
	d, _ := r.At(at).course()
	_, ahead := r.At(at.Add(d.Offset())).course()
	_, behind := r.At(at.Sub(d.Offset())).course()
	if !ahead && !behind && l.water.At(cornerOf(at)) < 0 {
		return true
	}
	for _, side := range [...]terrain.Tile{(d + 2).Offset(), (d + 6).Offset()} {
		const diagonals = 0b10101010 // which spill onto the nodes beside them
		if r.At(at.Add(side)).ways != 0 || r.At(at.Add(side).Add(side)).ways&diagonals != 0 {
			return true
		}
		for _, beside := range [...]terrain.Tile{at.Add(side), at.Add(side).Add(side)} {
			for _, other := range [...]terrain.Tile{beside.Sub(d.Offset()), beside, beside.Add(d.Offset())} {
				if _, is := l.spanAt(r, other); is {
					return true
				}
			}
		}
	}
	return slices.ContainsFunc(l.sites.pads, func(pad terrain.Tile) bool { return fromCompound(cornerOf(at), pad) < 6 })
}

func (l *layout) raiseLand(middle terrain.Tile) {
	const reach = 8
	for offset := range lattice.Places(2*reach+1, 2*reach+1) {
		at := middle.Add(offset).Sub(tile(reach, reach))
		l.water.Set(at, max(l.water.At(at), bridgehead+px-lattice.Apart(at, middle)))
	}
}
