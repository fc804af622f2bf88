package mapgen

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

// layout fills the land between the sites.
type layout struct {
	Recipe
	sites  *sites
	random dice

	lanes     []terrain.Tile   // the ways from each spawn point to its nearest outposts, which nothing may lengthen
	provinces [][]terrain.Tile // the corners of the outposts, camps and lanes, in groups that hang together
	room      field            // how far each corner is from all of those

	water, mountains field
	yards            []terrain.Tile // the ways from the houses and fields to their villages' middles
}

func newLayout(r Recipe, s *sites, a *approach, random dice) *layout {
	l := &layout{Recipe: r, sites: s, random: random}
	provinceOf := make([]int, len(s.pads)) // by the number of one of its outposts
	needs := make([][]terrain.Tile, len(s.pads))
	for i, pad := range s.pads {
		provinceOf[i], needs[i] = i, compound(pad)
	}
	for _, spawn := range s.spawns {
		pads := slices.SortedStableFunc(slices.Values(s.pads), func(p, q terrain.Tile) int {
			return cmp.Compare(a.drive(spawn, p)[byLength], a.drive(spawn, q)[byLength])
		})
		home := provinceOf[slices.Index(s.pads, pads[0])]
		needs[home] = append(needs[home], disc(spawn, campRadius-2)...)
		for _, pad := range pads[:min(len(pads), fairRanks)] {
			lane, joined := a.lane(spawn, pad), provinceOf[slices.Index(s.pads, pad)]
			l.lanes, needs[home] = append(l.lanes, lane...), append(needs[home], lane...)
			if joined == home {
				continue
			}
			needs[home], needs[joined] = append(needs[home], needs[joined]...), nil
			for i := range provinceOf {
				if provinceOf[i] == joined {
					provinceOf[i] = home
				}
			}
		}
	}
	l.provinces = slices.DeleteFunc(needs, func(corners []terrain.Tile) bool { return corners == nil })
	l.room = l.roomRound(slices.Concat(l.provinces...))
	return l
}

func disc(middle terrain.Tile, radius int) (corners []terrain.Tile) {
	for offset := range lattice.Places(2*radius+1, 2*radius+1) {
		if at := middle.Add(offset).Sub(tile(radius, radius)); tilesApart(at, middle) <= radius {
			corners = append(corners, at)
		}
	}
	return corners
}

// compound returns the corners within an outpost's walls, and just outside them.
func compound(pad terrain.Tile) (corners []terrain.Tile) {
	const trodden = 2
	for offset := range lattice.Places(compoundWest+compoundEast+1-2*trodden, compoundNorth+compoundSouth+1-2*trodden) {
		corners = append(corners, pad.Add(offset).Sub(tile(compoundWest-trodden, compoundNorth-trodden)))
	}
	return corners
}

// borders returns how far each corner is from the winding lines that run between the provinces.
func (l *layout) borders() field {
	first, second := lattice.NewGrid(l.Width+1, l.Height+1, lattice.Far), lattice.NewGrid(l.Width+1, l.Height+1, lattice.Far)
	for _, province := range l.provinces {
		for i, room := range l.roomRound(province).Cells {
			first.Cells[i], second.Cells[i] = min(first.Cells[i], room), min(second.Cells[i], max(first.Cells[i], room))
		}
	}
	east, south := l.hills(22, 11), l.hills(22, 11)
	return l.fill(func(at terrain.Tile) int {
		sway := min(l.room.At(at), 20*px) // a border that has little room runs straight, so as not to be broken
		at = at.Add(tile(east.At(at)*sway/(20*px*px), south.At(at)*sway/(20*px*px)))
		return (second.At(at) - first.At(at)) / 2
	})
}

// beyond returns how far each corner lies past a ragged line that runs at least so many tiles from the provinces.
func (l *layout) beyond(tiles int) field {
	ragged := l.hills(9, 3)
	return l.fill(func(at terrain.Tile) int { return l.room.At(at) - (tiles+1)*px - max(ragged.At(at), -px) })
}

func (l *layout) sketch() *sketch.Sketch {
	style := styleNamed(l.Style)
	l.water = lattice.NewGrid(l.Width+1, l.Height+1, lattice.Far)
	l.mountains = lattice.NewGrid(l.Width+1, l.Height+1, lattice.Far)
	thickets := style.shape(l)
	s := &sketch.Sketch{
		Name: l.Name(), Description: fmt.Sprintf("%d players. %s Generated as %s.", l.Players, style.about, l.Name()),
		Width: l.Width, Height: l.Height, Seed: uint32(l.random.noise()), Dryness: style.dryness + l.random.between(-25, 25),
		Water: l.water.At, Mountains: l.mountains.At, Spawns: inOrderOfPlay(l.sites.spawns), Lenient: true,
	}
	for i, name := range outpostNames(len(l.sites.pads), l.random) {
		s.Outposts = append(s.Outposts, terrain.Outpost{Name: name, Location: locationOf(l.sites.pads[i])})
	}
	roads := l.planRoads()
	s.Roads = roads.stretches()
	s.Houses, s.Fields = l.settle(roads, style.villages)
	l.plant(s, style, thickets, l.roomRound(roads.corners()))
	return s
}

// plant adds the woods and the rocks, and the clearings that keep them and the mountains off the ways.
func (l *layout) plant(s *sketch.Sketch, style style, thickets, offRoad field) {
	offLane, offVillage := l.roomRound(l.lanes), l.roomRound(l.yards)
	beyond, ragged := l.beyond(3), l.hills(7, 3)
	s.Clearings = l.fill(func(at terrain.Tile) int {
		if l.water.At(at) < 3*px {
			return px
		}
		return min(offLane.At(at)-2*px, offRoad.At(at)-3*px)
	}).At
	room := l.fill(func(at terrain.Tile) int {
		return min(beyond.At(at), min(offRoad.At(at)-5*px, offVillage.At(at)-7*px)+ragged.At(at))
	})
	dry := l.fill(func(at terrain.Tile) int { return min(room.At(at), l.water.At(at)-3*px, l.mountains.At(at)) })
	groves, needles := l.patches(15, style.woods, dry), l.hills(36, 10)
	woods := l.tidied(l.fill(func(at terrain.Tile) int {
		return max(min(groves.At(at), thickets.At(at)), -dry.At(at))
	}), 2)
	conifers := func(at terrain.Tile) int { // firs take over toward the edge, and in the mountains
		return needles.At(at) + max(16*px-l.fromEdge(at), 0) + max(10*px-l.mountains.At(at), 0) - px
	}
	s.Firs = l.fill(func(at terrain.Tile) int { return max(woods.At(at), -conifers(at)) }).At
	s.Oaks = woods.At
	s.Crags = l.tidied(l.patches(8, style.crags, l.fill(func(at terrain.Tile) int { return min(dry.At(at), woods.At(at)-2*px) })), 2).At
}

// outpostNames returns names that all differ.
func outpostNames(count int, random dice) (names []string) {
	firsts := []string{
		"Ash", "Birch", "Crow", "Deer", "Elm", "Fox", "Gorse", "Hare", "Ivy", "Juniper", "Kite", "Lark", "Moss", "Nettle", "Owl",
		"Pine", "Quail", "Rook", "Sedge", "Thorn", "Vole", "Wren", "Yew",
	}
	seconds := []string{"Camp", "Cross", "Depot", "Farm", "Gate", "Hill", "Hollow", "Mill", "Post", "Works", "Yard"}
	// The lists' lengths are prime, so no pair comes twice until all have come.
	first, second, stride := random.between(0, len(firsts)), random.between(0, len(seconds)), random.between(1, len(firsts)-1)
	for i := range count {
		names = append(names, firsts[(first+i*stride)%len(firsts)]+" "+seconds[(second+i*4)%len(seconds)])
	}
	return names
}
