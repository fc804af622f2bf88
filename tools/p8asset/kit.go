package main

import (
	"errors"
	"io/fs"
	"strings"
	"sync"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

// stockTileset is what both NetPanzer and the built-in set call their tileset.
const stockTileset = "summer12mb.tls"

// memo works out the value for each key once, whichever goroutines ask.
type memo[V any] struct{ values sync.Map }

func (m *memo[V]) get(key string, work func() (V, error)) (V, error) {
	once, _ := m.values.LoadOrStore(key, sync.OnceValues(work))
	return once.(func() (V, error))()
}

// kitFor returns what is known of how the tiles of a tileset fit together, which may be nothing. A tileset that was
// repainted or extended has the kit of its original, whatever it is called.
func (s *session) kitFor(file string, tiles *terrain.Tileset) (*sketch.Kit, error) {
	set, err := s.gameData()
	if err != nil {
		return nil, err
	}
	candidates := []string{stockTileset, file}
	if _, err := set.Kit(file); !errors.Is(err, fs.ErrNotExist) {
		candidates = []string{file}
	}
	for _, name := range candidates {
		if original, err := set.Tileset(name); err == nil && descendsFrom(tiles, original) {
			return s.kits.get(strings.ToLower(name), func() (*sketch.Kit, error) { return findKit(set, name, original) })
		}
	}
	return &sketch.Kit{Tileset: file}, nil
}

// descendsFrom reports whether a tileset has all the tiles of another, nearly all with the same class.
func descendsFrom(tiles, original *terrain.Tileset) bool {
	if len(tiles.Tiles) < len(original.Tiles) {
		return false
	}
	changed := 0
	for i, art := range original.Tiles {
		if tiles.Tiles[i].Class != art.Class {
			changed++
		}
	}
	return 10*changed <= len(original.Tiles)
}

// findKit reads the kit of a tileset in the game's data, or else learns one from the maps there.
func findKit(set *data.Set, file string, tiles *terrain.Tileset) (*sketch.Kit, error) {
	kit, err := set.Kit(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if err == nil && kit.Check(tiles) == nil { // a mod may have replaced the tileset, and left the kit beneath
		return kit, nil
	}
	return set.LearnKit(file, tiles), nil
}

// kitMisfit says why the kit that the game's data has for a tileset is of no use, if that is so.
func (s *session) kitMisfit(file string, tiles *terrain.Tileset) error {
	if set, err := s.gameData(); err == nil {
		if kit, err := set.Kit(file); err == nil {
			return kit.Check(tiles)
		}
	}
	return nil
}
