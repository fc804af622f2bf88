package film

import (
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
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

// LongestGIF returns how long a GIF of a size may last.
func LongestGIF(size image.Point) unit.Tick {
	return unit.Tick(gifPixels/(size.X*size.Y)) * gifFrameTicks
}

// GIFClip returns the clip for a GIF from the ends that the user has chosen. Either may be nil, and without both the clip
// shows the biggest fight.
func GIFClip(r *replay.Replay, from, to *unit.Tick, size image.Point) Clip {
	const leadIn = 3 * unit.Second
	clip := Clip{Replay: r, Size: size}
	switch fight, fought := r.BiggestFight(); {
	case from != nil:
		clip.From = *from
	case to != nil:
		clip.From = *to - gifLength
	case fought:
		clip.From = fight.Tick - leadIn
	}
	clip.From = min(max(clip.From, r.Start), r.End)
	if clip.To = clip.From + gifLength; to != nil {
		clip.To = *to
	}
	clip.To = max(min(clip.To, r.End), clip.From+1)
	return clip
}

// GIF writes a clip as an animation, which stops short of the tick clip.To. It tells progress how many ticks are done.
func (s Studio) GIF(ctx context.Context, out io.Writer, clip Clip, progress func(done unit.Tick)) error {
	colors, err := s.Data.Palette()
	if err != nil {
		return err
	}
	r, err := s.newReel(clip)
	if err != nil {
		return err
	}
	w, frames := r.head.World, newAnimation(colors, clip.Size)
	err = r.roll(ctx, clip.To-1, func() {
		if (w.Tick-clip.From)%gifFrameTicks == 0 {
			w.Setup.Clouds = 0 // as they drift, every frame would differ everywhere
			r.battle.Draw(r.screen, w, 0, battle.Highlight{})
			frames.add(r.screen)
			progress(w.Tick - clip.From)
		}
	})
	if err != nil {
		return err
	}
	return gif.EncodeAll(out, &frames.GIF)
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
