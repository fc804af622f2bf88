package unit

import "time"

// Tick counts game time, as a moment or as a span, in steps of 20 ms.
type Tick int

// Spans of game time.
const (
	Second Tick = 50
	Tenth       = Second / 10
	Minute      = 60 * Second
)

// TickLength is how long a tick lasts at normal speed.
const TickLength = time.Second / time.Duration(Second)

// Duration returns how long t ticks last at normal speed.
func (t Tick) Duration() time.Duration { return time.Duration(t) * TickLength }

// ID names a unit for as long as it exists.
type ID uint16

// Type is a unit's profile, as its place in the round's list of profiles.
type Type uint8
