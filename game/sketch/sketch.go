// Package sketch turns a rough description of a map into a finished one, with the tiles of a Kit.
//
// Roads and buildings are stamped first. Then each terrain is painted onto the corners between tiles, keeping clear of all
// that came before, and each tile is chosen by its four corners. The same sketch gives the same map on every processor.
package sketch

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// Shape says how many world pixels a corner between tiles lies outside an area, or if negative inside it. Nil is no area.
// A corner is named by the tile to its south-east.
type Shape func(corner terrain.Tile) int

// Stroke returns a line through one or more corners that is the given number of tiles wide.
func Stroke(width int, through ...terrain.Tile) Shape {
	return func(corner terrain.Tile) int {
		nearest := lattice.Far
		for i, to := range through {
			nearest = min(nearest, lattice.FromLine(corner, through[max(i-1, 0)], to))
		}
		return nearest - width*terrain.TileSize/2
	}
}

// Sketch describes a map. All but its size and a spawn point may be left out.
type Sketch struct {
	Name, Description string
	Width, Height     int    // in tiles
	Seed              uint32 // decides the details: patches of hay and earth, lone trees, the kinds of house
	Dryness           int    // from -100 for lush grass to 100 for hay
	Bare              bool   // leaves out the details

	// Water makes way for buildings. Its beach is always open, about two tiles wide.
	Water Shape
	// These block the way. They make way for roads, buildings, walls, water, spawn points and clearings.
	Mountains, Crags, Firs, Oaks Shape
	// These are only a look.
	Paving, Dirt Shape
	// Clearings stay free of woods, rocks and lone trees, and stay open even if no spawn point leads there.
	Clearings Shape

	// Roads run level, upright or diagonally between corners at multiples of 4, and may leave the map. They bend and meet at
	// right angles or wider. Where one crosses water it becomes a bridge, and must be level or upright. It stops short of an outpost.
	Roads [][]terrain.Tile
	// Walls run straight from corner to corner, with a tower at each. They leave a gate for a road.
	Walls [][]terrain.Tile
	// Houses and fields are given by their middles, and move by up to three tiles if something is in the way.
	Houses, Fields []terrain.Tile
	Lenient        bool // leaves out a house or field that finds no room even so, which is otherwise an error
	Stamps         []Placement

	Outposts []terrain.Outpost
	Spawns   []terrain.Tile
}

// Placement puts the anchor of one of the kit's stamps on a corner.
type Placement struct {
	Stamp string
	At    terrain.Tile
}

// Draw returns the finished level, with its thumbnail, or an error that says what does not fit.
// Every outpost and spawn point of the level can be reached from every other.
func (s *Sketch) Draw(kit *Kit, set *terrain.Tileset) (*terrain.Level, error) {
	if min(s.Width, s.Height) < 1 || max(s.Width, s.Height) > terrain.MaxMapSide {
		return nil, fmt.Errorf("the map is %d x %d tiles; each side must be 1 to %d", s.Width, s.Height, terrain.MaxMapSide)
	}
	if err := kit.Check(set); err != nil {
		return nil, err
	}
	c, err := newCanvas(s, kit)
	if err != nil {
		return nil, err
	}
	for _, step := range []func() error{c.foundOutposts, c.layRoads, c.build, c.flood} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	c.raiseWalls()
	c.grow()
	draft, err := c.level(set)
	if err != nil {
		return nil, err
	}
	c.findPockets(draft.Ground)
	if !s.Bare {
		c.scatterStrays()
		c.weather()
	}
	return c.level(set)
}
