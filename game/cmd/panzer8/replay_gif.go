package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"os"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const (
	gifLength     = 20 * unit.Second // unless both ends are given
	gifFrameTicks = 4
	gifPixels     = 640 * 360 * int(2*unit.Minute/gifFrameTicks) // of all frames, which wait in memory
)

// gif writes --gif.
func (f filming) gif(ctx context.Context) error {
	flags := &f.flags.Replays
	size := flags.Size.or(640, 360)
	from, to := f.gifSpan()
	if most := unit.Tick(gifPixels/(size.X*size.Y)) * gifFrameTicks; to-from > most {
		return usageError{fmt.Errorf("a GIF of %d x %d lasts at most %s; choose less with --from and --to", size.X, size.Y, replay.Clock(most))}
	}
	if sameFile(flags.GIF, flags.Replay) {
		return usageError{errors.New("--gif would overwrite the replay")}
	}
	colors, err := f.set.Palette()
	if err != nil {
		return err
	}
	r, err := f.newReel(from, size)
	if err != nil {
		return err
	}

	w, film := r.head.World, newAnimation(colors, size)
	progress := newProgressBar(f.std.err, int(to-from), "Filming")
	defer progress.Close()
	err = r.roll(ctx, to-1, func() {
		if (w.Tick-from)%gifFrameTicks == 0 {
			w.Setup.Clouds = 0 // as they drift, every frame would differ everywhere
			r.battle.Draw(r.screen, w, 0, battle.Highlight{})
			film.add(r.screen)
			_ = progress.Set(int(w.Tick - from)) // a bar that cannot be drawn is no reason to stop
		}
	})
	if err != nil {
		return err
	}
	return film.save(flags.GIF)
}

// gifSpan returns the first tick of the GIF, and the one after its last.
func (f filming) gifSpan() (from, to unit.Tick) {
	const leadIn = 3 * unit.Second
	flags := &f.flags.Replays
	if flags.To != nil {
		from = flags.To.or(0) - gifLength
	} else if fight, found := f.replay.BiggestFight(); found {
		from = fight.Tick - leadIn
	}
	from = min(max(flags.From.or(from), f.replay.Start), f.replay.End)
	return from, max(min(flags.To.or(from+gifLength), f.replay.End), from+1)
}

func sameFile(one, other string) bool {
	a, errA := os.Stat(one)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

// animation is a GIF whose frames hold only what has changed. Index 0, which sprites leave transparent too, stands for the rest.
type animation struct {
	gif.GIF
	colors  color.Palette
	forZero palette.Index // the same colour under another index
	shown   *gfx.Surface
}

func newAnimation(colors *palette.Palette, size image.Point) *animation {
	a := &animation{forZero: colors.NearestOpaque(colors[0]), shown: gfx.NewSurface(size.X, size.Y)}
	a.colors = a.shown.Paletted(colors).Palette
	a.colors[0] = color.NRGBA{R: colors[0].R, G: colors[0].G, B: colors[0].B}
	a.Config = image.Config{ColorModel: a.colors, Width: size.X, Height: size.Y}
	return a
}

func (a *animation) add(screen *gfx.Surface) {
	frame := image.NewPaletted(screen.Bounds(), a.colors)
	for y := range screen.Height() {
		shown, changes := a.shown.Row(y), frame.Pix[y*frame.Stride:]
		for x, index := range screen.Row(y) {
			if index == 0 {
				index = a.forZero
			}
			if index != shown[x] {
				shown[x], changes[x] = index, index
			}
		}
	}
	const delay = gifFrameTicks * unit.TickLength / (10 * time.Millisecond)
	a.Image, a.Delay, a.Disposal = append(a.Image, frame), append(a.Delay, int(delay)), append(a.Disposal, gif.DisposalNone)
}

func (a *animation) save(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	err = gif.EncodeAll(out, &a.GIF)
	if err == nil {
		err = out.Flush()
	}
	return errors.Join(err, file.Close())
}
