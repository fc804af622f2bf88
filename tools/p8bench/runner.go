package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// A runner is one contender on one part.
type runner struct {
	contender     contender.Contender
	restore, draw func(frame int)
	samples       samples
	result        report.Result
}

// newRunner returns a runner that is warmed up, or nil if the contender cannot draw the part.
func newRunner(c contender.Contender, part scene.Part, want *reference) *runner {
	r := &runner{contender: c, draw: c.Prepare(part), restore: func(int) {}, samples: make(samples, scene.Frames)}
	if r.draw == nil {
		return nil
	}
	if part.OverTerrain() {
		r.restore = c.Prepare(scene.Terrain)
	} else if indexed, ok := c.(contender.Indexed); ok && part == scene.Expand {
		r.restore = func(frame int) { indexed.SetIndices(want.frames[frame]) }
	}
	for cycles, start := 0, time.Now(); cycles < warmUpCycles && time.Since(start) < patience; cycles++ {
		r.cycle()
	}
	return r
}

func (r *runner) cycle() (times [scene.Frames]time.Duration) {
	for frame := range times {
		r.restore(frame)
		start := time.Now()
		r.draw(frame)
		times[frame] = time.Since(start)
	}
	return times
}

// takeTurn keeps the times of its last cycle. What comes before takes the caches back from the other contenders.
func (r *runner) takeTurn(length time.Duration) {
	start := time.Now()
	times := r.cycle()
	for cycles := 1; time.Since(start) < length || cycles < 2 && time.Since(start) < slowCycle; cycles++ {
		times = r.cycle()
	}
	for frame, took := range times {
		r.samples[frame] = append(r.samples[frame], took)
	}
}

// finish sums up the samples, and checks the pixels of a contender that draws indices.
func (r *runner) finish(want *reference) error {
	r.samples.sumUp(&r.result)

	indexed, ok := r.contender.(contender.Indexed)
	if !ok {
		return nil
	}
	r.result.SHA256 = scene.Hash(r.result.Part, 1, func(frame int) []byte {
		r.restore(frame)
		r.draw(frame)
		return indexed.Indices()
	})
	return checkPixels(r.result, scene.Hash(r.result.Part, 1, func(frame int) []byte { return want.frames[frame] }))
}

func checkPixels(result report.Result, wanted string) error {
	if result.SHA256 != wanted {
		return fmt.Errorf("%s draws %s wrongly: its pixels hash to %s, and those of the per-pixel reference to %s",
			result.Contender, result.Part, result.SHA256, wanted)
	}
	return nil
}

// samples holds the times of each frame, one from every round.
type samples [][]time.Duration

// quartile returns the nth quartile of each frame's times in nanoseconds, averaged over the frames.
// An interruption spoils one frame's sample rather than a whole cycle's, so it weighs on no contender for being slow.
func (s samples) quartile(n int) float64 {
	var total time.Duration
	for _, times := range s {
		slices.Sort(times)
		total += times[n*(len(times)-1)/4]
	}
	return max(float64(total)/float64(len(s)), 1) // a coarse clock can give 0
}

func (s samples) sumUp(result *report.Result) {
	result.NsPerFrame, result.SpreadNs, result.Rounds = s.quartile(2), (s.quartile(3)-s.quartile(1))/2, len(s[0])
}
