package sketch

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// Retouch adds to a map that was painted by hand: stamps, of which a later one covers an earlier, and then roads, as a
// Sketch has them. The terrain round them is bent to meet their edges, wherever it is made of the kit's patches.
func (k *Kit) Retouch(m *terrain.Map, stamps []Placement, roads [][]terrain.Tile) error {
	g := k.readGround(m)
	c := &canvas{
		Sketch: &Sketch{Width: m.Width, Height: m.Height, Roads: roads}, kit: k, ashore: g.ashore(),
		corners: lattice.NewGrid(m.Width+1, m.Height+1, corner{}), tiles: lattice.NewGrid(m.Width, m.Height, stamped{}),
	}
	for _, p := range stamps {
		s, err := k.stamp(p.Stamp)
		if err != nil {
			return err
		}
		s.each(p.At, func(_, at terrain.Tile) { c.tiles.Set(at, stamped{}) })
		if err := c.put(s, p.At); err != nil {
			return err
		}
	}
	if err := c.layRoads(); err != nil {
		return err
	}
	g.meet(c.corners)
	for at := range c.tiles.Places() {
		if i, s := at.Y*m.Width+at.X, c.tiles.At(at); s.by != nil {
			m.Tiles[i] = s.number
		} else {
			m.Tiles[i] = g.refit(at, m.Tiles[i])
		}
	}
	return nil
}

// painted is a mix of corners in one of a kit's terrains. That of plain grass has no terrain.
type painted struct {
	terrain *Terrain
	corners [4]int
}

// tint is the terrain and shade of one corner, or neither.
type tint struct {
	terrain *Terrain
	shade   int
}

// paintedGround is a finished map, as far as the kit knows its tiles.
type paintedGround struct {
	water   *Terrain // or nil
	mixes   map[terrain.TileNumber]painted
	patches map[painted]*Patch
	corners lattice.Grid[tint]
	bent    lattice.Grid[bool] // the corners that meet has changed
}

func (k *Kit) readGround(m *terrain.Map) *paintedGround {
	g := &paintedGround{
		mixes: map[terrain.TileNumber]painted{}, patches: map[painted]*Patch{},
		corners: lattice.NewGrid(m.Width+1, m.Height+1, tint{}), bent: lattice.NewGrid(m.Width+1, m.Height+1, false),
	}
	for i := range k.Terrains {
		t := &k.Terrains[i]
		if t.Name == water.String() {
			g.water = t
		}
		for j, p := range t.Patches {
			mix := painted{corners: p.Corners}
			if p.Corners != [4]int{} {
				mix.terrain = t
			}
			g.patches[mix] = &t.Patches[j]
			for _, number := range slices.Concat(p.Tiles, p.Closed) {
				g.mixes[number] = mix
			}
		}
	}
	for at := range lattice.Places(m.Width, m.Height) {
		mix := g.mixes[m.At(at)]
		for i, corner := range lattice.Corners(at) {
			if mix.corners[i] > 0 {
				g.corners.Set(corner, tint{mix.terrain, mix.corners[i]})
			}
		}
	}
	return g
}

// ashore returns about how many pixels each corner is from the water, or if negative in it.
func (g *paintedGround) ashore() lattice.Grid[int] {
	return lattice.Fill(g.corners.Width, g.corners.Height, func(at terrain.Tile) int {
		if here := g.corners.At(at); here.shade > 0 && here.terrain == g.water {
			return beachWidth - here.shade*shadeWidth
		}
		return lattice.Far
	})
}

// meet changes the corners as little as it takes for them to agree with the pinned ones, which are plain or under water.
func (g *paintedGround) meet(pins lattice.Grid[corner]) {
	// spread returns for each corner the least that a value at any pin grows to on the way there.
	spread := func(step int, valueAt func(terrain.Tile) int) lattice.Grid[int] {
		values := lattice.Fill(pins.Width, pins.Height, valueAt)
		lattice.Ease(values, step, step)
		return values
	}
	pinnedDepth := func(sign int) func(terrain.Tile) int {
		return func(at terrain.Tile) int {
			if pin := pins.At(at); pin.pinned {
				return sign * int(pin.shade)
			}
			return lattice.Far
		}
	}
	step := maxShades
	if g.water != nil && g.water.Step > 0 {
		step = g.water.Step
	}
	deepest, shallowest := spread(step, pinnedDepth(1)), spread(step, pinnedDepth(-1))
	// The other terrains end at a pin, and a corner short of any water that a pin calls for.
	room := spread(1, func(at terrain.Tile) int {
		if shallowest.At(at) < 0 {
			return -1
		}
		return pinnedDepth(0)(at)
	})
	for at := range pins.Places() {
		was := g.corners.At(at)
		now := was
		switch {
		case was.terrain == g.water:
			now.shade = max(min(was.shade, deepest.At(at)), -shallowest.At(at))
		case shallowest.At(at) < 0:
			now = tint{g.water, -shallowest.At(at)}
		case room.At(at) <= 0:
			now.shade = 0
		case was.terrain != nil && was.terrain.Step > 0:
			now.shade = min(was.shade, room.At(at)*was.terrain.Step)
		}
		if now.shade <= 0 {
			now = tint{}
		}
		g.corners.Set(at, now)
		g.bent.Set(at, now != was)
	}
}

// refit returns the tile that goes with the corners of a place, if they were bent and the kit knows the tile that is there.
func (g *paintedGround) refit(at terrain.Tile, number terrain.TileNumber) terrain.TileNumber {
	corners := lattice.Corners(at)
	if _, known := g.mixes[number]; !known || !slices.ContainsFunc(corners[:], g.bent.At) {
		return number
	}
	var mix painted
	for i, corner := range corners {
		if here := g.corners.At(corner); here.shade > 0 {
			mix.terrain, mix.corners[i] = here.terrain, here.shade
		}
	}
	if patch := g.patches[mix]; patch != nil {
		return patch.Tiles[lattice.Noise(0).Pick(at, len(patch.Tiles))]
	}
	return number
}
