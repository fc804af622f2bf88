package gfx

import (
	"fmt"
	"image"
	"iter"

	"github.com/panzer8/panzer8/gfx/internal/raster"
	"github.com/panzer8/panzer8/palette"
)

// Spans is one frame of a sprite, compiled so that drawing it spends no time on its holes. Any index may be opaque, even 0.
// It never changes, and several goroutines may draw it at once.
//
// The first time it is drawn on a screen of a new width, it may allocate to compile itself for that screen.
type Spans struct {
	size     image.Point // first, so that reading it brings in what drawing starts with
	compiled raster.Sprite
}

// Run is a stretch of opaque pixels in one row of a sprite.
type Run struct {
	X, Y   int
	Pixels []palette.Index
}

// NewSpans compiles a sprite from a copy of its runs. They must lie within size, come in reading order, and not overlap.
func NewSpans(size image.Point, runs []Run) (*Spans, error) {
	if err := CheckSize(size.X, size.Y, 1); err != nil {
		return nil, err
	}
	var builder raster.Builder
	var end image.Point
	for _, run := range runs {
		if run.X < 0 || run.Y < 0 || run.Y >= size.Y || run.X > size.X-len(run.Pixels) {
			return nil, fmt.Errorf("gfx: run of %d pixels at (%d, %d) is outside %dx%d", len(run.Pixels), run.X, run.Y, size.X, size.Y)
		}
		if run.Y < end.Y || run.Y == end.Y && run.X < end.X {
			return nil, fmt.Errorf("gfx: run at (%d, %d) starts before the last one ends", run.X, run.Y)
		}
		builder.Add(run.X, run.Y, run.Pixels)
		end = image.Pt(run.X+len(run.Pixels), run.Y)
	}
	return buildSpans(size, &builder), nil
}

// Spans compiles the pixels of s that are not its Key. The Offset is not carried over.
func (s *Surface) Spans() *Spans { return s.MaskedSpans(s) }

// MaskedSpans compiles those pixels of s, index 0 included, where mask has one that is not its Key.
// A nil mask takes them all.
func (s *Surface) MaskedSpans(mask *Surface) *Spans {
	var builder raster.Builder
	for y := range s.Height() {
		row := s.Row(y)
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && (mask == nil || mask.opaqueAt(x, y)) {
				x++
			}
			builder.Add(start, y, row[start:x])
		}
	}
	return buildSpans(s.Size(), &builder)
}

func buildSpans(size image.Point, builder *raster.Builder) *Spans {
	sprite := &Spans{size: size}
	builder.Build(&sprite.compiled)
	return sprite
}

// Size returns the width and height of the frame, holes included.
func (s *Spans) Size() image.Point { return s.size }

// OpaqueBounds returns the smallest rectangle that holds every opaque pixel.
func (s *Spans) OpaqueBounds() image.Rectangle { return s.compiled.Ink }

// Covers reports whether the pixel at p is opaque.
func (s *Spans) Covers(p image.Point) bool { return s.compiled.Covers(p) }

// Runs visits the longest possible runs in reading order. Their pixels must not be changed.
func (s *Spans) Runs() iter.Seq[Run] {
	return func(yield func(Run) bool) {
		for at, pixels := range s.compiled.Runs() {
			if !yield(Run{X: at.X, Y: at.Y, Pixels: pixels}) {
				return
			}
		}
	}
}
