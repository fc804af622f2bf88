package film

import (
	"context"
	"math"
	"time"

	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/unit"
)

// Timing is the outcome of a time demo. Its JSON is a promise to users.
type Timing struct {
	Frames    int     `json:"frames"`
	Seconds   float64 `json:"seconds"`
	FPS       float64 `json:"fps"`
	WorldHash string  `json:"world_hash"`
}

// Timedemo draws one frame for each tick of a clip, both ends included, as fast as it can. Loading is not timed.
// Now and then it tells progress how many ticks are done.
func (s Studio) Timedemo(ctx context.Context, clip Clip, progress func(done unit.Tick)) (Timing, error) {
	r, err := s.newReel(clip)
	if err != nil {
		return Timing{}, err
	}
	w, frames, start := r.head.World, 0, time.Now()
	err = r.roll(ctx, clip.To, func() {
		r.battle.Draw(r.screen, w, 0, battle.Highlight{})
		frames++
		if w.Tick%unit.Second == 0 {
			progress(w.Tick - clip.From)
		}
	})
	spent := max(time.Since(start), time.Microsecond)
	return Timing{
		Frames: frames, Seconds: spent.Round(time.Microsecond).Seconds(), FPS: math.Round(10*float64(frames)/spent.Seconds()) / 10,
		WorldHash: w.Hash(),
	}, err
}
