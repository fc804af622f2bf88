package land

import (
	"fmt"
	"image"
	"math/bits"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/scenery"
)

func (k *kitMaker) stamps() []sketch.Stamp {
	c := k.catalogue
	stamps := []sketch.Stamp{k.stamp("outpost", "outpost", c.outpost)}
	for i, name := range []string{"cottage", "farmhouse", "barn", "church"} {
		stamps = append(stamps, k.stamp("house", name, c.houses[i]))
	}
	for i, name := range []string{"wheat", "cabbages", "furrows"} {
		stamps = append(stamps, k.stamp("field", name, c.fields[i]))
	}
	strays := c.strays
	for _, sort := range []struct {
		name  string
		count int
	}{{"fir", 2}, {"oak", 3}, {"maple", 2}, {"stones", 4}, {"boulder", 1}, {"shrubs", 8}} {
		for i, prop := range strays[:sort.count] {
			stamps = append(stamps, k.stamp("stray", fmt.Sprint(sort.name, " ", i+1), prop))
		}
		strays = strays[sort.count:]
	}
	return slices.Concat(stamps, k.roads(), k.bridges(terrain.West, terrain.East), k.bridges(terrain.North, terrain.South))
}

// compass names directions as a kit's roads and bridges do.
func compass(directions ...terrain.Direction) string {
	var names []string
	for _, d := range slices.Sorted(slices.Values(directions)) {
		names = append(names, [...]string{"E", "NE", "N", "NW", "W", "SW", "S", "SE"}[d])
	}
	return strings.Join(names, " ")
}

// roads returns a piece for every set of arms that are at least a right angle apart.
func (k *kitMaker) roads() (stamps []sketch.Stamp) {
	for set := 1; set < 1<<terrain.Directions; set++ {
		if uint8(set)&bits.RotateLeft8(uint8(set), 1) != 0 {
			continue
		}
		var arms []terrain.Direction
		for d := range terrain.Directions {
			if set&(1<<d) != 0 {
				arms = append(arms, d)
			}
		}
		stamps = append(stamps, k.stamp("road", "road "+compass(arms...), scenery.Junction(arms)))
	}
	for _, d := range []terrain.Direction{terrain.SouthWest, terrain.SouthEast} {
		stamps = append(stamps, k.stamp("road", "joint "+compass(d), scenery.Joint(d)))
	}
	return stamps
}

// bridges returns the two ends of a bridge, and the middle piece that repeats between them.
func (k *kitMaker) bridges(back, forth terrain.Direction) []sketch.Stamp {
	northSouth, step := forth == terrain.South, forth.Offset()
	span, road := k.catalogue.bridges[northSouth], k.catalogue.road(back, forth)
	piece := func(name string, depths [scenery.RoadStep + 1]int8, spans ...int) sketch.Stamp {
		var placed []placement
		for _, i := range spans { // the neighbours' girders and shadows reach into the piece
			at := tile(i*step.X*scenery.RoadStep, i*step.Y*scenery.RoadStep)
			placed = append(placed, placement{span, at}, placement{road, at})
		}
		wetAt := func(corner terrain.Tile) int8 { return depths[corner.X*step.X+corner.Y*step.Y+scenery.RoadStep/2] }
		area := scenery.Span(northSouth)
		stamp := k.cut("bridge", name, area, placed, func(at terrain.Tile) patch {
			p := patch{anywhere: true, variant: 1 + (at.X+2*at.Y)&3}
			for i, corner := range cornersOf(at) {
				p.corners[i].wet = wetAt(corner)
			}
			return p
		})
		stamp.Water = rows(image.Rectangle{area.Min, area.Max.Add(image.Pt(1, 1))}, func(at terrain.Tile) int { return int(wetAt(at)) })
		return stamp
	}
	return []sketch.Stamp{
		piece("bridge end "+compass(back), [...]int8{0, 1, 3, 4, deepest}, 0, 1),
		piece("bridge "+compass(back, forth), [...]int8{deepest, deepest, deepest, deepest, deepest}, -1, 0, 1),
		piece("bridge end "+compass(forth), [...]int8{deepest, 4, 3, 1, 0}, -1, 0),
	}
}

// stamp returns a prop on plain grass. It shares its tiles with the blueprints' maps, where those have the same.
func (k *kitMaker) stamp(kind, name string, prop *scenery.Prop) sketch.Stamp {
	var area image.Rectangle
	for _, at := range k.catalogue.reach(prop) {
		area = area.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
	}
	return k.cut(kind, name, area, []placement{{prop: prop}}, func(at terrain.Tile) patch {
		return patch{phase: image.Pt(at.X&(texturePeriod-1), at.Y&(texturePeriod-1))}
	})
}

// cut returns the tiles of an area round the anchor that props or water show in.
func (k *kitMaker) cut(kind, name string, area image.Rectangle, placed []placement, patchAt func(terrain.Tile) patch) sketch.Stamp {
	// A margin of open ground goes round the area, from which to tell the gaps inside that nobody can drive to.
	origin := terrain.Tile(area.Min).Sub(tile(1, 1))
	recipes := newGrid[recipe](area.Dx()+2, area.Dy()+2)
	for at := range recipes.places() {
		if inStamp := at.Add(origin); image.Point(inStamp).In(area) {
			recipes.set(at, recipe{patch: patchAt(inStamp), class: patchAt(inStamp).class()})
		}
	}
	for _, p := range placed {
		k.tiler.add(recipes, k.catalogue, placement{p.prop, p.anchor.Sub(origin)})
	}
	closeGaps(recipes, terrain.Tile{})
	tiles := rows(area, func(at terrain.Tile) int {
		r := recipes.at(at.Sub(origin))
		if r.props == nil && r.patch.corners == [4]soil{} && !r.class.Blocked() {
			return -1
		}
		return int(k.tiler.number(r))
	})
	return sketch.Stamp{Name: name, Kind: kind, AnchorX: -area.Min.X, AnchorY: -area.Min.Y, Tiles: tiles}
}

func rows(area image.Rectangle, valueAt func(terrain.Tile) int) [][]int {
	values := make([][]int, area.Dy())
	for y := range values {
		for x := range area.Dx() {
			values[y] = append(values[y], valueAt(tile(area.Min.X+x, area.Min.Y+y)))
		}
	}
	return values
}
