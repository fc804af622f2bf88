package data

import (
	"errors"
	"fmt"
	"io/fs"
	"sync/atomic"

	"github.com/panzer8/panzer8/game/mapgen"
	"github.com/panzer8/panzer8/game/terrain"
)

// generatedTileset is the one that generated maps use. Every base has a file of this name.
const generatedTileset = "summer12mb.tls"

// Dresser returns what draws generated maps with the set's tileset.
func (s *Set) Dresser() (mapgen.Dresser, error) {
	kit, err := s.Kit(generatedTileset)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("maps cannot be generated for this data, since its tileset has no kit; they can with --data builtin")
	} else if err != nil {
		return nil, err
	}
	tileset, err := s.Tileset(generatedTileset)
	if err != nil {
		return nil, err
	}
	return mapgen.WithKit(kit, tileset), nil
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
