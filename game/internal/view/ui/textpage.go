package ui

import (
	"image"
	"strings"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

const pageLineHeight = 16

// TextPage scrolls lines of text through a screen of 80 x 25 cells, or as much of one as fits its Rect.
// A line that starts with "# " is a heading.
type TextPage struct {
	Rect  image.Rectangle
	Lines []string

	scroll  scroller
	cells   font.Cells
	surface gfx.Surface
}

// Area implements Component.
func (p *TextPage) Area() image.Rectangle { return p.Rect }

func (p *TextPage) measure() {
	p.scroll.measure(p.Rect, len(p.Lines), min(p.Rect.Dy()/pageLineHeight, font.Rows))
}

// Draw implements Component.
func (p *TextPage) Draw(dst *gfx.Surface, theme *Theme, state State) {
	p.measure()
	p.cells = font.Cells{}
	for row, line := range p.Lines[p.scroll.top:min(p.scroll.top+p.scroll.shown, len(p.Lines))] {
		ink := theme.Ink
		line, isHeading := strings.CutPrefix(line, "# ")
		if isHeading {
			ink = theme.Accent
		}
		p.cells.Print(0, row, line, ink)
	}
	p.surface = dst.View(p.Rect)
	theme.Font.DrawCells(&p.surface, image.Point{}, &p.cells, pageLineHeight)
	p.scroll.drawBar(dst, theme, state)
}

// Mouse implements Clickable.
func (p *TextPage) Mouse(_ *View, event input.MouseEvent) {
	p.measure()
	p.scroll.mouse(event)
}

// Key implements Focusable.
func (p *TextPage) Key(_ *View, event input.KeyEvent) bool {
	p.measure()
	step := p.scroll.keyStep(event.Key)
	p.scroll.scrollTo(p.scroll.top + step)
	return step != 0
}

// ScrollToEnd brings the last line into sight.
func (p *TextPage) ScrollToEnd() {
	p.measure()
	p.scroll.scrollTo(len(p.Lines))
}
