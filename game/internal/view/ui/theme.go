package ui

import (
	"image"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// Theme is the font and the colours of one palette that everything is drawn with.
type Theme struct {
	Font    *font.Font
	Palette *palette.Palette
	Colors  *palette.Named
	Tables  *palette.Tables

	Ink, Faint, Accent palette.Index // for text that lies straight on a view
	Caption            palette.Index // for the name beside a figure
}

// NewTheme returns a theme with light text, for the dark views of a game.
func NewTheme(p *palette.Palette, colors *palette.Named, tables *palette.Tables) *Theme {
	return &Theme{
		Font: font.Builtin(), Palette: p, Colors: colors, Tables: tables,
		Ink: colors.White, Faint: colors.Gray160, Accent: colors.Yellow,
		Caption: p.NearestOpaque(palette.RGB{R: 140, G: 140, B: 220}),
	}
}

// OnPaper returns the same theme with dark text, for the white pages of a menu.
func (t *Theme) OnPaper() *Theme {
	paper := *t
	paper.Ink, paper.Faint, paper.Accent = t.Colors.Black, t.Colors.Gray128, t.Colors.Red
	return &paper
}

// Align is where a line of text sits in its box.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Write draws one line in the middle of box's height. A line that is too long is cut short.
func (t *Theme) Write(dst *gfx.Surface, box image.Rectangle, text string, align Align, color palette.Index) {
	text = t.Font.Fit(text, box.Dx())
	at := t.Font.Center(box, text)
	switch align {
	case Left:
		at.X = box.Min.X
	case Right:
		at.X = box.Max.X - t.Font.Width(text)
	}
	t.Font.Draw(dst, at, text, color)
}

// Plate draws a filled rectangle with rounded corners and an edge.
func Plate(dst *gfx.Surface, area image.Rectangle, radius int, fill, edge palette.Index) {
	var solid palette.Lookup
	for i := range solid {
		solid[i] = fill
	}
	dst.RoundedLookup(area, radius, &solid)
	dst.RoundedOutline(area, radius, edge)
}

// controlRadius rounds the corners of buttons and the like.
const controlRadius = 3

// drawControl draws the white plate of a control, and returns the colour for what is written on it.
func (t *Theme) drawControl(dst *gfx.Surface, area image.Rectangle, state State) palette.Index {
	fill, edge, ink := t.Colors.White, t.Colors.Gray128, t.Colors.Black
	if state.Focus {
		edge = t.Colors.Red
	}
	if state.Hover {
		ink = t.Colors.Red
	}
	if state.Pressed {
		fill = t.Colors.Gray192
	}
	Plate(dst, area, controlRadius, fill, edge)
	return ink
}

// Rect returns the rectangle with the given top-left corner and size.
func Rect(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }
