package node

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

// spy logs its calls, and paints one pixel.
type spy struct {
	Base
	name  string
	log   *[]string
	x     int
	needs Needs
	onKey func()
}

func (s *spy) note(what ...any)           { *s.log = append(*s.log, s.name+" "+fmt.Sprint(what...)) }
func (s *spy) Idle(elapsed time.Duration) { s.note(elapsed) }
func (s *spy) Draw(screen *gfx.Surface)   { screen.Set(s.x, 0, 10) }
func (s *spy) Needs() Needs               { return s.needs }
func (s *spy) Close()                     { s.note("closed") }

func (s *spy) Key(event input.KeyEvent) {
	if event.Down && s.onKey != nil {
		s.onKey()
	}
	s.note(event.Key, map[bool]string{true: " down", false: " up"}[event.Down])
}

func TestANodeIsClosedAfterItsHandOverReturns(t *testing.T) {
	var log []string
	var stack Stack
	stack.Start(&spy{name: "menu", log: &log, onKey: func() { stack.Start(&spy{name: "play", log: &log}) }})
	stack.Handle(input.KeyEvent{Key: input.KeyEnter, Down: true})
	stack.Handle(input.KeyEvent{Key: input.KeyEnter, Down: true, Repeat: true})
	stack.Handle(input.KeyEvent{Key: input.KeyEnter})
	stack.Idle(time.Hour)
	stack.Idle(time.Second)
	stack.Close()
	assert.Equal(t, []string{"menu Enter up", "menu Enter down", "menu closed", "play 0s", "play 1s", "play closed"}, log)
}

func TestAnOverlayTakesTheInputAndLeavesNoKeyStuck(t *testing.T) {
	var log []string
	var stack Stack
	stack.Start(&spy{name: "play", log: &log})
	stack.Handle(input.KeyEvent{Key: input.KeyLeft, Down: true})
	assert.True(t, stack.Held(input.KeyLeft))
	stack.Overlay(&spy{name: "help", log: &log})
	assert.False(t, stack.Held(input.KeyLeft))
	stack.Handle(input.KeyEvent{Key: "A", Down: true})
	stack.CloseOverlay()
	stack.Handle(input.KeyEvent{Key: "B", Down: true})
	assert.Equal(t, []string{"play Left down", "play Left up", "help A down", "help A up", "play B down", "help closed"}, log)
}

func TestTheNodeBeneathShowsDimmedInItsOwnPalette(t *testing.T) {
	var log []string
	arrow := gfx.NewSurface(1, 1)
	arrow.Fill(99)
	stack := Stack{Menu: Look{Palette: &palette.Palette{}, Dim: &palette.Lookup{10: 5}, Arrow: arrow}}
	stack.Start(&spy{log: &log, needs: Needs{Frames: true, MenuColors: true, PinPointer: true}})
	stack.Overlay(&spy{log: &log, x: 1, needs: Needs{Text: true}})
	stack.Handle(input.MouseEvent{Pos: image.Pt(2, 0)})

	screen := gfx.NewSurface(3, 1)
	assert.Same(t, stack.Menu.Palette, stack.Draw(screen))
	assert.Equal(t, []palette.Index{5, 10, 99}, screen.Row(0))
	assert.Equal(t, Needs{Frames: true, MenuColors: true, Text: true}, stack.Needs())

	stack.Handle(input.LeaveEvent{})
	stack.Draw(screen)
	assert.Equal(t, []palette.Index{5, 10, 0}, screen.Row(0))
}
