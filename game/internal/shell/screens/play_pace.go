package screens

import (
	"fmt"
	"time"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// The speed of a skirmish is a power of two, from a half to eight times.
const slowest, fastest = -1, 3

// pace turns real time into ticks. Its zero value runs at normal speed.
type pace struct {
	paused    bool
	doublings int
	owed      time.Duration // game time that has not yet made a whole tick
}

// due returns how many ticks belong to a frame. After a long stall it lets the rest go, so that the game does not leap.
func (p *pace) due(elapsed time.Duration) int {
	const longestFrame = time.Second / 4
	if p.paused {
		return 0
	}
	p.owed += min(elapsed, longestFrame) << max(p.doublings, 0) >> max(-p.doublings, 0)
	ticks := p.owed / unit.TickLength
	p.owed %= unit.TickLength
	return int(ticks)
}

// fraction returns how much of the next tick has passed.
func (p *pace) fraction() float64 { return float64(p.owed) / float64(unit.TickLength) }

func (p *pace) key(key input.Key, keys *settings.Keys) {
	switch key {
	case keys.Pause:
		p.paused = !p.paused
	case keys.Faster:
		p.doublings = min(p.doublings+1, fastest)
	case keys.Slower:
		p.doublings = max(p.doublings-1, slowest)
	}
}

// String names any pace but the normal one.
func (p *pace) String() string {
	switch {
	case p.paused:
		return "paused"
	case p.doublings == 0:
		return ""
	case p.doublings == -1:
		return "half speed"
	}
	return "speed " + p.factor()
}

func (p *pace) factor() string {
	if p.doublings < 0 {
		return fmt.Sprint("1/", 1<<-p.doublings)
	}
	return fmt.Sprint("x", 1<<p.doublings)
}
