// Package contender holds the ways of drawing the scene in Go that the benchmark compares.
package contender

import (
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// Contender is one way of drawing a scene, on a screen of its own.
type Contender interface {
	// Prepare does all that can be done before the timing, and returns what draws a frame of the part.
	// It returns nil for a part that this contender cannot draw.
	Prepare(part scene.Part) (draw func(frame int))
	// Close frees what the garbage collector cannot.
	Close()
}

// Indexed is a contender whose screen is made of palette indices, so that its pixels can be checked.
type Indexed interface {
	Contender
	// Indices returns what is on the screen, row by row.
	Indices() []byte
	// SetIndices replaces it.
	SetIndices([]byte)
}

// Entry names a contender and says how to set it up.
type Entry struct {
	Name string
	New  func(*scene.Scene) (Contender, error)
}

// The names of our own entries.
const (
	Panzer8        = "panzer8"
	Panzer8OneCore = "panzer8-1core" // the frame without its second core
)

// Entries returns the contenders that need no C.
func Entries() []Entry {
	return []Entry{
		{Panzer8, func(s *scene.Scene) (Contender, error) {
			return NewEngine(s, gfx.NewScreen(s.Size.X, s.Size.Y), new(gfx.Helper)), nil
		}},
		{Panzer8OneCore, func(s *scene.Scene) (Contender, error) {
			return frameOnly{NewEngine(s, gfx.NewScreen(s.Size.X, s.Size.Y), nil)}, nil
		}},
		{"span-copy", func(s *scene.Scene) (Contender, error) { return NewSpanCopy(s), nil }},
		{"image-draw", func(s *scene.Scene) (Contender, error) { return newImageDraw(s), nil }},
		{"memcpy", func(s *scene.Scene) (Contender, error) { return memcpy{s}, nil }},
	}
}

type frameOnly struct{ Indexed }

func (c frameOnly) Prepare(part scene.Part) func(int) {
	if part != scene.Frame {
		return nil
	}
	return c.Indexed.Prepare(part)
}

// ConvertBlits returns the blits of every frame of a part in a contender's own form.
func ConvertBlits[T any](s *scene.Scene, part scene.Part, convert func(scene.Blit) T) (frames [scene.Frames][]T) {
	for frame := range frames {
		for _, blit := range s.Blits(part, frame) {
			frames[frame] = append(frames[frame], convert(blit))
		}
	}
	return frames
}

// Memo returns convert with a memory, so that a sprite or a tile is converted once however often it is drawn.
func Memo[K comparable, V any](convert func(K) V) func(K) V {
	known := map[K]V{}
	return func(key K) V {
		if _, found := known[key]; !found {
			known[key] = convert(key)
		}
		return known[key]
	}
}
