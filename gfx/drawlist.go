package gfx

import (
	"image"

	"github.com/panzer8/panzer8/gfx/internal/raster"
	"github.com/panzer8/panzer8/palette"
)

// DrawList collects the drawing of a frame and carries it out in order. Knowing what comes next, it can fetch each sprite
// from memory while it draws the one before. Its zero value is an empty list, and one that is reused does not allocate.
//
// The methods that add to it mirror those of [Surface]. It keeps references: pixels and tables are read by [DrawList.Draw].
type DrawList struct {
	// Helper, if not nil, draws half of the rows on a second core. Then nothing in the list may read from the
	// destination, and tile maps must be safe for concurrent use.
	Helper *Helper

	steps   []step
	shapes  []shape
	sources []Surface // of blits; they would double the size of every shape
	target  Surface   // during Draw
}

// A step is a sprite to draw. One that has none stands for the list's next shape, which keeps the many steps small.
type step = raster.Layer

// Reset empties the list and keeps its memory.
func (l *DrawList) Reset() {
	clear(l.steps)
	clear(l.shapes)
	clear(l.sources)
	l.steps, l.shapes, l.sources = l.steps[:0], l.shapes[:0], l.sources[:0]
}

// Len returns how many things the list draws.
func (l *DrawList) Len() int { return len(l.steps) }

// Solid adds a [Surface.BlitSpans].
func (l *DrawList) Solid(sprite *Spans, at image.Point) {
	l.steps = append(l.steps, step{Sprite: &sprite.compiled, At: at})
}

// Blend adds a [Surface.BlendSpans]: smoke, a shadow or a light, as the table has it. With a nil table it is [DrawList.Solid].
func (l *DrawList) Blend(sprite *Spans, at image.Point, table *palette.Table) {
	l.steps = append(l.steps, step{Sprite: &sprite.compiled, Table: table, At: at})
}

// Draw draws everything on dst in the order it was added. The list stays as it is.
func (l *DrawList) Draw(dst *Surface) {
	l.target = *dst
	l.Helper.share(l, dst.Height())
	l.target = Surface{}
}

func (l *DrawList) doBand(top, bottom int) {
	band := &Surface{buffer: l.target.buffer.Band(top, bottom)}
	shift, shapes := image.Pt(0, -top), l.shapes
	for i := range l.steps {
		if l.steps[i].Sprite != nil {
			band.buffer.DrawFirst(l.steps[i:], top)
			continue
		}
		shapes[0].draw(band, shift, l.sources)
		shapes = shapes[1:]
	}
}
