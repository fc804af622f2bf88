package land

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
	"github.com/panzer8/panzer8/tools/artgen/internal/scenery"
)

// kitMaker paints every tile that a sketch can need. Maps that users made name them by number, so only ever append to it.
type kitMaker struct {
	catalogue *catalogue
	tiler     *tiler
}

func (k *kitMaker) kit() *sketch.Kit {
	return &sketch.Kit{Tileset: TilesetFile, Terrains: k.terrains(), Stamps: k.stamps()}
}

func (k *kitMaker) terrains() []sketch.Terrain {
	// Odd shades stand to the west and even ones to the east, so that a sketch can stagger its rows.
	grown := func(grow func(scenery.Growth) *scenery.Prop, seed paint.Noise, size float64, east, south int) *scenery.Prop {
		return grow(scenery.Growth{Seed: seed, Size: size}).Cornered(east, south)
	}
	return []sketch.Terrain{
		{Name: "grass", Shades: []string{}, Patches: []sketch.Patch{k.patch([4]int{}, patch{}, variants)}},
		k.ground("meadow", 1, 2, func(n int8) soil { return soil{parched: -n} }, "green grass", "lush grass"),
		k.ground("hay", 1, 2, func(n int8) soil { return soil{parched: n} }, "dry grass", "hay"),
		k.ground("dirt", 2, 2, func(n int8) soil { return soil{bare: n} }, "worn grass", "thin earth", "bare earth"),
		k.ground("paving", 1, 2, func(n int8) soil { return soil{paved: n} }, "asphalt"),
		k.ground("water", 2, 2, func(n int8) soil { return soil{wet: n} }, "bank", "beach", "surf", "shallows", "water", "deep water"),
		k.ground("mountains", 1, 4, func(n int8) soil { return soil{high: n} },
			"foothills", "low slopes", "slopes", "high slopes", "heights", "snow"),
		k.standing("firs", []string{"fir", "tall fir", "young fir", "slim fir"},
			grown(scenery.Fir, 101, 1.04, -9, 5), grown(scenery.Fir, 104, 1.12, 8, -4),
			grown(scenery.Fir, 107, 0.9, -6, -6), grown(scenery.Fir, 110, 0.96, 11, 7)),
		k.standing("oaks", []string{"oak", "old oak", "young oak", "slim oak"},
			grown(scenery.Oak, 201, 1.12, -8, 4), grown(scenery.Oak, 204, 1.28, 6, -4),
			grown(scenery.Oak, 207, 0.85, -11, -8), grown(scenery.Oak, 210, 0.95, 11, 9)),
		k.standing("crags", []string{"crag", "large crag", "small crag", "low crag"},
			grown(scenery.Crag, 301, 1.15, -7, 4), grown(scenery.Crag, 304, 1.25, 6, -4),
			grown(scenery.Crag, 307, 0.8, -11, -8), grown(scenery.Crag, 310, 0.9, 11, 9)),
		k.standing("walls", []string{"wall", "tower"}, scenery.WallBlock(), scenery.WallTower()),
	}
}

// mixes returns every mix of corners but the plain one, in which no two shades are more than step apart.
func mixes(shades, step int) (all [][4]int) {
	n := shades + 1
	for i := 1; i < n*n*n*n; i++ {
		if mix := [4]int{i % n, i / n % n, i / n / n % n, i / n / n / n}; slices.Max(mix[:])-slices.Min(mix[:]) <= step {
			all = append(all, mix)
		}
	}
	return all
}

// ground returns a terrain that is a state of the soil. An even slope, which is common, gets the given number of looks.
func (k *kitMaker) ground(name string, step, looks int, soilOf func(shade int8) soil, shades ...string) sketch.Terrain {
	t := sketch.Terrain{Name: name, Shades: shades, Step: step}
	for _, mix := range mixes(len(shades), step) {
		p, count := patch{anywhere: true}, 1
		for i, shade := range mix {
			p.corners[i] = soilOf(int8(shade))
		}
		if twist := mix[0] + mix[3] - mix[1] - mix[2]; p.uniform() {
			count = variants
		} else if twist*twist <= 1 {
			count = looks
		}
		t.Patches = append(t.Patches, k.patch(mix, p, count))
	}
	return t
}

func (k *kitMaker) patch(mix [4]int, p patch, looks int) sketch.Patch {
	out := sketch.Patch{Corners: mix}
	for p.variant = 1; p.variant <= looks; p.variant++ {
		out.Tiles = append(out.Tiles, k.tiler.number(recipe{patch: p, class: p.class()}))
		// A closed twin costs next to nothing in the zip as long as it comes right after its original.
		if !p.class().Blocked() && (p.variant == 1 || p.uniform()) {
			out.Closed = append(out.Closed, k.tiler.number(recipe{patch: p, class: terrain.Obstacle}))
		}
	}
	return out
}

// standing returns a terrain in which a prop stands on each corner.
func (k *kitMaker) standing(name string, shades []string, props ...*scenery.Prop) sketch.Terrain {
	t := sketch.Terrain{Name: name, Shades: shades}
	for _, mix := range mixes(len(props), len(props)) {
		r := recipe{class: terrain.Obstacle}
		for i, corner := range cornersOf(terrain.Tile{}) {
			if mix[i] > 0 {
				r.props = k.tiler.stack(layer{r.props, props[mix[i]-1], image.Point(corner).Mul(terrain.TileSize)})
			}
		}
		t.Patches = append(t.Patches, sketch.Patch{Corners: mix, Tiles: []terrain.TileNumber{k.tiler.number(r)}})
	}
	return t
}
