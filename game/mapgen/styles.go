package mapgen

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// style is a kind of country.
type style struct {
	name, about string
	// shape sets the layout's water and mountains, and returns where woods grow for certain.
	shape        func(*layout) (thickets field)
	woods, crags int // percent of the free ground
	villages     int // for every ten players
	dryness      int
}

func styles() []style {
	return []style{
		{name: "plains", about: "Open farmland.", shape: shapePlains, woods: 13, crags: 2, villages: 20, dryness: 50},
		{name: "lakes", about: "Meadows between lakes.", shape: shapeLakes, woods: 18, crags: 2, villages: 12, dryness: -50},
		{name: "islands", about: "Islands, joined by bridges.", shape: shapeIslands, woods: 24, crags: 3, villages: 12, dryness: -10},
		{name: "mountains", about: "Valleys, joined by passes.", shape: shapeMountains, woods: 16, crags: 5, villages: 10, dryness: 20},
		{name: "forest", about: "Clearings in a great wood.", shape: shapeForest, woods: 22, crags: 2, villages: 8, dryness: -30},
	}
}

// Styles returns the kinds of country that a recipe can ask for.
func Styles() (names []string) {
	for _, s := range styles() {
		names = append(names, s.name)
	}
	return names
}

func styleNamed(name string) style { return styles()[slices.Index(Styles(), name)] }

// rim returns a ragged band along the map's edge.
func (l *layout) rim(tiles int) field {
	ragged := l.hills(12, 6)
	return l.fill(func(at terrain.Tile) int { return l.fromEdge(at) - tiles*px + ragged.At(at) })
}

// barriers returns bands between the provinces, from thinnest to thickest tiles wide, and one along the map's edge.
// With wilds, they also swallow all that is more than so many tiles from a province.
func (l *layout) barriers(thinnest, thickest, wilds int) field {
	borders, swell, ragged, rim := l.borders(), l.hills(24, thickest-thinnest), l.hills(9, 3), l.rim(l.sites.margin/2+3)
	return l.fill(func(at terrain.Tile) int {
		width := max((thinnest+thickest)*px/2+swell.At(at), thinnest*px)
		return min(rim.At(at), min(borders.At(at)-width/2, wilds*px-l.room.At(at)-swell.At(at))+ragged.At(at))
	})
}

// within returns the part of an area that has room.
func (l *layout) within(area, room field) field {
	return l.fill(func(at terrain.Tile) int { return max(area.At(at), -room.At(at)) })
}

func (l *layout) addLakes(width, percent int) {
	beyond := l.beyond(4)
	room := l.fill(func(at terrain.Tile) int {
		return min(beyond.At(at), l.mountains.At(at)-5*px, l.fromEdge(at)+beyond.At(at)/4-(l.sites.margin+2)*px)
	})
	l.water = l.tidied(l.patches(width, percent, room), 6)
}

func shapePlains(l *layout) field {
	l.addLakes(24, 5)
	return l.rim(l.sites.margin/2 + 1)
}

func shapeLakes(l *layout) field {
	l.addLakes(30, 36)
	return l.rim(l.sites.margin/2 + 1)
}

func shapeIslands(l *layout) field {
	land := l.tidied(l.inverted(l.barriers(9, 16, 26)), 7)
	l.water = l.tidied(l.within(l.inverted(land), l.beyond(3+l.sites.margin/4)), 4)
	return lattice.NewGrid(1, 1, lattice.Far)
}

func shapeMountains(l *layout) field {
	l.mountains = l.tidied(l.within(l.barriers(11, 24, 28), l.beyond(2)), 3)
	l.addLakes(18, 4)
	foothills := l.hills(14, 12)
	return l.fill(func(at terrain.Tile) int { return l.mountains.At(at) + foothills.At(at) })
}

func shapeForest(l *layout) field {
	l.addLakes(20, 7)
	return l.barriers(7, 20, 30)
}
