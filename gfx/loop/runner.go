package loop

import (
	"context"
	"slices"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/pace"
	"github.com/panzer8/panzer8/palette"
)

// display is what the loop needs of a window.
type display interface {
	Events(wait time.Duration) []input.Event
	Buffer() *gfx.Surface
	PresentLines(colors palette.Lines) error
	AwaitFrame()
}

// runner steps a game in real time.
type runner struct {
	Stepper
	display display
	camera  camera
	now     func() time.Time
	last    time.Time     // when the last frame began
	pacer   pace.Pacer    // with no Tick for EveryFrame
	jitter  time.Duration // time that the pacer has yet to hear of
	hidden  bool
}

func newRunner(d display, game Game, options Options, now func() time.Time) *runner {
	r := &runner{Stepper: Stepper{game: game}, display: d, camera: camera{dir: options.CaptureDir}, now: now}
	if options.Rate != EveryFrame {
		r.pacer = pace.Pacer{Tick: time.Second / time.Duration(options.Rate)}
		r.pacer.Limit = max(time.Second/4, r.pacer.Tick)
	}
	return r
}

func (r *runner) run(ctx context.Context) error {
	defer r.camera.endFilm()
	r.last = r.now()
	for wait, rested := time.Duration(0), true; ctx.Err() == nil; rested = wait > 0 {
		if err := r.runFrame(r.display.Events(wait), rested); err != nil {
			return err
		}
		r.display.AwaitFrame()
		if sleeper, ok := r.game.(Sleeper); ok {
			wait = sleeper.Patience()
		}
	}
	return nil
}

// runFrame runs the ticks that are due, or just one after a rest, and shows the result.
func (r *runner) runFrame(events []input.Event, rested bool) error {
	now := r.now()
	elapsed := now.Sub(r.last)
	r.last = now

	closed := slices.Contains(events, input.Event(input.QuitEvent{}))
	ticks, fraction := 1, 0.0
	switch changed := r.followHiding(events); {
	case r.pacer.Tick == 0 || closed || changed:
	case r.hidden:
		ticks = 0
	case !rested:
		ticks = r.pacer.Due(r.steady(elapsed))
		fraction = r.pacer.Fraction()
	}
	if err := r.Step(ticks, events...); err != nil {
		return err
	}
	if closed {
		return ErrQuit
	}
	if r.hidden {
		return nil
	}
	frame := r.drawOn(r.display.Buffer(), fraction)
	r.camera.watch(events, frame, elapsed)
	return r.display.PresentLines(frame.Colors())
}

// followHiding reports whether the window was hidden or shown again, which the game gets one tick to hear of.
func (r *runner) followHiding(events []input.Event) (changed bool) {
	for _, event := range events {
		if hiding, ok := event.(input.HiddenEvent); ok {
			r.hidden, changed = hiding.Hidden, true
		}
	}
	return changed
}

// steady rounds a frame of about one tick to exactly one, and carries the difference over. On a display of the game's
// own rate, the clock's jitter would otherwise give some frames no tick and the next ones two.
func (r *runner) steady(elapsed time.Duration) time.Duration {
	elapsed += r.jitter
	if r.jitter = elapsed - r.pacer.Tick; r.jitter.Abs() < r.pacer.Tick/6 {
		return r.pacer.Tick
	}
	r.jitter = 0
	return elapsed
}
