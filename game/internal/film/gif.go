package film

import (
	"context"
	"image"
	"io"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/capture"
	"github.com/panzer8/panzer8/palette"
)

const (
	gifLength     = 20 * unit.Second // unless both ends are given
	gifFrameTicks = 4
	gifPixels     = 640 * 360 * int(2*unit.Minute/gifFrameTicks) // of all frames, so that a mistyped end cannot fill the disk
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
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	w, animation := r.head.World, capture.NewGIF(out)
	err = r.roll(ctx, clip.To-1, func() {
		if (w.Tick-clip.From)%gifFrameTicks == 0 {
			w.Setup.Clouds = 0 // as they drift, every frame would differ everywhere
			r.battle.Draw(r.screen, w, 0, battle.Highlight{})
			if err := animation.Add(r.screen, palette.Lines{colors}, gifFrameTicks*unit.TickLength); err != nil {
				stop(err)
			}
			progress(w.Tick - clip.From)
		}
	})
	if err != nil {
		return err
	}
	return animation.Close()
}
