package replay

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
)

// maps holds the maps of one replay, so that seeking loads none.
type maps struct {
	load   world.LevelLoader
	origin string
	loaded map[string]loadedMap // by name, in lower case
}

type loadedMap struct {
	level *terrain.Level
	hash  string
}

func newMaps(load world.LevelLoader, origin string) maps {
	return maps{load: load, origin: origin, loaded: map[string]loadedMap{}}
}

func (m maps) level(name string) (*terrain.Level, error) {
	found, err := m.find(name)
	return found.level, err
}

// require checks that a map is here as it was recorded.
func (m maps) require(id MapID) error {
	found, err := m.find(id.Name)
	if err == nil && found.hash != id.Hash {
		return fmt.Errorf("%w %.40q has changed since it was recorded with %s", ErrMap, id.Name, m.origin)
	}
	return err
}

func (m maps) find(name string) (loadedMap, error) {
	key := strings.ToLower(name)
	if found, ok := m.loaded[key]; ok {
		return found, nil
	}
	level, err := m.load(name)
	if errors.Is(err, fs.ErrNotExist) {
		return loadedMap{}, fmt.Errorf("%w %.40q is missing; it was recorded with %s", ErrMap, name, m.origin)
	} else if err != nil {
		return loadedMap{}, fmt.Errorf("%w %.40q was recorded with %s, and cannot be loaded from this data: %w", ErrMap, name, m.origin, err)
	}
	m.loaded[key] = loadedMap{level, Identify(level).Hash}
	return m.loaded[key], nil
}
