package ui

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
)

// InfoBarHeight is the height of an InfoBar.
const InfoBarHeight = 12

// InfoBar is a darkened strip of named figures along the top of its view.
type InfoBar struct {
	Items []InfoItem
}

// InfoItem is one figure of an InfoBar.
type InfoItem struct {
	Name  string
	Value []byte // bytes, so that a figure can be rewritten every frame without allocating
	Width int    // characters kept for the value, so that its neighbours stay still
}

// Area implements Component.
func (b *InfoBar) Area() image.Rectangle { return Rect(0, 0, gfx.MaxSide, InfoBarHeight) }

// Draw implements Component.
func (b *InfoBar) Draw(dst *gfx.Surface, theme *Theme, _ State) {
	dst.LookupRect(b.Area(), theme.Tables.DarkGray)
	column := theme.Font.Cell().X
	at := image.Pt(2, 2)
	for i, item := range b.Items {
		if i > 0 {
			dst.VLine(at.X-column, 2, InfoBarHeight-2, theme.Colors.Gray)
		}
		theme.Font.Draw(dst, at, item.Name, theme.Caption)
		at.X += theme.Font.Width(item.Name) + column
		theme.Font.Draw(dst, at, string(item.Value), theme.Colors.White)
		at.X += (max(item.Width, len(item.Value)) + 2) * column
	}
}
