package ui

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// LineHeight is the distance between the lines of a wrapped text.
const LineHeight = 14

// Label is text. It is one line, cut to fit, unless Rect has room for several: then it wraps.
type Label struct {
	Rect  image.Rectangle
	Text  string
	Value func() string // if set, gives the text each time it is drawn
	Align Align
	Color palette.Index // zero means the theme's ink
}

// Area implements Component.
func (l *Label) Area() image.Rectangle { return l.Rect }

// Draw implements Component.
func (l *Label) Draw(dst *gfx.Surface, theme *Theme, _ State) {
	text, color := l.Text, l.Color
	if l.Value != nil {
		text = l.Value()
	}
	if color == 0 {
		color = theme.Ink
	}
	room := l.Rect.Dy() / LineHeight
	if room < 2 {
		theme.Write(dst, l.Rect, text, l.Align, color)
		return
	}
	lines := theme.Font.Wrap(text, l.Rect.Dx())
	if len(lines) > room {
		lines[room-1] += " " + lines[room] + ".." // so that it shows as cut
	}
	for i, line := range lines[:min(len(lines), room)] {
		theme.Write(dst, Rect(l.Rect.Min.X, l.Rect.Min.Y+i*LineHeight, l.Rect.Dx(), LineHeight), line, l.Align, color)
	}
}

// Heading is a rule with a title, above a group of controls.
type Heading struct {
	Rect image.Rectangle
	Text string
}

// Area implements Component.
func (h *Heading) Area() image.Rectangle { return h.Rect }

// Draw implements Component.
func (h *Heading) Draw(dst *gfx.Surface, theme *Theme, _ State) {
	const indent, gap = 24, 4
	title := h.Rect
	title.Min.X += indent
	y := (h.Rect.Min.Y + h.Rect.Max.Y) / 2
	dst.HLine(h.Rect.Min.X, title.Min.X-gap, y, theme.Faint)
	theme.Write(dst, title, h.Text, Left, theme.Faint)
	dst.HLine(title.Min.X+theme.Font.Width(h.Text)+gap, h.Rect.Max.X, y, theme.Faint)
}
