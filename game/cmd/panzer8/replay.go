package main

import (
	"context"
	"fmt"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/film"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/app"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

// runReplay plays --replay. The file is loaded first, so that a bad one opens no window.
func runReplay(ctx context.Context, p *program) error {
	f := &p.flags.Replays
	config, err := p.loadConfig("")
	if err != nil {
		return err
	}
	set, err := p.openReplayData()
	if err != nil {
		return err
	}
	defer set.Close()
	progress := newProgressBar(p.std.err, 100, "Loading")
	r, err := replay.Open(ctx, userdir.Named(f.Replay), set, func(percent int) { _ = progress.Set(percent) })
	_ = progress.Finish() // a bar that cannot be drawn is no reason to stop
	if err != nil {
		return err
	}
	for _, warning := range []error{r.Fault, r.CheckArt(set)} {
		if warning != nil {
			fmt.Fprintf(p.notes, "panzer8: warning: %s: %v\n", f.Replay, warning)
		}
	}
	if from := f.From.or(0); from >= r.End && f.From != nil {
		return fmt.Errorf("--from %s is not before the end of the replay, at %s", replay.Clock(from), replay.Clock(r.End))
	}

	studio := film.Studio{Data: set, Settings: config.Settings, Log: p.log}
	switch {
	case f.Summary:
		return printJSON(p.std.out, r.Summary())
	case f.Timedemo:
		return p.timedemo(ctx, studio, r)
	case f.GIF != "":
		return p.writeGIF(ctx, studio, r)
	}
	return p.watch(ctx, r, set.Base(), f.From.or(0))
}

// openReplayData opens the data that the replay was recorded with, unless --data chooses other.
func (p *program) openReplayData() (*data.Set, error) {
	options := data.Options{Paths: p.flags.Data}
	// A fault of the file is told when it is loaded.
	if header, err := replay.ReadHeader(userdir.Named(p.flags.Replays.Replay)); err == nil {
		options.Prefer = header.Data
	}
	return data.Open(options)
}

func (p *program) watch(ctx context.Context, r *replay.Replay, base data.Base, from unit.Tick) error {
	if base != data.Custom {
		p.flags.Set = append(p.flags.Set, "data.set="+string(base))
	}
	return p.openWindow(ctx, func(n *app.Navigator) error { return n.Watch(r, from) })
}
