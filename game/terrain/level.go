package terrain

import (
	"cmp"
	"errors"
	"fmt"
)

// Level is a map with all that is needed to play on it. It never changes, so it may be shared.
type Level struct {
	Name     string // the name of the map's files, without extension
	Map      *Map
	Tileset  *Tileset
	Ground   *Ground
	Outposts []Outpost // may be empty
	Spawns   []Tile    // at least one
}

// NewLevel checks that the parts fit together, and works out the ground.
func NewLevel(name string, m *Map, set *Tileset, outposts []Outpost, spawns []Tile) (*Level, error) {
	if err := cmp.Or(m.CheckTiles(set), m.CheckOutposts(outposts), m.CheckSpawns(spawns)); err != nil {
		return nil, err
	}
	ground := NewGround(m.Width, m.Height, func(t Tile) Class { return set.Tiles[m.At(t)].Class })
	return &Level{Name: name, Map: m, Tileset: set, Ground: ground, Outposts: outposts, Spawns: spawns}, nil
}

// CheckOutposts reports the first outpost that is off the map.
func (m *Map) CheckOutposts(outposts []Outpost) error {
	for _, outpost := range outposts {
		if at := outpost.Location; !m.Contains(at) {
			return fmt.Errorf("outpost %q at %d, %d is off the %d x %d map", outpost.Name, at.X, at.Y, m.Width, m.Height)
		}
	}
	return nil
}

// CheckSpawns reports the first spawn point that is off the map, or that there is none.
func (m *Map) CheckSpawns(spawns []Tile) error {
	if len(spawns) == 0 {
		return errors.New("the map has no spawn point")
	}
	for i, at := range spawns {
		if !m.Contains(at) {
			return fmt.Errorf("spawn point %d at %d, %d is off the %d x %d map", i+1, at.X, at.Y, m.Width, m.Height)
		}
	}
	return nil
}
