package data

import (
	"errors"
	"fmt"
	"io/fs"
	"sync/atomic"

	"github.com/panzer8/panzer8/game/internal/collage"
	"github.com/panzer8/panzer8/game/mapgen"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

// generatedTileset is the one that generated maps use. Every base has a file of this name.
const generatedTileset = "summer12mb.tls"

// Dresser returns what draws generated maps with the set's tileset: its kit, or else the pieces that the set's maps are made of.
func (s *Set) Dresser() (mapgen.Dresser, error) {
	tileset, err := s.Tileset(generatedTileset)
	if err != nil {
		return nil, err
	}
	kit, err := s.Kit(generatedTileset)
	if err == nil {
		return mapgen.WithKit(kit, tileset), nil
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	box, err := s.caches.boxes.get(generatedTileset, func() (*collage.Box, error) {
		colors, err := s.Palette()
		if err != nil {
			return nil, err
		}
		return collage.Sort(s.LearnKit(generatedTileset, tileset), tileset, colors)
	})
	if err != nil {
		return nil, fmt.Errorf("maps cannot be generated with %s, which has no kit: %w", generatedTileset, err)
	}
	return box.Dress, nil
}

// LearnKit makes a kit for a tileset from the set's maps that name its file; see [sketch.Learn].
// Broken maps are passed over. So are generated ones, or saving one would change what the next seed gives.
func (s *Set) LearnKit(file string, tileset *terrain.Tileset) *sketch.Kit {
	var levels []*terrain.Level
	for _, name := range s.MapNames() {
		parts, err := s.readMap(name)
		if err != nil || !sameName(parts.Map.TilesetFile, file) || parts.Map.Comment == sketch.Signature {
			continue
		}
		if parts.Map.CheckTiles(tileset) == nil && parts.Map.CheckOutposts(parts.Outposts) == nil {
			levels = append(levels, &parts)
		}
	}
	return sketch.Learn(file, tileset, levels)
}

// lastGenerated spares a lobby, its server and each of its clients from generating the same map in turn.
type lastGenerated = atomic.Pointer[terrain.Level]

// generate returns the map of a name such as "random:7".
func (s *Set) generate(name string) (*terrain.Level, error) {
	recipe, err := mapgen.ParseName(name)
	if err != nil {
		return nil, err
	}
	if last := s.caches.generated.Load(); last != nil && last.Name == recipe.Name() {
		return last, nil
	}
	dress, err := s.Dresser()
	var level *terrain.Level
	if err == nil {
		level, err = mapgen.Generate(recipe, dress)
	}
	if err != nil {
		return nil, fmt.Errorf("map %q: %w", recipe.Name(), err)
	}
	s.caches.generated.Store(level)
	return level, nil
}
