package replay

import (
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/unit"
)

// Timeline is what the players held over a game. Its samples thin out, so that a game of any length takes the same memory.
type Timeline struct {
	Samples []Sample // evenly spaced

	doublings int // of the second between two samples
	next      unit.Tick
}

// Sample is what the players held at one tick.
type Sample struct {
	Tick     unit.Tick
	Holdings []Holding // by rules.PlayerID
}

// Holding is one player's part of a Sample.
type Holding struct{ Units, Outposts, Kills int }

const mostSamples = 1024

// Observe takes a sample if one is due.
func (t *Timeline) Observe(w *world.World) {
	if w.Tick >= t.next {
		t.Take(w)
	}
}

// Take takes a sample now.
func (t *Timeline) Take(w *world.World) {
	holdings := make([]Holding, len(w.Players))
	for id := range w.Players {
		if p := &w.Players[id]; p.Status.Present() {
			holdings[id] = Holding{Units: p.Units, Outposts: max(p.Outposts, 0), Kills: max(p.Kills, 0)}
		}
	}
	if t.Samples = append(t.Samples, Sample{Tick: w.Tick, Holdings: holdings}); len(t.Samples) > mostSamples {
		t.Samples, t.doublings = everyOther(t.Samples), t.doublings+1
	}
	t.next = w.Tick + unit.Second<<t.doublings
}
