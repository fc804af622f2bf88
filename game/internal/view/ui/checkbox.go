package ui

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// CheckBox is a switch with a text to its right.
type CheckBox struct {
	Rect     image.Rectangle
	Text     string
	Value    func() bool
	OnChange func(bool)
}

// Area implements Component.
func (c *CheckBox) Area() image.Rectangle { return c.Rect }

// Draw implements Component.
func (c *CheckBox) Draw(dst *gfx.Surface, theme *Theme, state State) {
	const side, gap = 13, 5
	box := Rect(c.Rect.Min.X, c.Rect.Min.Y+(c.Rect.Dy()-side)/2, side, side)
	mark := theme.drawControl(dst, box, state)
	if c.Value() {
		for thickness := range 2 {
			corner := box.Min.Add(image.Pt(5, 8+thickness))
			dst.Line(corner, corner.Add(image.Pt(-2, -2)), mark)
			dst.Line(corner, corner.Add(image.Pt(5, -5)), mark)
		}
	}
	label, ink := c.Rect, theme.Ink
	label.Min.X += side + gap
	if state.Hover {
		ink = theme.Accent
	}
	theme.Write(dst, label, c.Text, Left, ink)
}

// Mouse implements Clickable.
func (c *CheckBox) Mouse(view *View, event input.MouseEvent) {
	if clicked(event, c.Rect) {
		view.use(c.toggle)
	}
}

// Key implements Focusable.
func (c *CheckBox) Key(view *View, event input.KeyEvent) bool {
	if event.Pressed(input.KeySpace) {
		view.use(c.toggle)
	}
	return event.Key == input.KeySpace
}

func (c *CheckBox) toggle() { c.OnChange(!c.Value()) }
