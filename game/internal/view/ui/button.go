package ui

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

// Button runs OnClick when it is clicked, or on Enter or Space while it has the focus.
type Button struct {
	Rect image.Rectangle
	Text string
	// Pictures replace the plate: the normal one, then optionally those under the pointer and while pressed.
	Pictures []*gfx.Surface
	Bold     bool // a red plate, as for tabs and the main action of a page
	Selected bool // shown as the current one of its kind
	Repeat   bool // acts on the press of either mouse button, and again while that is held
	OnClick  func()
}

// Area implements Component.
func (b *Button) Area() image.Rectangle { return b.Rect }

// Draw implements Component.
func (b *Button) Draw(dst *gfx.Surface, theme *Theme, state State) {
	colors := theme.Colors
	ink, label := colors.White, b.Rect
	switch {
	case len(b.Pictures) > 0:
		b.drawPicture(dst, theme, state)
	case b.Bold:
		ink = b.drawBold(dst, colors, state)
	default:
		state.Pressed = state.Pressed || b.Selected
		ink = theme.drawControl(dst, b.Rect, state)
	}
	if state.Pressed {
		label = label.Add(image.Pt(1, 1))
	}
	theme.Write(dst, label, b.Text, Center, ink)
}

// drawBold draws a red plate that is lit from above, or a dark one for the selected tab. It returns the colour for the text.
func (b *Button) drawBold(dst *gfx.Surface, colors *palette.Named, state State) palette.Index {
	fill, light, shade, ink := colors.Red, colors.LightRed, colors.DarkRed, colors.White
	if b.Selected {
		fill, light, shade = colors.Gray32, colors.Gray96, colors.Black
	}
	if state.Hover || b.Selected {
		ink = colors.Yellow
	}
	Plate(dst, b.Rect, controlRadius, fill, shade)
	if face := b.Rect.Inset(1); !state.Pressed {
		dst.HLine(face.Min.X+1, face.Max.X-1, face.Min.Y, light)
		dst.DitherRect(image.Rect(face.Min.X, face.Max.Y-4, face.Max.X, face.Max.Y-2), shade, 0.5)
		dst.FillRect(image.Rect(face.Min.X+1, face.Max.Y-2, face.Max.X-1, face.Max.Y), shade)
	}
	if state.Focus {
		dst.RoundedOutline(b.Rect.Inset(2), controlRadius, colors.White)
	}
	return ink
}

func (b *Button) drawPicture(dst *gfx.Surface, theme *Theme, state State) {
	wanted := 0
	if state.Pressed {
		wanted = 2
	} else if state.Hover {
		wanted = 1
	}
	picture := b.Pictures[min(wanted, len(b.Pictures)-1)]
	dst.Blit(picture, b.Rect.Min.Add(b.Rect.Size().Sub(picture.Size()).Div(2)))
	if state.Focus || state.Hover && len(b.Pictures) == 1 {
		dst.OutlineRect(b.Rect, theme.Colors.Red)
	} else if b.Selected {
		dst.OutlineRect(b.Rect, theme.Accent)
	}
}

// Mouse implements Clickable.
func (b *Button) Mouse(view *View, event input.MouseEvent) {
	if b.Repeat && event.Action == input.Press || !b.Repeat && clicked(event, b.Rect) {
		view.use(b.OnClick)
	}
}

// Key implements Focusable.
func (b *Button) Key(view *View, event input.KeyEvent) bool {
	if event.Key != input.KeyEnter && event.Key != input.KeySpace {
		return false
	}
	if b.Repeat || !event.Repeat {
		view.use(b.OnClick)
	}
	return true
}

func (b *Button) repeat(image.Point) {
	if b.Repeat {
		b.OnClick()
	}
}

// clicked reports whether event ends a left click on the component that lies in area.
func clicked(event input.MouseEvent, area image.Rectangle) bool {
	return event.Released(input.ButtonLeft) && event.Pos.In(area)
}
