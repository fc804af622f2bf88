// Package loop runs a game: it opens a window, calls Update at a fixed rate, and calls Draw at the display's.
//
// [Run] is all that a program needs. A [Stepper] plays the same game without a window or a clock, for tests.
// Call Run from the main goroutine; the game's methods are called on it too.
//
// In a browser's hidden tab nothing is drawn, and a game stands still after the tick that sees the [input.HiddenEvent].
// One that keeps its own time, with [EveryFrame], is still updated 20 times a second.
package loop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/window"
)

// Game is what the loop runs.
type Game interface {
	// Update moves the game on by one tick. Each press and release is seen by exactly one tick.
	// An error ends the loop: return [ErrQuit] to end it in good order.
	Update(in *input.State) error
	// Draw paints the game as it is, and should not change it. Any number of ticks may lie between two frames, also none,
	// but the first tick comes before the first frame.
	Draw(frame *Frame)
}

// Sleeper is a Game that at times has nothing to do, as in a menu.
type Sleeper interface {
	Game
	// Patience is asked after each frame how long the loop may wait for input, using no processor time. Zero means not at all.
	// A wait counts as one tick, however long it was.
	Patience() time.Duration
}

// ErrQuit is what Update returns to end the game. Run then returns nil.
var ErrQuit = errors.New("quit")

// EveryFrame is the Rate of a game that keeps its own time: Update is called once before each Draw.
const EveryFrame = -1

const maxRate = 1000

// Options describes how a game runs. The zero value is a screen of 320 x 200 with 60 ticks a second.
type Options struct {
	Title string
	// Size is the size of the screen that the game draws on, whatever the window's. Zero means 320 x 200.
	Size image.Point
	// Aspect is the shape in which the screen is shown, such as (4, 3) for 320 x 200 as on a tube. Zero means square pixels.
	Aspect image.Point
	// Scaling is how the screen is enlarged. Black bars fill the rest of the window.
	Scaling window.Scaling
	// Fullscreen is how the window starts. Alt+Enter switches.
	Fullscreen  bool
	HidePointer bool
	// Rate is the number of ticks in a second, up to 1000, or [EveryFrame]. Zero means 60.
	// A machine that falls more than a quarter of a second behind slows the game down.
	Rate int
	// CaptureDir is the folder in which F9 saves a PNG, and F10 starts and ends a GIF of up to a minute. Each file, or the
	// failure to write it, is told to the standard logger. If it is empty, the keys do nothing. The game sees them either way.
	// A browser downloads the files.
	CaptureDir string
}

// complete fills in the defaults, and refuses what cannot run.
func (o Options) complete() (Options, error) {
	o.Size, o.Rate = cmp.Or(o.Size, image.Pt(320, 200)), cmp.Or(o.Rate, 60)
	switch {
	case o.Size.X < 1 || o.Size.Y < 1:
		return o, fmt.Errorf("loop: the size is %d x %d; both sides must be at least 1", o.Size.X, o.Size.Y)
	case o.Rate < EveryFrame || o.Rate > maxRate:
		return o, fmt.Errorf("loop: the rate is %d; it must be 1 to %d, or EveryFrame", o.Rate, maxRate)
	}
	return o, gfx.CheckSize(o.Size.X, o.Size.Y, 1)
}

// Run opens a window and plays the game in it, until Update returns an error or the user closes the window.
// In that case Update is called once more, and finds an [input.QuitEvent] among its events.
func Run(game Game, options Options) error {
	options, err := options.complete()
	if err != nil {
		return err
	}
	w, err := window.Open(window.Options{
		Title: options.Title, Fullscreen: options.Fullscreen, HidePointer: options.HidePointer, Gamepads: true,
		View: window.View{Size: options.Size, Aspect: options.Aspect, Scaling: options.Scaling},
	})
	if err != nil {
		return err
	}
	defer w.Close()
	return RunIn(context.Background(), w, game, options)
}

// RunIn is [Run] in a window that the caller has opened, and may go on adjusting. It also returns nil when ctx ends.
// Of the options, only Rate and CaptureDir are used.
func RunIn(ctx context.Context, w *window.Window, game Game, options Options) error {
	options, err := options.complete()
	if err != nil {
		return err
	}
	defer wakeWhenDone(ctx, w)()
	if err := newRunner(w, game, options, time.Now).run(ctx); !errors.Is(err, ErrQuit) {
		return err
	}
	return nil
}

// wakeWhenDone ends the window's wait for input when ctx ends. Call the result before the window is closed.
func wakeWhenDone(ctx context.Context, w *window.Window) (stop func()) {
	woken := make(chan struct{})
	cancel := context.AfterFunc(ctx, func() {
		w.Wake()
		close(woken)
	})
	return func() {
		if !cancel() {
			<-woken
		}
	}
}
