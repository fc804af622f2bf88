// Package pace turns real time into ticks of a fixed length, so that a game runs at the same speed on every machine.
//
// It reads no clock: the caller says how much time has passed. Scale that time to run faster or slower.
package pace

import "time"

// Pacer counts the ticks that fall due as time passes. Set Tick before using it.
type Pacer struct {
	// Tick is the length of a tick.
	Tick time.Duration
	// Limit is the most time that one call of Due counts, so that a game does not leap after a stall. Zero means no limit.
	Limit time.Duration

	owed time.Duration // time that has not yet made a whole tick
}

// Due lets time pass, and returns how many ticks to run for it. What is too short for a tick is kept for the next call.
// A negative time counts as none.
func (p *Pacer) Due(elapsed time.Duration) int {
	if p.Limit > 0 {
		elapsed = min(elapsed, p.Limit)
	}
	p.owed += max(elapsed, 0)
	ticks := p.owed / p.Tick
	p.owed %= p.Tick
	return int(ticks)
}

// Fraction returns how much of the next tick has passed, from 0 up to 1, for drawing between two ticks.
func (p *Pacer) Fraction() float64 { return float64(p.owed) / float64(p.Tick) }

// Remaining returns the time from the last call of Due to the next tick.
func (p *Pacer) Remaining() time.Duration { return p.Tick - p.owed }
