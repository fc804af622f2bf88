package sprite

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
)

// Cached is a sprite that is costly to paint and seldom changes, such as a name or a label. It is painted when its picture is first
// needed after its content has changed, and drawn from a compiled copy otherwise.
type Cached[T comparable] struct {
	// Paint returns what a content looks like. Index 0 is transparent.
	Paint func(content T) *gfx.Surface
	// Corner is the place of the picture's top-left pixel in the world.
	Corner image.Point

	content T
	picture *gfx.Spans
}

// Set changes the content, which starts as the zero value of T.
func (c *Cached[T]) Set(content T) {
	if content != c.content {
		c.content, c.picture = content, nil
	}
}

// Picture returns the painted content, for drawing it in several places.
func (c *Cached[T]) Picture() *gfx.Spans {
	if c.picture == nil {
		c.picture = c.Paint(c.content).Spans()
	}
	return c.picture
}

// Queue adds the picture at Corner.
func (c *Cached[T]) Queue(list *gfx.DrawList, view View) {
	list.Solid(c.Picture(), view.ToScreen(c.Corner))
}
