package mapgen

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// seekStarts moves the spawn points to places that are fair as the outposts lie, as far apart as it can. Where many players
// share few outposts, such places are too rare for nudging to find.
func (s *sites) seekStarts(a *approach, random dice) {
	const models, nearlyEqual = 150, 40 // the second is in thousandths
	stride := 1 + lattice.Root(int64(s.width*s.height/12000))
	var starts []start
	for at := range lattice.Places(s.width/stride, s.height/stride) {
		at = tile(at.X*stride, at.Y*stride)
		if at != s.keepSpawnInside(at) || slices.ContainsFunc(s.pads, func(pad terrain.Tile) bool { return fromCompound(at, pad) < campRadius-1 }) {
			continue
		}
		if o := s.outlookOf(at, a); o.obstruction == 0 {
			starts = append(starts, start{at, o.fairDrives()})
		}
	}
	widest := s.privacy - 1
	for range min(models, len(starts)) {
		model := starts[random.between(0, len(starts)-1)].drives
		var alike []terrain.Tile
		for _, other := range starts {
			if other.drives.from(model) <= nearlyEqual {
				alike = append(alike, other.at)
			}
		}
		if len(alike) < len(s.spawns) {
			continue
		}
		if chosen, gap := spreadOut(alike, len(s.spawns)); gap > widest {
			s.spawns, widest = chosen, gap
		}
	}
}

// spreadOut picks some of the places, each as far from those before it as can be. It also returns the steps between the closest two.
func spreadOut(places []terrain.Tile, count int) (chosen []terrain.Tile, gap int) {
	room := slices.Repeat([]int{lattice.Far}, len(places))
	for range count {
		gap = slices.Max(room)
		next := places[slices.Index(room, gap)]
		chosen = append(chosen, next)
		for i, place := range places {
			room[i] = min(room[i], place.Steps(next))
		}
	}
	return chosen, gap
}
