package main

import (
	"context"
	"image"
	"math"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

// filming draws a replay without a window.
type filming struct {
	*app
	replay   *replay.Replay
	set      *data.Set
	settings *settings.Settings
}

// reel is a replay with a camera that follows the action.
type reel struct {
	head     *replay.Playhead
	battle   *battle.Battle
	director replay.Director
	screen   *gfx.Surface
}

// newReel returns a reel on a tick. It runs up to there, so that the smoke and craters of the moments before are in the picture.
func (f filming) newReel(from unit.Tick, size image.Point) (*reel, error) {
	const runUp = 10 * unit.Second
	field, err := battle.New(battle.Config{Data: f.set, Settings: f.settings, Log: f.log, Seed: 1})
	if err != nil {
		return nil, err
	}
	r := &reel{head: f.replay.At(from), battle: field, screen: gfx.NewScreen(size.X, size.Y)}
	from = r.head.World.Tick
	field.Camera.Resize(size)
	field.Camera.LookAt(r.director.Aim(r.head, rules.Nobody, size))
	for r.head.Seek(from - runUp); r.head.World.Tick < from; {
		r.head.Step()
		field.AfterTick(r.head.World)
	}
	return r, nil
}

// roll calls frame for the current tick and each that follows, up to and including the last.
func (r *reel) roll(ctx context.Context, last unit.Tick, frame func()) error {
	for {
		r.battle.Camera.LookAt(r.director.Aim(r.head, rules.Nobody, r.screen.Size()))
		frame()
		if r.head.World.Tick >= last || ctx.Err() != nil || !r.head.Step() {
			return context.Cause(ctx)
		}
		r.battle.AfterTick(r.head.World)
	}
}

// timedemoReport is what --timedemo prints. Its JSON is a promise to users.
type timedemoReport struct {
	Frames    int     `json:"frames"`
	Seconds   float64 `json:"seconds"`
	FPS       float64 `json:"fps"`
	WorldHash string  `json:"world_hash"`
}

// timedemo draws one frame for each tick. Loading is not timed.
func (f filming) timedemo(ctx context.Context) error {
	flags := &f.flags.Replays
	r, err := f.newReel(flags.From.or(0), flags.Size.or(800, 600))
	if err != nil {
		return err
	}
	w, last := r.head.World, min(flags.To.or(f.replay.End), f.replay.End)
	progress := newProgressBar(f.std.err, int(max(last-w.Tick, 0))+1, "Drawing")
	var report timedemoReport
	start := time.Now()
	err = r.roll(ctx, last, func() {
		r.battle.Draw(r.screen, w, 0, battle.Highlight{})
		report.Frames++
		if w.Tick%unit.Second == 0 {
			_ = progress.Set(report.Frames) // a bar that cannot be drawn is no reason to stop
		}
	})
	spent := max(time.Since(start), time.Microsecond)
	_ = progress.Finish()
	if err != nil {
		return err
	}
	report.Seconds, report.FPS = spent.Round(time.Microsecond).Seconds(), math.Round(10*float64(report.Frames)/spent.Seconds())/10
	report.WorldHash = w.Hash()
	return printJSON(f.std.out, report)
}
