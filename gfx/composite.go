package gfx

import (
	"image"

	"github.com/panzer8/panzer8/gfx/internal/raster"
	"github.com/panzer8/panzer8/palette"
)

// The limits of a [Composite].
const (
	MaxLayers         = raster.MaxLayers
	MaxCompositeReach = 512 // how far to any side of the stack's position an opaque pixel may lie
)

// Layer is one sprite of a stack.
type Layer struct {
	Sprite *Spans
	At     image.Point    // its top-left corner, from the stack's own position
	Table  *palette.Table // what it is blended through, or nil to draw it solid
}

// Composite is a stack of sprites and their shadows, such as a tank's hull and turret, baked into one.
// It draws the same pixels as its layers would, in one pass. It never changes, and several goroutines may draw it at once.
type Composite struct {
	compiled raster.Sprite
}

// Compose bakes layers, the lowest first. The tables must not change afterwards.
//
// It reports false for a stack that is past the limits, or whose blended layers are not all the same kind of shadow:
// sprites of one and the same index, through one table. Draw such a stack layer by layer.
func Compose(layers ...Layer) (*Composite, bool) {
	stack := make([]raster.Layer, len(layers))
	for i, layer := range layers {
		stack[i] = raster.Layer{Sprite: &layer.Sprite.compiled, At: layer.At, Table: layer.Table}
	}
	composite := new(Composite)
	if !raster.Compose(&composite.compiled, stack, MaxCompositeReach) {
		return nil, false
	}
	return composite, true
}

// Bytes returns about how much memory c holds once it has been drawn, for caches that keep to a budget.
func (c *Composite) Bytes() int { return c.compiled.Bytes(raster.Best()) }

// Composite adds a stack at a position.
func (l *DrawList) Composite(stack *Composite, at image.Point) {
	if stack == nil { // the compiler's own check would read the stack, and wait for it to come from memory
		panic("gfx: nil Composite")
	}
	l.steps = append(l.steps, step{Sprite: &stack.compiled, At: at})
}
