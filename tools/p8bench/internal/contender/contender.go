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

// The names of our own entries. They differ only on the part frame.
const (
	Panzer8         = "panzer8"       // as the game does it
	Panzer8OneCore  = "panzer8-1core" // never with a second core
	Panzer8TwoCores = "panzer8-2core" // with one for both drawing and expanding
)

// Entries returns the contenders that need no C. The engine uses the loops of the given name.
func Entries(loops string) []Entry {
	engine := func(cores Cores) func(*scene.Scene) (Contender, error) {
		return func(s *scene.Scene) (Contender, error) {
			screen := gfx.NewScreen(s.Size.X, s.Size.Y)
			return NewEngine(s, screen, cores), screen.UseLoops(loops)
		}
	}
	return []Entry{
		{Panzer8, engine(AsInTheGame)},
		{Panzer8OneCore, engine(OneCore)},
		{Panzer8TwoCores, engine(TwoCores)},
		{"span-copy", func(s *scene.Scene) (Contender, error) { return NewSpanCopy(s), nil }},
		{"image-draw", func(s *scene.Scene) (Contender, error) { return newImageDraw(s), nil }},
		{"memcpy", func(s *scene.Scene) (Contender, error) { return limit{s, plainCopy}, nil }},
		{"fill", func(s *scene.Scene) (Contender, error) { return limit{s, fastestFill}, nil }},
	}
}

// ConvertBlits returns the blits of every frame of a part in a contender's own form.
func ConvertBlits[T any](s *scene.Scene, part scene.Part, convert func(scene.Blit) T) [][]T {
	frames := make([][]T, part.Frames())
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
