package data

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"

	"github.com/panzer8/panzer8/game/filename"
	"github.com/panzer8/panzer8/game/internal/collage"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

// load decodes a file. Its errors start with the place where the file really is.
func load[T any](s *Set, name string, decode func(io.Reader) (T, error)) (value T, err error) {
	file, err := s.open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return value, s.missing(name)
	}
	if errors.Is(err, fs.ErrInvalid) {
		return value, fmt.Errorf("%.80q: not a path inside the data: %w", name, err)
	}
	if err == nil {
		defer file.Close()
		value, err = decode(file)
	}
	if err != nil {
		return value, fmt.Errorf("%s: %w", s.locate(name), err)
	}
	return value, nil
}

func (s *Set) missing(name string) error {
	return notFound(fmt.Sprintf("%s: not found in %s", name, strings.Join(s.Sources(), ", ")))
}

// topmost returns which of two names for one file the higher layer has. If neither, or both, it is the first.
func (s *Set) topmost(name, alternative string) string {
	if !s.has(alternative) {
		return name
	}
	for _, l := range s.layers {
		for _, candidate := range [...]string{name, alternative} {
			if _, _, ok := l.find(candidate); ok {
				return candidate
			}
		}
	}
	return name
}

func (s *Set) has(name string) bool {
	if !fs.ValidPath(name) || len(name) > maxNameLength {
		return false
	}
	_, _, info := s.find(name)
	return info != nil
}

// caches holds what has been loaded, by path. Maps and profiles are read afresh, so that a server can pick up changes.
type caches struct {
	palettes cache[*palette.Palette]
	colors   cache[*Colors]
	sprites  cache[*pak.PackedSurface]
	pictures cache[*gfx.Surface]
	tilesets cache[*terrain.Tileset]
	boxes    cache[*collage.Box]

	generated lastGenerated
}

type cache[T any] struct {
	mutex  sync.Mutex
	values map[string]T
}

// get returns the value of a name, calling produce the first time. Failures are not kept.
func (c *cache[T]) get(name string, produce func() (T, error)) (T, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	key := filename.Fold(name)
	if value, ok := c.values[key]; ok {
		return value, nil
	}
	value, err := produce()
	if err == nil {
		if c.values == nil {
			c.values = make(map[string]T)
		}
		c.values[key] = value
	}
	return value, err
}

func (c *cache[T]) clear() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.values = nil
}

// Forget drops the sprites, pictures and tilesets that were cached, so that changed files are read anew.
func (s *Set) Forget() {
	s.caches.sprites.clear()
	s.caches.pictures.clear()
	s.caches.tilesets.clear()
	s.caches.boxes.clear()
	s.caches.generated.Store(nil)
}
