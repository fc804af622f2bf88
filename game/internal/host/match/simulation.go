package match

import (
	"context"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// Report is the outcome of a simulation. Its JSON is a promise to users.
type Report struct {
	world.Summary
	Outcome   *string   `json:"outcome"` // the summary's, but null where that leaves it out
	StateHash string    `json:"state_hash"`
	TickMS    TickTimes `json:"tick_ms"`
}

// TickTimes is how long the steps of the server and its bots took, in milliseconds.
type TickTimes struct {
	Mean float64 `json:"mean"`
	P99  float64 `json:"p99"`
	Max  float64 `json:"max"`
}

// Simulate steps the match as fast as it can, until the round ends in an observer's world, the ticks run out or ctx ends.
// It calls afterTick, if there is one, after each.
func (m *Match) Simulate(ctx context.Context, seen *world.World, ticks unit.Tick, afterTick func()) (Report, error) {
	var times histogram
	for end := seen.Tick + ticks; seen.Tick < end && seen.Phase != world.RoundOver; {
		if err := context.Cause(ctx); err != nil {
			return Report{}, err
		}
		if err := m.Step(); err != nil {
			return Report{}, err
		}
		times.add(m.spent.Server + m.spent.Bots)
		if afterTick != nil {
			afterTick()
		}
	}
	report := Report{Summary: seen.Summary(), StateHash: m.Server.Sim().Hash(), TickMS: times.digest()}
	report.Outcome = report.Summary.Outcome
	for i := range report.Players {
		report.Players[i].Level = m.difficultyOf(report.Players[i].Slot)
	}
	return report, nil
}

func (m *Match) difficultyOf(slot rules.PlayerID) string {
	if i := slices.IndexFunc(m.bots, func(p player) bool { return p.client.World.Me == slot }); i >= 0 {
		return m.bots[i].difficulty.String()
	}
	return ""
}

// histogram counts durations by the microsecond, so that a simulation of any length takes the same memory.
type histogram struct {
	counts       []int
	count        int
	sum, longest time.Duration
}

func (h *histogram) add(d time.Duration) {
	if h.counts == nil {
		h.counts = make([]int, 100*time.Millisecond/time.Microsecond)
	}
	h.counts[min(int(d/time.Microsecond), len(h.counts)-1)]++
	h.count, h.sum, h.longest = h.count+1, h.sum+d, max(h.longest, d)
}

func (h *histogram) digest() TickTimes {
	milliseconds := func(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
	var p99 time.Duration
	for i, below := 0, 0; below*100 < h.count*99; i++ {
		below, p99 = below+h.counts[i], time.Duration(i+1)*time.Microsecond
	}
	return TickTimes{
		Mean: milliseconds(h.sum / time.Duration(max(h.count, 1))), P99: milliseconds(min(p99, h.longest)), Max: milliseconds(h.longest),
	}
}
