package screens

import (
	"time"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// The speed is a power of two, from a half to eight times.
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
	p.owed += min(elapsed, longestFrame) << (p.doublings - slowest) >> -slowest
	ticks := p.owed / unit.TickLength
	p.owed %= unit.TickLength
	return int(ticks)
}

// fraction returns how much of the next tick has passed.
func (p *pace) fraction() float64 { return float64(p.owed) / float64(unit.TickLength) }

func (p *pace) key(key input.Key, keys *console.Keys) {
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
	if p.paused {
		return "paused"
	}
	return [...]string{"half speed", "", "speed x2", "speed x4", "speed x8"}[p.doublings-slowest]
}
