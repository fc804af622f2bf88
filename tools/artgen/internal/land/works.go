package land

import (
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
	"github.com/panzer8/panzer8/tools/artgen/internal/scenery"
)

// walk returns every image of the paths, each as the corners met on it at the given stride.
func (s *site) walk(paths [][]paint.Point, stride int) [][]terrain.Tile {
	var walks [][]terrain.Tile
	for _, path := range paths {
		for _, m := range s.symmetry {
			at := s.corner(m.Apply(path[0]))
			walk := []terrain.Tile{at}
			for _, p := range path[1:] {
				for goal := s.corner(m.Apply(p)); at.Steps(goal) >= stride; {
					step := at.Toward(goal).Offset()
					at = at.Add(tile(step.X*stride, step.Y*stride))
					walk = append(walk, at)
				}
			}
			walks = append(walks, walk)
		}
	}
	return walks
}

// buildRoads lays a piece at each stride of a road but the first and last, which only give its ends their direction.
func (s *site) buildRoads() {
	var ends [][2]terrain.Tile // the last piece of a road, and where it points
	paved := map[terrain.Tile]bool{}
	for _, road := range s.walk(s.roads, scenery.RoadStep) {
		for i := 1; i < len(road)-1; i++ {
			at, before, after := road[i], road[i-1], road[i+1]
			if s.soil.at(at).wet > 1 {
				s.place(s.catalogue.bridges[before.X == after.X], at)
			}
			s.place(s.catalogue.road(at.Toward(before), at.Toward(after)), at)
		}
		last := len(road) - 1
		ends = append(ends, [2]terrain.Tile{road[1], road[0]}, [2]terrain.Tile{road[last-1], road[last]})
		for _, at := range road[1:last] {
			paved[at] = true
		}
	}
	for _, end := range ends {
		if piece, beyond := end[0], end[1]; s.soil.contains(beyond) && !paved[beyond] {
			s.place(s.catalogue.roadEnd(piece.Toward(beyond)), piece)
		}
	}
}

func (s *site) buildOutposts() {
	toPad := terrain.Outpost{}.PadCentre()
	for i, pad := range s.symmetry.Images(s.pads...) {
		location := inPhase(s.corner(pad).Sub(toPad))
		s.place(s.catalogue.outpost, location)
		s.bases = append(s.bases, terrain.Outpost{Name: s.outposts[i], Location: location})
	}
}

// inPhase moves an anchor to where the ground's texture begins, so that a prop needs the same tiles wherever it stands.
func inPhase(t terrain.Tile) terrain.Tile { return tile(t.X-t.X%texturePeriod, t.Y-t.Y%texturePeriod) }

func (s *site) buildRamparts() {
	for _, wall := range s.walk(s.ramparts, 2) {
		last := len(wall) - 1
		for _, at := range wall[1:last] {
			s.place(s.catalogue.ramparts[wall[0].X == wall[last].X], at)
		}
		s.place(s.catalogue.bastion, wall[0])
		s.place(s.catalogue.bastion, wall[last])
	}
}

func (s *site) buildVillages() {
	build := func(places []paint.Point, kinds []*scenery.Prop) {
		for i, p := range places {
			for j, image := range s.symmetry.Images(p) {
				s.place(kinds[(i+j+j/len(kinds))%len(kinds)], s.corner(image))
			}
		}
	}
	build(s.houses, s.catalogue.houses)
	build(s.fields, s.catalogue.fields)
}
