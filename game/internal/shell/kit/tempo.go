package kit

import (
	"fmt"
	"time"

	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/pace"
)

// Tempo is the speed of a game or a replay, which the user can pause, double and halve.
type Tempo struct {
	Paused    bool
	Doublings int // of the normal speed; negative ones halve it

	pacer pace.Pacer
}

// NormalTempo returns a tempo that runs in real time.
func NormalTempo() Tempo { return Tempo{pacer: pace.Pacer{Tick: unit.TickLength}} }

// Due returns how many ticks belong to a frame. After a long stall it lets the rest go, so that the game does not leap.
func (t *Tempo) Due(elapsed time.Duration) int {
	const longestFrame = time.Second / 4 // of real time, whatever the speed
	if t.Paused {
		return 0
	}
	return t.pacer.Due(min(elapsed, longestFrame) << max(t.Doublings, 0) >> max(-t.Doublings, 0))
}

// Fraction returns how much of the next tick has passed.
func (t *Tempo) Fraction() float64 { return t.pacer.Fraction() }

// DropFraction goes back to the last whole tick, so that the picture shows just that.
func (t *Tempo) DropFraction() { t.pacer = NormalTempo().pacer }

// Double doubles the speed so many times, or halves it for a negative number, but keeps Doublings within limits.
func (t *Tempo) Double(times, least, most int) {
	t.Doublings = min(max(t.Doublings+times, least), most)
}

// String names any tempo but the normal one.
func (t *Tempo) String() string {
	switch {
	case t.Paused:
		return "paused"
	case t.Doublings == 0:
		return ""
	case t.Doublings == -1:
		return "half speed"
	}
	return "speed " + t.Factor()
}

// Factor writes the speed as x4 or 1/2.
func (t *Tempo) Factor() string {
	if t.Doublings < 0 {
		return fmt.Sprint("1/", 1<<-t.Doublings)
	}
	return fmt.Sprint("x", 1<<t.Doublings)
}
