package sketch

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// MixWoods varies the trees and crags wherever four alike stand in a square, as an editor's brush leaves them.
// It reports whether there were any. A map that was mixed, or drawn from a Sketch, has none.
func (k *Kit) MixWoods(m *terrain.Map) (changed bool) {
	g := k.readGround(m)
	thickets := []string{crags.String(), firs.String(), oaks.String()}
	for at := range lattice.Places(m.Width, m.Height) {
		mix := g.mixes[m.At(at)]
		if t := mix.terrain; t == nil || len(t.Shades) < 2 || slices.Min(mix.corners[:]) != slices.Max(mix.corners[:]) || !slices.Contains(thickets, t.Name) {
			continue
		}
		for _, corner := range lattice.Corners(at) {
			g.corners.Set(corner, tint{mix.terrain, staggered(mix.terrain, 0, corner)})
			g.bent.Set(corner, true)
		}
		changed = true
	}
	for at := range lattice.Places(m.Width, m.Height) {
		m.Tiles[at.Y*m.Width+at.X] = g.refit(at, m.At(at))
	}
	return changed
}

// staggered picks a shade of tree or crag. Odd ones stand to the west and even ones to the east, so that rows of each hide the grid.
func staggered(t *Terrain, noise lattice.Noise, corner terrain.Tile) int {
	return 1 + corner.Y%2 + 2*noise.Pick(corner, len(t.Shades)/2)
}
