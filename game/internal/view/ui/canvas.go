package ui

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// Canvas is an area that its owner paints. Both callbacks work in the canvas's own coordinates.
type Canvas struct {
	Rect    image.Rectangle
	Paint   func(dst *gfx.Surface, state State)
	OnMouse func(event input.MouseEvent) // optional

	surface gfx.Surface
}

// Area implements Component.
func (c *Canvas) Area() image.Rectangle { return c.Rect }

// Draw implements Component.
func (c *Canvas) Draw(dst *gfx.Surface, _ *Theme, state State) {
	c.surface = dst.View(c.Rect)
	state.Pointer = state.Pointer.Sub(c.Rect.Min)
	c.Paint(&c.surface, state)
}

// Mouse implements Clickable.
func (c *Canvas) Mouse(_ *View, event input.MouseEvent) {
	if c.OnMouse != nil {
		event.Pos = event.Pos.Sub(c.Rect.Min)
		c.OnMouse(event)
	}
}

// MiniMap is a Canvas with a frame around it, for a picture of the whole map.
type MiniMap struct{ Canvas }

// Draw implements Component.
func (m *MiniMap) Draw(dst *gfx.Surface, theme *Theme, state State) {
	m.Canvas.Draw(dst, theme, state)
	dst.OutlineRect(m.Rect.Inset(-1), theme.Colors.Gray)
}
