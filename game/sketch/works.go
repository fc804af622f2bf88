package sketch

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

func (c *canvas) foundOutposts() error {
	for _, outpost := range c.Outposts {
		if err := c.found("outpost", outpost.Location); err != nil {
			return fmt.Errorf("outpost %q: %w", outpost.Name, err)
		}
	}
	return nil
}

// build stamps the houses, the fields and whatever else the sketch names.
func (c *canvas) build() error {
	for _, p := range c.Stamps {
		if err := c.found(p.Stamp, p.At); err != nil {
			return err
		}
	}
	if err := c.settle("house", c.Houses); err != nil {
		return err
	}
	return c.settle("field", c.Fields)
}

func (c *canvas) found(name string, anchor terrain.Tile) error {
	s, err := c.kit.stamp(name)
	if err != nil {
		return err
	}
	return c.putAshore(s, anchor)
}

// putAshore lays a stamp that must be on the map and on land. It may push a shore back a little.
func (c *canvas) putAshore(s *Stamp, anchor terrain.Tile) (err error) {
	s.each(anchor, func(_, at terrain.Tile) {
		switch {
		case err != nil:
		case !c.tiles.Contains(at):
			err = fmt.Errorf("the %s at %d, %d reaches off the map at %d, %d", s.Kind, anchor.X, anchor.Y, at.X, at.Y)
		case c.ashore.At(at) < -3*terrain.TileSize:
			err = fmt.Errorf("the %s at %d, %d reaches into the water at %d, %d", s.Kind, anchor.X, anchor.Y, at.X, at.Y)
		}
	})
	if err != nil {
		return err
	}
	return c.put(s, anchor)
}

// settle puts a stamp of a kind at each place, or as near as there is room. The kit's stamps take turns.
func (c *canvas) settle(kind string, places []terrain.Tile) error {
	const leeway = 3
	stamps := c.kit.stampsOf(kind)
	for i, place := range places {
		if len(stamps) == 0 {
			return fmt.Errorf("the kit has no %s", kind)
		}
		s := stamps[(i+i/len(stamps)+int(c.Seed%16))%len(stamps)]
		err := c.putAshore(s, place)
		for try := 0; err != nil && try < leeway*int(terrain.Directions); try++ {
			if c.putAshore(s, stride(place, terrain.Direction(try)%terrain.Directions, 1+try/int(terrain.Directions))) == nil {
				err = nil
			}
		}
		if err != nil && !c.Lenient {
			return err
		}
	}
	return nil
}

// raiseWalls paints the walls, with a tower wherever one turns, ends or is broken off.
func (c *canvas) raiseWalls() {
	const wall, tower = 1, 2
	shades, room := lattice.NewGrid(c.corners.Width, c.corners.Height, 0), c.room(isTaken)
	free := func(at terrain.Tile) bool { return room.At(at) > lattice.Diagonal }
	for _, path := range c.Walls {
		for i, to := range path {
			line := lineOf(path[max(i-1, 0)], to)
			for j, at := range line {
				switch {
				case !free(at):
				case j == 0 || j == len(line)-1 || !free(line[j-1]) || !free(line[j+1]):
					shades.Set(at, tower)
				default:
					shades.Set(at, max(shades.At(at), wall))
				}
			}
		}
	}
	c.paint(walls, shades.At)
}

// lineOf returns the corners from one to another, with no diagonal step between them.
func lineOf(from, to terrain.Tile) []terrain.Tile {
	line, step := []terrain.Tile{from}, from.Toward(to).Offset()
	for at := from; at != to && len(line) <= 2*terrain.MaxMapSide; line = append(line, at) {
		across, down := at.Add(tile(step.X, 0)), at.Add(tile(0, step.Y))
		if at.Y == to.Y || at.X != to.X && lattice.FromLine(across, from, to) <= lattice.FromLine(down, from, to) {
			at = across
		} else {
			at = down
		}
	}
	return line
}
