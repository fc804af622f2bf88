package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/mapcopy"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/mapgen"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// mostCopiedTiles bounds the memory of the maps that one file carries. It is a thousand maps of the usual size.
const mostCopiedTiles = 1 << 26

// Data is where a replay finds its maps, and the tilesets of those that it carries, as in a *data.Set.
type Data interface {
	mapcopy.Tilesets
	Level(name string) (*terrain.Level, error)
}

// maps holds the maps of one replay, so that seeking loads none.
type maps struct {
	data   Data
	origin string
	loaded map[string]loadedMap // from the data, by name in lower case

	editions    []edition // as the file names them
	copy        []byte    // the body of the last chunk that held one
	unpacked    map[mapcopy.Hash]*terrain.Level
	copiedTiles int
}

type loadedMap struct {
	level *terrain.Level
	hash  mapcopy.Hash
}

// edition is what a name stands for after a tick. A server may play two maps of one name, as when its admin edits one.
type edition struct {
	after unit.Tick
	level *terrain.Level
}

func newMaps(data Data, origin string) *maps {
	return &maps{data: data, origin: origin, loaded: map[string]loadedMap{}, unpacked: map[mapcopy.Hash]*terrain.Level{}}
}

// at returns the loader for the messages of a tick.
func (m *maps) at(tick unit.Tick) world.LevelLoader {
	return func(name string) (*terrain.Level, error) {
		for _, e := range slices.Backward(m.editions) {
			if e.after < tick && strings.EqualFold(e.level.Name, name) {
				return e.level, nil
			}
		}
		found, err := m.find(name)
		return found.level, err
	}
}

// require checks that a map is here as it was recorded, and puts it in force after a tick.
func (m *maps) require(id MapID, after unit.Tick) error {
	hash := mapcopy.ParseHash(id.Hash)
	found, err := m.find(id.Name)
	level := found.level
	switch {
	case err == nil && found.hash == hash:
	case bytes.HasPrefix(m.copy, hash[:]) || m.unpacked[hash] != nil:
		level, err = m.unpack(id.Name, hash)
	case err == nil:
		err = fmt.Errorf("%w %.40q has changed since it was recorded with %s", ErrMap, id.Name, m.origin)
	}
	if err == nil {
		m.editions = append(m.editions, edition{after, level})
	}
	return err
}

func (m *maps) unpack(name string, hash mapcopy.Hash) (*terrain.Level, error) {
	if m.unpacked[hash] == nil {
		level, err := mapcopy.Unpack(m.copy[len(hash):], name, hash, m.data)
		if err != nil {
			return nil, fmt.Errorf("%w %.40q %w; it was recorded with %s", ErrMap, name, err, m.origin)
		}
		if m.copiedTiles += len(level.Map.Tiles); m.copiedTiles > mostCopiedTiles {
			return nil, fmt.Errorf("%w: it carries too many maps", ErrTooLarge)
		}
		m.unpacked[hash] = level
	}
	named := *m.unpacked[hash]
	named.Name = name
	return &named, nil
}

func (m *maps) find(name string) (loadedMap, error) {
	key := strings.ToLower(name)
	if found, ok := m.loaded[key]; ok {
		return found, nil
	}
	if mapgen.IsName(name) { // a replay carries such a map, and must not keep us generating one after another
		return loadedMap{}, fmt.Errorf("%w %.40q is not in the replay", ErrMap, name)
	}
	level, err := m.data.Level(name)
	if errors.Is(err, fs.ErrNotExist) {
		return loadedMap{}, fmt.Errorf("%w %.40q is missing; it was recorded with %s", ErrMap, name, m.origin)
	} else if err != nil {
		return loadedMap{}, fmt.Errorf("%w %.40q was recorded with %s, and cannot be loaded from this data: %w", ErrMap, name, m.origin, err)
	}
	m.loaded[key] = loadedMap{level, mapcopy.HashOf(level)}
	return m.loaded[key], nil
}
