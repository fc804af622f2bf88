package sketch

import (
	"fmt"
	"strings"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// roadStep is how many tiles apart, on each axis, the pieces of a road lie.
const roadStep = 4

// ways has a bit for each direction in which a road leaves one of its pieces.
type ways uint8

const (
	level   ways = 1<<terrain.East | 1<<terrain.West
	upright ways = 1<<terrain.North | 1<<terrain.South
)

// String names the directions as the kit's stamps do, such as "E NW".
func (w ways) String() string {
	var names []string
	for d, name := range [terrain.Directions]string{"E", "NE", "N", "NW", "W", "SW", "S", "SE"} {
		if w&(1<<d) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

func stride(from terrain.Tile, d terrain.Direction, tiles int) terrain.Tile {
	return from.Add(tile(d.Offset().X*tiles, d.Offset().Y*tiles))
}

// network holds the ways of each piece of road, by its corner. A road that reaches the map's edge runs on beyond it.
type network map[terrain.Tile]ways

func (c *canvas) survey() (network, error) {
	net := network{}
	for _, road := range c.Roads {
		for i, to := range road {
			at := road[max(i-1, 0)]
			run := to.Sub(at)
			switch {
			case to.X%roadStep != 0 || to.Y%roadStep != 0 || to.Steps(terrain.Tile{}) > 2*terrain.MaxMapSide:
				return nil, fmt.Errorf("the road through %d, %d must keep to multiples of %d, on or near the map", to.X, to.Y, roadStep)
			case run.X != 0 && run.Y != 0 && run.X != run.Y && run.X != -run.Y:
				return nil, fmt.Errorf("the road from %d, %d to %d, %d is not level, upright or diagonal", at.X, at.Y, to.X, to.Y)
			}
			for d := at.Toward(to); at != to; at = stride(at, d, roadStep) {
				if next := stride(at, d, roadStep); c.vacant(at) && c.vacant(next) && c.vacant(stride(at, d, roadStep/2)) {
					net[at] |= 1 << d
					net[next] |= 1 << lattice.Opposite(d)
				}
			}
		}
	}
	for at, w := range net {
		for d := range terrain.Directions {
			if w == 1<<d && (min(at.X, at.Y) <= 0 || at.X >= c.Width || at.Y >= c.Height) {
				net[at] |= 1 << lattice.Opposite(d)
			}
		}
	}
	return net, nil
}

// vacant reports whether there is room for a piece of road.
func (c *canvas) vacant(piece terrain.Tile) bool {
	for offset := range lattice.Places(roadStep, roadStep) {
		if c.tiles.At(piece.Add(offset).Sub(tile(roadStep/2, roadStep/2))).by != nil {
			return false
		}
	}
	return true
}

func (c *canvas) layRoads() error {
	net, err := c.survey()
	if err != nil {
		return err
	}
	// Pieces just beyond the edge reach onto the map.
	var pieces []terrain.Tile
	for p := range lattice.Places(c.Width/roadStep+2, c.Height/roadStep+2) {
		if at := tile(p.X*roadStep, p.Y*roadStep); net[at] != 0 {
			pieces = append(pieces, at)
		}
	}
	for _, at := range pieces {
		if err := c.span(net, at); err != nil {
			return err
		}
	}
	for _, at := range pieces {
		if err := c.pave(at, net[at]); err != nil {
			return err
		}
	}
	return nil
}

// pave lays one piece of road, unless a bridge has taken its place.
func (c *canvas) pave(at terrain.Tile, w ways) error {
	if w == 0 {
		return nil
	}
	piece, err := c.kit.stamp("road " + w.String())
	switch {
	case err != nil:
		return fmt.Errorf("roads leave %d, %d toward %v, but must bend and meet at right angles or wider", at.X, at.Y, w)
	case c.ashore.At(at) < -terrain.TileSize:
		return fmt.Errorf("the road at %d, %d is in the water, where it must run level or upright, with no bend, fork or end", at.X, at.Y)
	}
	if err := c.put(piece, at); err != nil {
		return err
	}
	// A diagonal road spills over the corner that two of its pieces share.
	for _, d := range [...]terrain.Direction{terrain.SouthWest, terrain.SouthEast} {
		if w&(1<<d) != 0 {
			if err := c.putNamed("joint "+ways(1<<d).String(), stride(at, d, roadStep/2)); err != nil {
				return err
			}
		}
	}
	return nil
}
