package ui

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

const (
	scrollBarWidth = 10
	wheelRows      = 3
)

// scroller is which rows of a long component are in sight, and its scroll bar.
type scroller struct {
	top      int
	dragging bool

	rows, shown int
	bar         image.Rectangle // empty while all rows fit
}

// measure adapts the scroller to a number of rows, of which those shown fill area.
func (s *scroller) measure(area image.Rectangle, rows, shown int) {
	s.rows, s.shown, s.bar = rows, max(shown, 1), image.Rectangle{}
	if rows > s.shown {
		s.bar = image.Rect(area.Max.X-scrollBarWidth, area.Min.Y, area.Max.X, area.Max.Y)
	}
	s.scrollTo(s.top)
}

func (s *scroller) scrollTo(top int) { s.top = max(min(top, s.rows-s.shown), 0) }

func (s *scroller) reveal(row int) { s.scrollTo(max(min(s.top, row), row-s.shown+1)) }

// mouse follows the wheel and drags on the bar, and reports whether the event was one of those.
func (s *scroller) mouse(event input.MouseEvent) bool {
	switch {
	case event.Action == input.Scroll:
		s.scrollTo(s.top - wheelRows*event.Wheel)
	case s.dragging || event.Action == input.Press && event.Pos.In(s.bar):
		s.dragging = event.Action != input.Release
		s.scrollTo((event.Pos.Y-s.bar.Min.Y)*s.rows/max(s.bar.Dy(), 1) - s.shown/2)
	default:
		return false
	}
	return true
}

// keyStep returns how many rows a key moves by, or 0.
func (s *scroller) keyStep(key input.Key) int {
	switch key {
	case input.KeyUp:
		return -1
	case input.KeyDown:
		return 1
	case input.KeyPageUp:
		return -s.shown
	case input.KeyPageDown:
		return s.shown
	case input.KeyHome:
		return -s.rows
	case input.KeyEnd:
		return s.rows
	}
	return 0
}

func (s *scroller) drawBar(dst *gfx.Surface, theme *Theme, state State) {
	if s.bar.Empty() {
		return
	}
	length := max(s.bar.Dy()*s.shown/s.rows, scrollBarWidth)
	offset := (s.bar.Dy() - length) * s.top / (s.rows - s.shown)
	thumb := theme.Colors.Gray128
	if s.dragging || state.Hover && state.Pointer.In(s.bar) {
		thumb = theme.Colors.Red
	}
	Plate(dst, s.bar, controlRadius, theme.Colors.Gray224, theme.Colors.Gray192)
	Plate(dst, Rect(s.bar.Min.X, s.bar.Min.Y+offset, scrollBarWidth, length), controlRadius, thumb, thumb)
}
