package sketch

import (
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// mix is what decides a tile that no stamp has put down.
type mix struct {
	cover   cover
	corners [4]int
}

func (c *canvas) mixAt(t terrain.Tile) (m mix) {
	for i, at := range lattice.Corners(t) {
		here := c.corners.At(at)
		m.cover, m.corners[i] = max(m.cover, here.cover), int(here.shade)
	}
	return m
}

// level chooses the tiles. Those in a pocket are closed.
func (c *canvas) level(set *terrain.Tileset) (*terrain.Level, error) {
	patches := map[mix]*Patch{}
	for cover := range covers {
		for i, p := range c.terrains[cover].Patches {
			patches[mix{cover, p.Corners}] = &c.terrains[cover].Patches[i]
		}
	}
	var numbers []terrain.TileNumber
	for at := range c.tiles.Places() {
		if s := c.tiles.At(at); s.by != nil {
			numbers = append(numbers, s.number)
			continue
		}
		mix := c.mixAt(at)
		patch := patches[mix]
		if patch == nil {
			return nil, fmt.Errorf("the kit's terrain %q has no patch %v, which %d, %d needs", mix.cover, mix.corners, at.X, at.Y)
		}
		tiles := patch.Tiles
		if c.pockets.At(at) && len(patch.Closed) > 0 {
			tiles = patch.Closed
		}
		numbers = append(numbers, tiles[(c.noise+10).Pick(at, len(tiles))])
	}
	return c.Finish(c.kit.Tileset, numbers, set)
}

// Signature is the comment of every map that was made from a sketch.
const Signature = "panzer8"

// Finish returns the sketch's level once its tiles are chosen, in rows from the north, from the tileset in a file.
// It is an error if an outpost or a spawn point cannot be reached.
func (s *Sketch) Finish(tilesetFile string, tiles []terrain.TileNumber, set *terrain.Tileset) (*terrain.Level, error) {
	m := &terrain.Map{
		Comment: Signature, Title: s.Name, Description: s.Description, TilesetFile: tilesetFile,
		Width: s.Width, Height: s.Height, Tiles: tiles,
	}
	m.PaintThumbnail(set)
	level, err := terrain.NewLevel(s.Name, m, set, slices.Clone(s.Outposts), slices.Clone(s.Spawns))
	if err != nil {
		return nil, err
	}
	return level, checkReach(level)
}

func checkReach(level *terrain.Level) error {
	home := level.Spawns[0]
	for i, at := range level.Spawns {
		switch {
		case level.Ground.Blocked(at):
			return fmt.Errorf("spawn point %d at %d, %d is in the water or in a building", i+1, at.X, at.Y)
		case !level.Ground.Reachable(home, at):
			return fmt.Errorf("no way leads from the first spawn point to the one at %d, %d", at.X, at.Y)
		}
	}
	for _, outpost := range level.Outposts {
		if at := outpost.PadCentre(); !level.Ground.Reachable(home, at) {
			return fmt.Errorf("no way leads from the spawn points to outpost %q at %d, %d", outpost.Name, at.X, at.Y)
		}
	}
	return nil
}

// findPockets marks the ground that leads to no spawn point and no clearing. Left open, it would swallow power-ups.
func (c *canvas) findPockets(ground *terrain.Ground) {
	homes := []terrain.Tile{c.Spawns[0]}
	leadsHome := func(at terrain.Tile) bool {
		return slices.ContainsFunc(homes, func(home terrain.Tile) bool { return ground.Reachable(home, at) })
	}
	for at := range c.tiles.Places() {
		if c.open.At(at) < -terrain.TileSize && c.ashore.At(at) > beachWidth && !ground.Blocked(at) && !leadsHome(at) {
			homes = append(homes, at)
		}
	}
	for at := range c.tiles.Places() {
		c.pockets.Set(at, !ground.Blocked(at) && !leadsHome(at))
	}
}
