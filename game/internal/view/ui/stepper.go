package ui

import (
	"image"
	"strconv"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// Stepper shows a number between two arrows, which repeat while held. It also follows the wheel and the arrow keys.
type Stepper struct {
	Rect           image.Rectangle
	Min, Max, Step int
	Format         func(int) string // optional
	Value          func() int
	OnChange       func(int)
}

// Area implements Component.
func (s *Stepper) Area() image.Rectangle { return s.Rect }

func (s *Stepper) arrows() (less, more image.Rectangle) {
	side := s.Rect.Dy()
	return Rect(s.Rect.Min.X, s.Rect.Min.Y, side, side), Rect(s.Rect.Max.X-side, s.Rect.Min.Y, side, side)
}

// Draw implements Component.
func (s *Stepper) Draw(dst *gfx.Surface, theme *Theme, state State) {
	less, more := s.arrows()
	drawArrow := func(area image.Rectangle, text string) {
		over := state.Pointer.In(area)
		ink := theme.drawControl(dst, area, State{Hover: state.Hover && over, Pressed: state.Pressed && over})
		theme.Write(dst, area, text, Center, ink)
	}
	drawArrow(less, "<")
	drawArrow(more, ">")

	format := s.Format
	if format == nil {
		format = strconv.Itoa
	}
	middle := image.Rect(less.Max.X+1, less.Min.Y, more.Min.X-1, more.Max.Y)
	theme.Write(dst, middle, format(s.Value()), Center, theme.drawControl(dst, middle, State{Focus: state.Focus}))
}

// Mouse implements Clickable.
func (s *Stepper) Mouse(view *View, event input.MouseEvent) {
	switch event.Action {
	case input.Press:
		view.use(func() { s.repeat(event.Pos) })
	case input.Scroll:
		s.move(min(max(event.Wheel, -1), 1))
	}
}

// Key implements Focusable.
func (s *Stepper) Key(_ *View, event input.KeyEvent) bool {
	switch event.Key {
	case input.KeyRight, input.KeyUp:
		s.move(1)
	case input.KeyLeft, input.KeyDown:
		s.move(-1)
	default:
		return false
	}
	return true
}

func (s *Stepper) repeat(pointer image.Point) {
	if less, more := s.arrows(); pointer.In(less) {
		s.move(-1)
	} else if pointer.In(more) {
		s.move(1)
	}
}

// move goes to the next multiple of Step in a direction.
func (s *Stepper) move(direction int) {
	value, step := s.Value(), max(s.Step, 1)
	next := value + direction*step
	if past := value % step; past > 0 && direction != 0 {
		next = value - past + max(direction, 0)*step
	}
	if next = min(max(next, s.Min), s.Max); next != value {
		s.OnChange(next)
	}
}
