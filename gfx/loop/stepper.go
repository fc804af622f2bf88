package loop

import (
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// Stepper plays a game without a window, as fast as it is called. It works without cgo.
type Stepper struct {
	game   Game
	screen *gfx.Surface
	in     input.State
	frame  Frame
}

// NewStepper returns a stepper for a game. Of the options, only Size is used. It panics if [Run] would refuse them.
func NewStepper(game Game, options Options) *Stepper {
	options, err := options.complete()
	if err != nil {
		panic(err)
	}
	return &Stepper{game: game, screen: gfx.NewScreen(options.Size.X, options.Size.Y)}
}

// Step runs some ticks, the first of which sees the events. What they press stays held until a later event releases it.
// It stops at the first error of Update and returns it, also [ErrQuit].
func (s *Stepper) Step(ticks int, events ...input.Event) error {
	for _, event := range events {
		s.in.Handle(event)
	}
	for range ticks {
		err := s.game.Update(&s.in)
		s.in.EndTick()
		if err != nil {
			return err
		}
	}
	return nil
}

// Draw has the game draw, and returns the frame, which the next call reuses.
func (s *Stepper) Draw() *Frame { return s.drawOn(s.screen, 0) }

func (s *Stepper) drawOn(screen *gfx.Surface, fraction float64) *Frame {
	s.frame.prepare(screen, fraction)
	s.game.Draw(&s.frame)
	return &s.frame
}
