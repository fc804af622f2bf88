package land

import (
	"maps"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
	"github.com/panzer8/panzer8/tools/artgen/internal/scenery"
)

// thicketPeriod is after how many tiles the trees of a wood repeat. It keeps the number of different tiles small.
const thicketPeriod = 4

// thicket is what a wood or a field of rocks is made of.
type thicket struct {
	regular []*scenery.Prop // one for each place in the repeating pattern
	rare    []*scenery.Prop // stand-ins that hide the pattern
}

// catalogue holds the scenery that all maps share.
type catalogue struct {
	firs, oaks, crags thicket
	houses, fields    []*scenery.Prop
	stones, strays    []*scenery.Prop
	outpost, bastion  *scenery.Prop
	ramparts, bridges map[bool]*scenery.Prop // by whether they run north to south
	roads             map[[2]terrain.Direction]*scenery.Prop
	roadEnds          map[terrain.Direction]*scenery.Prop
	reaches           map[*scenery.Prop][]terrain.Tile
}

func newCatalogue() *catalogue {
	lone := slices.Concat(series(scenery.Fir, 120, 2), series(scenery.Oak, 130, 3), series(scenery.Maple, 140, 2))
	stones := series(scenery.Stones, 500, 4)
	return &catalogue{
		firs:     thicket{pattern(scenery.Fir, 100, 1.12, 0.86), lone[:3]},
		oaks:     thicket{pattern(scenery.Oak, 200, 1.38, 0.7), slices.Concat(lone[:1], lone[5:])},
		crags:    thicket{pattern(scenery.Crag, 300, 1.45, 0.72), lone[:1]},
		houses:   []*scenery.Prop{scenery.Cottage(), scenery.Farmhouse(), scenery.Barn(), scenery.Church()},
		fields:   []*scenery.Prop{scenery.Wheat(), scenery.Cabbages(), scenery.Furrows()},
		stones:   stones,
		strays:   slices.Concat(lone, stones, series(scenery.Crag, 320, 1), series(scenery.Shrubs, 400, 8)),
		outpost:  scenery.Outpost(),
		bastion:  scenery.Bastion(),
		ramparts: map[bool]*scenery.Prop{false: scenery.Rampart(false), true: scenery.Rampart(true)},
		bridges:  map[bool]*scenery.Prop{false: scenery.Bridge(false), true: scenery.Bridge(true)},
		roads:    map[[2]terrain.Direction]*scenery.Prop{},
		roadEnds: map[terrain.Direction]*scenery.Prop{},
		reaches:  map[*scenery.Prop][]terrain.Tile{},
	}
}

func series(grow func(scenery.Growth) *scenery.Prop, firstSeed paint.Noise, count int) []*scenery.Prop {
	props := make([]*scenery.Prop, count)
	for i := range props {
		props[i] = grow(scenery.Growth{Seed: firstSeed + paint.Noise(i), Size: 1.1})
	}
	return props
}

// pattern returns the regular members of a thicket. Large and small ones alternate and the rows are staggered, to hide the grid.
func pattern(grow func(scenery.Growth) *scenery.Prop, firstSeed paint.Noise, large, small float64) []*scenery.Prop {
	sizes := [thicketPeriod][thicketPeriod]float64{{1, 0, 0.8, 0.1}, {0.1, 0.4, 0, 0.7}, {0.2, 0.9, 0.6, 0}, {0.7, 0, 0.2, 0.5}}
	var props []*scenery.Prop
	for row := range sizes {
		for _, size := range sizes[row] {
			seed := firstSeed + paint.Noise(len(props))
			props = append(props, grow(scenery.Growth{Seed: seed, Size: paint.Lerp(small, large, size), East: float64(row%2*14 - 7)}))
		}
	}
	return props
}

func (c *catalogue) roadEnd(toward terrain.Direction) *scenery.Prop {
	return remember(c.roadEnds, toward, func() *scenery.Prop { return scenery.RoadEnd(toward) })
}

func (c *catalogue) road(from, to terrain.Direction) *scenery.Prop {
	from, to = min(from, to), max(from, to)
	return remember(c.roads, [2]terrain.Direction{from, to}, func() *scenery.Prop { return scenery.Road(from, to) })
}

// reach returns the tiles that a prop paints on, counted from its anchor, in no particular order.
func (c *catalogue) reach(p *scenery.Prop) []terrain.Tile {
	return remember(c.reaches, p, func() []terrain.Tile {
		return slices.Collect(maps.Keys(scenery.Coverage(p.Bed, p.Floor, p.Shadow, p.Body)))
	})
}
