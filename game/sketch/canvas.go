package sketch

import (
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// cover is one of the terrains that a sketch paints with.
type cover uint8

const (
	grass cover = iota
	water
	walls
	paving
	mountains
	crags
	firs
	oaks
	dirt
	hay
	meadow
	covers
)

func (c cover) String() string {
	return [covers]string{"grass", "water", "walls", "paving", "mountains", "crags", "firs", "oaks", "dirt", "hay", "meadow"}[c]
}

// corner is the state of one corner between tiles.
type corner struct {
	cover  cover
	shade  uint8
	pinned bool // a stamp has decided it
}

// stamped is the tile that a stamp has put somewhere.
type stamped struct {
	by     *Stamp
	number terrain.TileNumber
}

// canvas is a map under construction.
type canvas struct {
	*Sketch
	kit      *Kit
	terrains [covers]*Terrain
	noise    lattice.Noise
	corners  lattice.Grid[corner]
	tiles    lattice.Grid[stamped]
	ashore   lattice.Grid[int] // how many pixels each corner is from the water, or if negative in it
	open     lattice.Grid[int] // the same for the clearings and the camps round spawn points
	pockets  lattice.Grid[bool]
	bridges  []bridge
}

// campRadius is how many tiles round a spawn point stay open for the army that appears there.
const campRadius = 9

func newCanvas(s *Sketch, kit *Kit) (*canvas, error) {
	c := &canvas{
		Sketch: s, kit: kit, noise: lattice.Noise(s.Seed) * 64,
		corners: lattice.NewGrid(s.Width+1, s.Height+1, corner{}), tiles: lattice.NewGrid(s.Width, s.Height, stamped{}),
		pockets: lattice.NewGrid(s.Width, s.Height, false),
	}
	for cover := range covers {
		i := slices.IndexFunc(kit.Terrains, func(t Terrain) bool { return t.Name == cover.String() })
		if i < 0 {
			return nil, fmt.Errorf("the kit has no terrain %q", cover)
		}
		c.terrains[cover] = &kit.Terrains[i]
	}
	c.ashore, c.open = c.measure(s.Water), c.measure(s.Clearings)
	for _, spawn := range s.Spawns {
		for offset := range lattice.Places(2*campRadius+1, 2*campRadius+1) {
			at := spawn.Add(offset).Sub(tile(campRadius, campRadius))
			c.open.Set(at, min(c.open.At(at), lattice.Apart(at, spawn)-campRadius*terrain.TileSize))
		}
	}
	return c, nil
}

// measure asks a shape about every corner.
func (c *canvas) measure(shape Shape) lattice.Grid[int] {
	if shape == nil {
		return lattice.NewGrid(c.corners.Width, c.corners.Height, lattice.Far)
	}
	return lattice.Fill(c.corners.Width, c.corners.Height, shape)
}

// room returns how many pixels each corner is from the nearest that is taken.
func (c *canvas) room(taken func(corner) bool) lattice.Grid[int] {
	return lattice.Room(c.corners.Width, c.corners.Height, func(at terrain.Tile) bool { return taken(c.corners.At(at)) })
}

func isPinned(c corner) bool { return c.pinned }
func isTaken(c corner) bool  { return c != corner{} }

// paint gives the corners a terrain's shades, as nearly as the other terrains and its own step allow.
func (c *canvas) paint(cover cover, shadeAt func(terrain.Tile) int) {
	t := c.terrains[cover]
	shades := lattice.Fill(c.corners.Width, c.corners.Height, func(at terrain.Tile) int {
		here := c.corners.At(at)
		switch {
		case here.cover == cover:
			return int(here.shade)
		case isTaken(here):
			return 0
		}
		shade := min(shadeAt(at), len(t.Shades))
		if shade <= 0 || c.touchesOther(at, cover) {
			return 0
		}
		return shade
	})
	if t.Step > 0 {
		lattice.Ease(shades, t.Step, t.Step)
	}
	for i, shade := range shades.Cells {
		if here := &c.corners.Cells[i]; shade > 0 {
			here.cover, here.shade = cover, uint8(shade)
		} else if here.cover == cover {
			here.cover, here.shade = grass, 0
		}
	}
}

func (c *canvas) touchesOther(at terrain.Tile, cover cover) bool {
	for d := range terrain.Directions {
		if other := c.corners.At(at.Add(d.Offset())).cover; other != grass && other != cover {
			return true
		}
	}
	return false
}

// put lays a stamp, unless another is in its way. What hangs over the map's edge is left out.
func (c *canvas) put(s *Stamp, anchor terrain.Tile) error {
	var clash error
	s.each(anchor, func(_, at terrain.Tile) {
		if other := c.tiles.At(at).by; other != nil && c.tiles.Contains(at) && clash == nil {
			clash = fmt.Errorf("the %s at %d, %d runs into a %s at %d, %d", s.Kind, anchor.X, anchor.Y, other.Kind, at.X, at.Y)
		}
	})
	if clash != nil {
		return clash
	}
	s.each(anchor, func(inStamp, at terrain.Tile) {
		c.tiles.Set(at, stamped{s, terrain.TileNumber(s.Tiles[inStamp.Y][inStamp.X])})
		for _, offset := range lattice.Corners(terrain.Tile{}) {
			pin := corner{pinned: true}
			if in := inStamp.Add(offset); s.Water != nil && s.Water[in.Y][in.X] > 0 {
				pin.cover, pin.shade = water, uint8(s.Water[in.Y][in.X])
			}
			c.corners.Set(at.Add(offset), pin)
		}
	})
	return nil
}

func (c *canvas) putNamed(name string, anchor terrain.Tile) error {
	s, err := c.kit.stamp(name)
	if err != nil {
		return err
	}
	return c.put(s, anchor)
}
