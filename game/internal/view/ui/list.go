package ui

import (
	"image"
	"strings"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

// RowHeight is the height of a row of a List, and of its heading.
const RowHeight = 14

const (
	listMargin      = 2
	cellGap         = 4
	doubleClickTime = 400 * time.Millisecond
)

// List is a scrolling table in which one row can be selected. A letter key goes to the next row that starts with it.
type List struct {
	Rect       image.Rectangle
	Columns    []Column // none means one column without a heading
	Rows       []Row
	OnSelect   func(index int) // optional: the user moved the selection
	OnActivate func(index int) // optional: a double click, or Enter

	selection int  // the selected index plus one, so that a new list has none
	menu      bool // follows the pointer, and activates on a single click
	lastClick time.Time
	scroll    scroller
}

// Column is a column of a List.
type Column struct {
	Title string
	Width int
	Align Align
}

// Row is a row of a List.
type Row struct {
	Cells []string
	Icon  *gfx.Surface // optional; drawn at the start of the row, where the first column should leave it room
	Faint bool
}

// SetItems gives the list a row of one cell for each item.
func (l *List) SetItems(items []string) {
	l.Rows = make([]Row, len(items))
	for i, item := range items {
		l.Rows[i].Cells = []string{item}
	}
}

// Selected returns the index of the selected row, or -1.
func (l *List) Selected() int {
	if l.selection > len(l.Rows) {
		return -1
	}
	return l.selection - 1
}

// Select selects a row and scrolls to it. An index that has no row selects none. OnSelect is not called.
func (l *List) Select(index int) {
	l.selection = max(index, -1) + 1
	l.Reveal(index)
}

// Reveal scrolls to a row.
func (l *List) Reveal(index int) {
	l.measure()
	l.scroll.reveal(index)
}

// Area implements Component.
func (l *List) Area() image.Rectangle { return l.Rect }

// measure brings the scroller up to date, and returns the area of the rows.
func (l *List) measure() image.Rectangle {
	body := l.Rect.Inset(listMargin)
	if len(l.Columns) > 0 {
		body.Min.Y += RowHeight
	}
	l.scroll.measure(body, len(l.Rows), body.Dy()/RowHeight)
	body.Max.X -= l.scroll.bar.Dx()
	body.Max.Y = body.Min.Y + l.scroll.shown*RowHeight
	return body
}

// Draw implements Component.
func (l *List) Draw(dst *gfx.Surface, theme *Theme, state State) {
	theme.drawControl(dst, l.Rect, State{Focus: state.Focus})
	body := l.measure()
	l.drawHeading(dst, theme, body)
	for index := l.scroll.top; index < min(l.scroll.top+l.scroll.shown, len(l.Rows)); index++ {
		row := l.Rows[index]
		area := Rect(body.Min.X, body.Min.Y+(index-l.scroll.top)*RowHeight, body.Dx(), RowHeight)
		ink := theme.Colors.Black
		switch {
		case index == l.Selected():
			dst.FillRect(area, theme.Colors.Red)
			ink = theme.Colors.White
		case state.Hover && state.Pointer.In(area):
			ink = theme.Colors.Red
		case row.Faint:
			ink = theme.Colors.Gray128
		}
		l.drawRow(dst, theme, area, row, ink)
	}
	l.scroll.drawBar(dst, theme, state)
}

func (l *List) drawHeading(dst *gfx.Surface, theme *Theme, body image.Rectangle) {
	x := body.Min.X
	for _, column := range l.Columns {
		cell := Rect(x+cellGap, body.Min.Y-RowHeight, column.Width-cellGap, RowHeight)
		theme.Write(dst, cell, column.Title, column.Align, theme.Colors.Gray128)
		x += column.Width
	}
	if len(l.Columns) > 0 {
		dst.HLine(body.Min.X, body.Max.X, body.Min.Y-1, theme.Colors.Gray192)
	}
}

func (l *List) drawRow(dst *gfx.Surface, theme *Theme, area image.Rectangle, row Row, ink palette.Index) {
	if row.Icon != nil {
		dst.BlitKeyed(row.Icon, area.Min.Add(image.Pt(listMargin, (RowHeight-row.Icon.Height())/2)))
	}
	x := area.Min.X
	for i, text := range row.Cells {
		column := Column{Width: max(area.Max.X-x, cellGap)}
		if i < len(l.Columns) {
			column = l.Columns[i]
		}
		theme.Write(dst, Rect(x+cellGap, area.Min.Y, column.Width-cellGap, RowHeight), text, column.Align, ink)
		x += column.Width
	}
}

// Mouse implements Clickable.
func (l *List) Mouse(view *View, event input.MouseEvent) {
	body := l.measure()
	index := l.scroll.top + (event.Pos.Y-body.Min.Y)/RowHeight
	if l.scroll.mouse(event) || !event.Pos.In(body) || index >= len(l.Rows) {
		return
	}
	switch {
	case l.menu && event.Released(input.ButtonLeft):
		l.Select(index)
		l.activate(view)
	case l.menu:
		l.Select(index)
	case event.Pressed(input.ButtonLeft) && index == l.Selected() && time.Since(l.lastClick) < doubleClickTime:
		l.activate(view)
	case event.Pressed(input.ButtonLeft):
		l.lastClick = time.Now()
		l.choose(index)
	}
}

// Key implements Focusable.
func (l *List) Key(view *View, event input.KeyEvent) bool {
	l.measure()
	if step := l.scroll.keyStep(event.Key); step != 0 && len(l.Rows) > 0 {
		l.choose(min(max(l.Selected()+step, 0), len(l.Rows)-1))
		return true
	}
	if len(event.Key) == 1 && event.Mods == 0 {
		return l.jumpTo(string(event.Key))
	}
	return (event.Pressed(input.KeyEnter) || event.Pressed(input.KeySpace)) && l.activate(view)
}

func (l *List) jumpTo(initial string) bool {
	for offset := range l.Rows {
		index := (l.Selected() + 1 + offset) % len(l.Rows)
		if strings.HasPrefix(strings.ToUpper(strings.Join(l.Rows[index].Cells, "")), initial) {
			l.choose(index)
			return true
		}
	}
	return false
}

func (l *List) choose(index int) {
	l.Select(index)
	if l.OnSelect != nil {
		l.OnSelect(index)
	}
}

func (l *List) activate(view *View) bool {
	index := l.Selected()
	if l.OnActivate == nil || index < 0 {
		return false
	}
	view.use(func() { l.OnActivate(index) })
	return true
}
