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
	firs, oaks, crags      thicket
	houses, fields, strays []*scenery.Prop
	outpost, bastion       *scenery.Prop
	ramparts, bridges      map[bool]*scenery.Prop // by whether they run north to south
	roads                  map[[2]terrain.Direction]*scenery.Prop
	reaches                map[*scenery.Prop][]terrain.Tile
}

func newCatalogue() *catalogue {
	const pattern = thicketPeriod * thicketPeriod
	c := &catalogue{
		firs:     thicket{series(scenery.Fir, 100, pattern), slices.Concat(series(scenery.Fir, 120, 2), series(scenery.Oak, 130, 1))},
		oaks:     thicket{series(scenery.Oak, 200, pattern), slices.Concat(series(scenery.Maple, 220, 2), series(scenery.Fir, 230, 1))},
		crags:    thicket{series(scenery.Crag, 300, pattern), series(scenery.Fir, 320, 1)},
		houses:   []*scenery.Prop{scenery.Church(), scenery.Cottage(), scenery.Farmhouse(), scenery.Barn()},
		fields:   []*scenery.Prop{scenery.Wheat(), scenery.Cabbages(), scenery.Furrows()},
		outpost:  scenery.Outpost(),
		bastion:  scenery.Bastion(),
		ramparts: map[bool]*scenery.Prop{false: scenery.Rampart(false), true: scenery.Rampart(true)},
		bridges:  map[bool]*scenery.Prop{false: scenery.Bridge(false), true: scenery.Bridge(true)},
		roads:    map[[2]terrain.Direction]*scenery.Prop{},
		reaches:  map[*scenery.Prop][]terrain.Tile{},
	}
	c.strays = slices.Concat(c.firs.rare, c.oaks.rare, c.oaks.regular[:3], c.crags.regular[:2],
		series(scenery.Shrubs, 400, 8), series(scenery.Stones, 500, 4))
	return c
}

func series(grow func(paint.Noise) *scenery.Prop, firstSeed paint.Noise, count int) []*scenery.Prop {
	props := make([]*scenery.Prop, count)
	for i := range props {
		props[i] = grow(firstSeed + paint.Noise(i))
	}
	return props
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
