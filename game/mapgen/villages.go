package mapgen

import (
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

// settle puts houses and fields beside straight stretches of road, in so many villages for every ten players.
func (l *layout) settle(r roads, villages int) (houses, fields []terrain.Tile) {
	const (
		apart = 36 // tiles between two villages
		reach = 4  // of a house or a field, from its middle
	)
	offRoad := l.roomRound(r.corners())
	vacant := func(at terrain.Tile) bool {
		crowds := func(other terrain.Tile) bool { return at.Steps(other) < 2*reach }
		room := min(l.room.At(at)-3*px, l.water.At(at)-5*px, l.mountains.At(at)-px, l.fromEdge(at)-5*px, offRoad.At(at)-px)
		return room >= reach*px && !slices.ContainsFunc(houses, crowds) && !slices.ContainsFunc(fields, crowds)
	}
	var greens []terrain.Tile
	stretches, wanted := r.stretches(), villages*max(l.Players, l.Width*l.Height/12000)/10
	for try := 0; try < 2*len(stretches) && len(greens) < wanted; try++ {
		stretch := stretches[l.random.between(0, len(stretches)-1)]
		green, d := stretch[0], stretch[0].Toward(stretch[1])
		plot := func(along, aside int) terrain.Tile {
			forth, across := d.Offset(), (d + 2).Offset()
			return green.Add(tile(forth.X*along+across.X*aside, forth.Y*along+across.Y*aside))
		}
		if !vacant(plot(0, 5)) && !vacant(plot(0, -5)) ||
			slices.ContainsFunc(greens, func(other terrain.Tile) bool { return tilesApart(green, other) < apart }) {
			continue
		}
		greens = append(greens, green)
		built, sown := len(houses), len(fields)
		for _, along := range []int{0, 8, -8, 16} {
			for _, aside := range []int{5, -5} {
				if at := plot(along, aside); vacant(at) && (along == 0 || l.random.between(0, 2) > 0) {
					houses = append(houses, at)
				}
			}
		}
		for range 8 {
			if at := plot(8*l.random.between(-2, 2), [...]int{-13, -6, 6, 13}[l.random.between(0, 3)]); vacant(at) {
				fields = append(fields, at)
			}
		}
		for _, at := range slices.Concat(houses[built:], fields[sown:]) {
			for ; at != green; at = at.Add(at.Toward(green).Offset()) {
				l.yards = append(l.yards, at)
			}
		}
	}
	return houses, fields
}
