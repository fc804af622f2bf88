package film

import (
	"context"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

// reel is a replay with a camera that follows the action.
type reel struct {
	head     *replay.Playhead
	battle   *battle.Battle
	director replay.Director
	screen   *gfx.Surface
}

// newReel returns a reel at the start of a clip. It plays the seconds before, so that their smoke and craters are in the picture.
func (s Studio) newReel(clip Clip) (*reel, error) {
	const runUp = 10 * unit.Second
	size := clip.Size
	field, err := s.newBattle()
	if err != nil {
		return nil, err
	}
	r := &reel{head: clip.Replay.At(clip.From), battle: field, screen: gfx.NewScreen(size.X, size.Y)}
	from := r.head.World.Tick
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
