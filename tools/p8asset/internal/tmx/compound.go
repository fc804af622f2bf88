package tmx

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

// These properties, of a map and of one outpost, say whether import stamps a compound where there is none.
const compoundsProperty, compoundProperty = "compounds", "compound"

// compoundRule says when an outpost gets its buildings.
type compoundRule int

const (
	never compoundRule = iota
	onlyWarn
	whereMissing
	always
)

// compound is the stamp of an outpost's buildings.
type compound struct {
	*sketch.Stamp
	set *terrain.Tileset
}

func compoundOf(kit *sketch.Kit, set *terrain.Tileset) (compound, bool) {
	i := slices.IndexFunc(kit.Stamps, func(s sketch.Stamp) bool { return s.Kind == outpostKind })
	if i < 0 {
		return compound{}, false
	}
	return compound{&kit.Stamps[i], set}, true
}

// area returns the tiles that the stamp covers.
func (c compound) area(at terrain.Tile) image.Rectangle {
	return image.Rect(0, 0, len(c.Tiles[0]), len(c.Tiles)).Add(image.Pt(at.X-c.AnchorX, at.Y-c.AnchorY))
}

// standsAt reports whether a map has the compound there. It goes by where tanks can drive, since maps have the same
// buildings in other tiles on other ground, and their makers alter them.
func (c compound) standsAt(m *terrain.Map, at terrain.Tile) bool {
	const enough = 75
	here := c.likeness(m, at)
	for d := range terrain.Directions {
		if c.likeness(m, at.Add(d.Offset())) > here {
			return false
		}
	}
	return here >= enough
}

// likeness returns in per cent how many of the stamp's blocked tiles the map has blocked, or of its open ones open, whichever is less.
func (c compound) likeness(m *terrain.Map, at terrain.Tile) int {
	type tally struct{ all, alike int }
	var blocked, open tally
	corner := terrain.Tile(c.area(at).Min)
	for y, row := range c.Tiles {
		for x, number := range row {
			place := corner.Add(terrain.Tile{X: x, Y: y})
			if number < 0 || !m.Contains(place) {
				continue
			}
			blocks, t := c.set.Tiles[number].Class.Blocked(), &open
			if blocks {
				t = &blocked
			}
			if t.all++; c.set.Tiles[m.At(place)].Class.Blocked() == blocks {
				t.alike++
			}
		}
	}
	return min(100*blocked.alike/max(blocked.all, 1), 100*open.alike/max(open.all, 1))
}

// missingCompounds returns the stamps that the outposts still need.
func (d *Draft) missingCompounds(kit *sketch.Kit, set *terrain.Tileset) (stamps []sketch.Placement) {
	c, known := compoundOf(kit, set)
	onMap := image.Rect(0, 0, d.Map.Width, d.Map.Height).Inset(-1) // the walls may stand on the very edge
	for i, outpost := range d.Outposts {
		rule, at := d.compounds[i], outpost.Location
		walls := outpost.Compound()
		fits := image.Rectangle{walls.Min.Div(terrain.TileSize), walls.Max.Div(terrain.TileSize)}.In(onMap)
		switch {
		case rule == never, rule == onlyWarn && (!known || !fits):
		case !known:
			d.warnf("outpost %q gets no compound, since neither a kit nor an installed map shows one in %s", outpost.Name, d.Map.TilesetFile)
		case rule != always && c.standsAt(d.Map, at):
		case rule == onlyWarn:
			d.warnf("outpost %q has no compound; to have it stamped, give the map the property %q, set to true", outpost.Name, compoundsProperty)
		case !fits && rule != always:
			d.warnf("outpost %q at %s gets no compound, since that would reach off the map", outpost.Name, d.inTiled(at))
		default:
			if !fits {
				d.warnf("the compound of outpost %q at %s reaches off the map", outpost.Name, d.inTiled(at))
			}
			d.warnOfOverlap(i)
			stamps = append(stamps, sketch.Placement{Stamp: c.Name, At: at})
		}
	}
	return stamps
}

func (d *Draft) warnOfOverlap(stamped int) {
	for i, other := range d.Outposts {
		if outpost := d.Outposts[stamped]; i != stamped && other.Compound().Overlaps(outpost.Compound()) {
			d.warnf("the compound of outpost %q runs into that of %q", outpost.Name, other.Name)
			return
		}
	}
}
