package main

import (
	"fmt"
	"time"

	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

const (
	liveTurn    = 120 // how many frames a contender draws before the next one has its turn
	liveChecked = 30  // one frame in this many is compared with the reference
)

// A player is one contender on one playing of a part whose frames never repeat.
type player struct {
	contender.Indexed
	restore, draw func(frame int)
	result        report.Result
}

// measureLive plays the part through, again and again until the time is up. Each round starts with new contenders and
// has no warm-up, so whatever one of them caches on the way is paid for inside the timing.
func measureLive(s *scene.Scene, part scene.Part, entries []contender.Entry, total time.Duration) ([]report.Result, error) {
	written := 0
	wanted := scene.Hash(part, liveChecked, func(frame int) []byte {
		indices, pixels := s.Reference(part, frame)
		written += pixels
		return indices
	})
	var results []report.Result
	times := map[string]samples{}
	for start := time.Now(); results == nil || time.Since(start) < total; {
		var err error
		if results, err = playRound(s, part, entries, times); err != nil {
			return nil, err
		}
		for i := range results {
			if err := checkPixels(results[i], wanted); err != nil {
				return nil, err
			}
			results[i].Pixels = written * liveChecked / part.Frames()
			times[results[i].Contender].sumUp(&results[i])
		}
	}
	return results, nil
}

// playRound lets the 8-bit contenders take turns through all frames, and adds to the times of each.
func playRound(s *scene.Scene, part scene.Part, entries []contender.Entry, times map[string]samples) ([]report.Result, error) {
	var players []*player
	for _, entry := range entries {
		cost := startCost()
		c, err := entry.New(s)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name, err)
		}
		defer c.Close()
		if p := newPlayer(c, part); p != nil {
			p.result = report.Result{Part: part, Contender: entry.Name, Tanks: len(s.Tanks(part, 0)), Setup: cost()}
			players = append(players, p)
			if times[entry.Name] == nil {
				times[entry.Name] = make(samples, part.Frames())
			}
		}
	}
	for first := 0; first < part.Frames(); first += liveTurn {
		for _, p := range players {
			p.takeTurn(first, times[p.result.Contender])
		}
	}
	results := []report.Result{}
	for _, p := range players {
		p.result.SHA256 = scene.Hash(part, liveChecked, func(frame int) []byte {
			p.restore(0)
			p.draw(frame)
			return p.Indices()
		})
		results = append(results, p.result)
	}
	return results, nil
}

// newPlayer returns nil for a contender that does not draw the part, or not in indices.
func newPlayer(c contender.Contender, part scene.Part) *player {
	indexed, ok := c.(contender.Indexed)
	if !ok {
		return nil
	}
	draw := c.Prepare(part)
	if draw == nil {
		return nil
	}
	return &player{Indexed: indexed, restore: c.Prepare(scene.Terrain), draw: draw}
}

func (p *player) takeTurn(first int, times samples) {
	for frame := first; frame < min(first+liveTurn, len(times)); frame++ {
		p.restore(0)
		start := time.Now()
		p.draw(frame)
		times[frame] = append(times[frame], time.Since(start))
	}
}
