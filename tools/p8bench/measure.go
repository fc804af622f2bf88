package main

import (
	"fmt"
	"time"

	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

const (
	warmUpCycles = 4
	minRounds    = 3
	// patience cuts the warm-up and the least number of rounds short, for a contender that takes seconds over a cycle.
	patience = time.Second
	// turnLength is short, so that all contenders meet the same moods of the machine. It still outlasts the
	// up to 10 ms for which a contender that waits for memory stays slow after another one's turn.
	turnLength = 15 * time.Millisecond
	// A turn has at least two cycles, unless one takes so long that it matters little what the caches held before.
	slowCycle = 30 * time.Millisecond
)

func measureParts(s *scene.Scene, parts []scene.Part, entries []contender.Entry, total time.Duration) ([]report.Result, error) {
	var results []report.Result
	for _, part := range parts {
		method := measure
		if part == scene.Live {
			method = measureLive
		}
		measured, err := method(s.For(part), part, entries, total/time.Duration(len(parts)))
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
	for round, start := 0, time.Now(); time.Since(start) < total || round < minRounds && time.Since(start) < patience; round++ {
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
