package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/panzer8/panzer8/game/internal/film"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

// timedemo runs --timedemo.
func (p *program) timedemo(ctx context.Context, studio film.Studio, r *replay.Replay) error {
	f := &p.flags.Replays
	clip := film.Clip{Replay: r, From: f.From.or(0), To: min(f.To.or(r.End), r.End), Size: f.Size.or(800, 600)}
	progress := newProgressBar(p.std.err, int(clip.To-clip.From)+1, "Drawing")
	timing, err := studio.Timedemo(ctx, clip, func(done unit.Tick) { _ = progress.Set(int(done)) })
	_ = progress.Finish() // a bar that cannot be drawn is no reason to stop
	if err != nil {
		return err
	}
	return printJSON(p.std.out, timing)
}

// writeGIF runs --gif.
func (p *program) writeGIF(ctx context.Context, studio film.Studio, r *replay.Replay) error {
	f := &p.flags.Replays
	size := f.Size.or(640, 360)
	clip := film.GIFClip(r, (*unit.Tick)(f.From), (*unit.Tick)(f.To), size)
	if most := film.LongestGIF(size); clip.To-clip.From > most {
		return usageError{fmt.Errorf("a GIF of %d x %d lasts at most %s; choose less with --from and --to", size.X, size.Y, replay.Clock(most))}
	}
	if userdir.SameFile(f.GIF, f.Replay) {
		return usageError{errors.New("--gif would overwrite the replay")}
	}
	progress := newProgressBar(p.std.err, int(clip.To-clip.From), "Filming")
	defer progress.Close()
	return userdir.Named(f.GIF).Write(func(out io.Writer) error {
		return studio.GIF(ctx, out, clip, func(done unit.Tick) { _ = progress.Set(int(done)) })
	})
}
