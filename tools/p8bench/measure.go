package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

const (
	warmUpCycles = 4 // enough for the pose cache to settle
	minRounds    = 3
	// turnLength is short, so that all contenders meet the same moods of the machine.
	turnLength = 5 * time.Millisecond
)

func measureParts(s *scene.Scene, parts []scene.Part, entries []contender.Entry, total time.Duration) ([]report.Result, error) {
	var results []report.Result
	for _, part := range parts {
		measured, err := measure(s, part, entries, total/time.Duration(len(parts)))
		if err != nil {
			return nil, err
		}
		results = append(results, measured...)
	}
	return results, nil
}

func sweep(s *scene.Scene, entries []contender.Entry, total time.Duration) ([]report.Result, error) {
	var results []report.Result
	counts := []int{10, 30, 100, 300, 1000, 3000, 10_000}
	for _, count := range counts {
		measured, err := measure(scene.New(s.Assets, s.Size, count, s.Seed), scene.Tanks, entries, total/time.Duration(len(counts)))
		if err != nil {
			return nil, err
		}
		results = append(results, measured...)
	}
	return results, nil
}

// measure times one part with every contender that can draw it. They take turns, round after round, until the time is up.
func measure(s *scene.Scene, part scene.Part, entries []contender.Entry, total time.Duration) ([]report.Result, error) {
	want := newReference(s, part)
	var runners []*runner
	for _, entry := range entries {
		cost := startCost()
		c, err := entry.New(s)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name, err)
		}
		defer c.Close()
		if r := newRunner(c, part, want); r != nil {
			r.result = report.Result{Part: part, Contender: entry.Name, Tanks: s.TankCount, Pixels: want.pixels, Setup: cost()}
			runners = append(runners, r)
		}
	}
	for round, start := 0, time.Now(); round < minRounds || time.Since(start) < total; round++ {
		for i := range runners {
			runners[(i+round)%len(runners)].takeTurn(min(turnLength, total/minRounds/time.Duration(len(runners))))
		}
	}
	var results []report.Result
	for _, r := range runners {
		if err := r.finish(want); err != nil {
			return nil, err
		}
		results = append(results, r.result)
	}
	return results, nil
}

// A reference is a part as drawn pixel by pixel.
type reference struct {
	frames [scene.Frames][]byte
	pixels int // written in an average frame
}

func newReference(s *scene.Scene, part scene.Part) *reference {
	want, total := new(reference), int64(0)
	for frame := range want.frames {
		indices, written := s.Reference(part, frame)
		want.frames[frame], total = indices, total+int64(written)
	}
	want.pixels = int(total / scene.Frames)
	return want
}

// A runner is one contender on one part.
type runner struct {
	contender     contender.Contender
	restore, draw func(frame int)
	samples       []time.Duration // each for one cycle through the frames
	result        report.Result
}

// newRunner returns a runner that is warmed up, or nil if the contender cannot draw the part.
func newRunner(c contender.Contender, part scene.Part, want *reference) *runner {
	r := &runner{contender: c, draw: c.Prepare(part), restore: func(int) {}}
	if r.draw == nil {
		return nil
	}
	if part.OverTerrain() {
		r.restore = c.Prepare(scene.Terrain)
	} else if indexed, ok := c.(contender.Indexed); ok && part == scene.Expand {
		r.restore = func(frame int) { indexed.SetIndices(want.frames[frame]) }
	}
	for range warmUpCycles {
		r.cycle()
	}
	return r
}

func (r *runner) cycle() (drawing time.Duration) {
	for frame := range scene.Frames {
		r.restore(frame)
		start := time.Now()
		r.draw(frame)
		drawing += time.Since(start)
	}
	return drawing
}

func (r *runner) takeTurn(length time.Duration) {
	r.draw(scene.Frames - 1) // takes the caches back from the last contender
	for start := time.Now(); ; {
		r.samples = append(r.samples, r.cycle())
		if time.Since(start) >= length {
			return
		}
	}
}

// finish sums up the samples, and checks the pixels of a contender that draws indices.
func (r *runner) finish(want *reference) error {
	slices.Sort(r.samples)
	quartile := func(n int) float64 { return float64(r.samples[n*(len(r.samples)-1)/4]) / scene.Frames }
	r.result.NsPerFrame, r.result.SpreadNs, r.result.Samples = quartile(2), (quartile(3)-quartile(1))/2, len(r.samples)

	indexed, ok := r.contender.(contender.Indexed)
	if !ok {
		return nil
	}
	r.result.SHA256 = scene.Hash(func(frame int) []byte {
		r.restore(frame)
		r.draw(frame)
		return indexed.Indices()
	})
	if wanted := scene.Hash(func(frame int) []byte { return want.frames[frame] }); r.result.SHA256 != wanted {
		return fmt.Errorf("%s draws %s wrongly: its pixels hash to %s, and those of the per-pixel reference to %s",
			r.result.Contender, r.result.Part, r.result.SHA256, wanted)
	}
	return nil
}
