package mapgen

import (
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

// settlers put houses and fields beside the roads.
type settlers struct {
	*layout
	offRoad        field
	houses, fields []terrain.Tile
}

// settle builds so many villages for every ten players.
func (l *layout) settle(r roads, villages int) (houses, fields []terrain.Tile) {
	const apart = 36 // tiles between two villages
	s := &settlers{layout: l, offRoad: l.roomRound(r.corners())}
	var greens []terrain.Tile
	stretches, wanted := r.stretches(), villages*max(l.Players, l.Width*l.Height/12000)/10
	for try := 0; try < 2*len(stretches) && len(greens) < wanted; try++ {
		stretch := stretches[l.random.between(0, len(stretches)-1)]
		green := stretch[0]
		near := func(other terrain.Tile) bool { return tilesApart(green, other) < apart }
		if !slices.ContainsFunc(greens, near) && s.found(green, green.Toward(stretch[1])) {
			greens = append(greens, green)
		}
	}
	return s.houses, s.fields
}

// found builds a village round a corner of a road that runs in a direction, and reports whether there was room.
func (s *settlers) found(green terrain.Tile, d terrain.Direction) bool {
	plot := func(along, aside int) terrain.Tile {
		forth, across := d.Offset(), (d + 2).Offset()
		return green.Add(tile(forth.X*along+across.X*aside, forth.Y*along+across.Y*aside))
	}
	if !s.vacant(plot(0, 5)) && !s.vacant(plot(0, -5)) {
		return false
	}
	build := func(into *[]terrain.Tile, at terrain.Tile) {
		for *into = append(*into, at); at != green; at = at.Add(at.Toward(green).Offset()) {
			s.yards = append(s.yards, at)
		}
	}
	for _, along := range []int{0, 8, -8, 16} {
		for _, aside := range []int{5, -5} {
			if at := plot(along, aside); s.vacant(at) && (along == 0 || s.random.between(0, 2) > 0) {
				build(&s.houses, at)
			}
		}
	}
	for range 8 {
		if at := plot(8*s.random.between(-2, 2), [...]int{-13, -6, 6, 13}[s.random.between(0, 3)]); s.vacant(at) {
			build(&s.fields, at)
		}
	}
	return true
}

func (s *settlers) vacant(at terrain.Tile) bool {
	const reach = 4 // of a house or a field, from its middle
	crowds := func(other terrain.Tile) bool { return at.Steps(other) < 2*reach }
	room := min(s.room.At(at)-3*px, s.water.At(at)-5*px, s.mountains.At(at)-px, s.fromEdge(at)-5*px, s.offRoad.At(at)-px)
	return room >= reach*px && !slices.ContainsFunc(s.houses, crowds) && !slices.ContainsFunc(s.fields, crowds)
}
