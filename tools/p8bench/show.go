package main

import (
	"fmt"
	"image"
	"io"
	"slices"
	"time"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/window"
	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

const (
	counterInterval = 500 * time.Millisecond
	poseLength      = 80 * time.Millisecond
)

// show runs the scene in a window as fast as it goes, until the window is closed or a limit other than 0 is reached.
func show(s *scene.Scene, loops path, limit time.Duration, stdout io.Writer) error {
	w, err := window.Open(window.Options{Title: "p8bench", Size: s.Size, Scale: 1})
	if err != nil {
		return err
	}
	defer w.Close()

	var screen *gfx.Surface
	var draw func(frame int)
	face, counter := font.Builtin(), "measuring"
	whole, recent := stageTimes{start: time.Now()}, stageTimes{start: time.Now()}
	for whole.frames == 0 || !slices.ContainsFunc(w.Events(0), asksToQuit) && (limit == 0 || time.Since(whole.start) < limit) {
		if screen != w.Buffer() {
			screen = w.Buffer()
			if err := screen.UseLoops(loops.name); err != nil {
				return err
			}
			draw = contender.NewEngine(scene.New(s.Assets, screen.Size(), s.TankCount, s.Seed), screen, contender.OneCore).PrepareIndices(scene.Frame)
		}
		start := time.Now()
		draw(backAndForth(time.Since(whole.start)))
		drawing := time.Since(start)

		screen.LookupRect(image.Rect(0, 0, screen.Width(), 16), s.Tables.DarkGray)
		face.Draw(screen, image.Pt(4, 4), counter, s.Named.White)
		start = time.Now()
		if err := w.Present(s.Palette); err != nil {
			return err
		}
		presenting := time.Since(start) - w.ExpandTime()

		whole.add(drawing, w.ExpandTime(), presenting)
		if recent.add(drawing, w.ExpandTime(), presenting); time.Since(recent.start) >= counterInterval {
			counter, recent = fmt.Sprintf("%d tanks: %v", s.TankCount, &recent), stageTimes{start: time.Now()}
		}
	}
	_, err = fmt.Fprintf(stdout, "%d frames of %d tanks at %dx%d: %v\n", whole.frames, s.TankCount, screen.Width(), screen.Height(), &whole)
	return err
}

func asksToQuit(event input.Event) bool {
	key, isKey := event.(input.KeyEvent)
	return event == input.QuitEvent{} || isKey && key.Pressed(input.KeyEsc)
}

// backAndForth plays the scene's frames forward and backward, at a pace that the eye can follow.
func backAndForth(elapsed time.Duration) int {
	const period = 2 * (scene.Frames - 1)
	step := int(elapsed / poseLength % period)
	return min(step, period-step)
}

// stageTimes adds up where the time of some frames went.
type stageTimes struct {
	start                          time.Time
	frames                         int
	drawing, expanding, presenting time.Duration
}

func (t *stageTimes) add(drawing, expanding, presenting time.Duration) {
	t.frames++
	t.drawing += drawing
	t.expanding += expanding
	t.presenting += presenting
}

func (t *stageTimes) String() string {
	perFrame := func(total time.Duration) int64 { return total.Microseconds() / int64(t.frames) }
	return fmt.Sprintf("%.0f frames/s, drawing %d µs, expanding %d µs, presenting %d µs",
		float64(t.frames)/time.Since(t.start).Seconds(), perFrame(t.drawing), perFrame(t.expanding), perFrame(t.presenting))
}
