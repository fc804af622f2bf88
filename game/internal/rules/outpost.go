package rules

import (
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// OutpostID is an outpost's place in its map's list.
type OutpostID uint16

// Zone is the part of an outpost where a unit must stand to take it.
type Zone uint8

// The zones, numbered as in config files and on the wire.
const (
	NoZone Zone = iota
	PadZone
	CompoundZone
)

// Production says what an outpost builds.
type Production struct {
	Outpost OutpostID
	Type    unit.Type
	On      bool
}

// Rally says where an outpost's new units gather.
type Rally struct {
	Outpost OutpostID
	Tile    terrain.Tile
}

// Disown gives up an outpost, or all of a player's.
type Disown struct {
	Outpost OutpostID
	Player  PlayerID
	All     bool
}

// OutpostsToWin returns how many of a map's outposts make up a percentage: rounded up, and at least one.
func OutpostsToWin(outposts, percent int) int { return max((outposts*percent+99)/100, 1) }

// BuildPeriod returns the time between two units of a type, which server and client each count for themselves.
func BuildPeriod(profile *unit.Profile) unit.Tick {
	return unit.Tick(max(profile.BuildTime, 1)) * unit.Second
}
