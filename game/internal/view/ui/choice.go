package ui

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// Choice is a drop-down list. Value is an index into Options; any other number shows as Other.
type Choice struct {
	Rect     image.Rectangle
	Options  []string
	Icons    []*gfx.Surface // optional: a picture for each option, which then needs no text
	Other    func() string  // optional
	Value    func() int
	OnChange func(int)
}

// Area implements Component.
func (c *Choice) Area() image.Rectangle { return c.Rect }

// Draw implements Component.
func (c *Choice) Draw(dst *gfx.Surface, theme *Theme, state State) {
	const arrowWidth, arrowRows = 14, 4
	ink := theme.drawControl(dst, c.Rect, state)
	label := c.Rect
	label.Max.X -= arrowWidth
	if value := c.Value(); value >= 0 && value < len(c.Options) {
		theme.Write(dst, label, c.Options[value], Center, ink)
		if value < len(c.Icons) {
			dst.BlitKeyed(c.Icons[value], label.Min.Add(image.Pt(2*listMargin, (label.Dy()-c.Icons[value].Height())/2)))
		}
	} else if c.Other != nil {
		theme.Write(dst, label, c.Other(), Center, ink)
	}
	left, top := label.Max.X+2, c.Rect.Min.Y+(c.Rect.Dy()-arrowRows)/2
	for row := range arrowRows {
		dst.HLine(left+row, left+2*arrowRows-1-row, top+row, ink)
	}
}

// Mouse implements Clickable.
func (c *Choice) Mouse(view *View, event input.MouseEvent) {
	if clicked(event, c.Rect) {
		view.use(func() { c.open(view) })
	}
}

// Key implements Focusable. The arrow keys choose without opening the list.
func (c *Choice) Key(view *View, event input.KeyEvent) bool {
	if event.Key == input.KeySpace {
		c.open(view)
		return true
	}
	step := arrowStep(event.Key)
	if next := c.Value() + step; step != 0 && next >= 0 && next < len(c.Options) {
		c.OnChange(next)
	}
	return step != 0
}

func (c *Choice) open(view *View) {
	const mostRows = 12
	desktop := view.desktop
	height := min(len(c.Options), mostRows)*RowHeight + 2*listMargin
	list := &List{Rect: Rect(0, 0, c.Rect.Dx(), height), menu: true}
	list.SetItems(c.Options)
	for i, icon := range c.Icons {
		list.Rows[i].Icon = icon
	}
	list.Select(c.Value())
	list.OnActivate = func(index int) {
		desktop.closePopup()
		c.OnChange(index)
	}
	below := view.Bounds.Min.Add(image.Pt(c.Rect.Min.X, c.Rect.Max.Y))
	popup := &View{Bounds: list.Rect.Add(below), Keyboard: true, OnEsc: desktop.closePopup, focus: list}
	popup.Add(list)
	desktop.openPopup(popup)
}

// arrowStep returns 1 for the keys that lead to the next item, -1 for those to the one before, and otherwise 0.
func arrowStep(key input.Key) int {
	switch key {
	case input.KeyRight, input.KeyDown:
		return 1
	case input.KeyLeft, input.KeyUp:
		return -1
	}
	return 0
}
