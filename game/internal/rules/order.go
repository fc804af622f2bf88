package rules

import (
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Command is what an Order asks of a unit.
type Command uint8

// The commands, numbered as on the wire.
const (
	CommandMove   Command = iota // to Goal
	CommandAttack                // Target
	CommandDrive                 // along Heading until blocked
	CommandHalt                  // and do not even return fire
	CommandFire                  // once, at Point

	// NetPanzer's servers do not know these two.

	CommandStop       // and guard
	CommandAttackMove // to Goal, stopping to fight whatever comes in range
)

// Order gives one unit a command. Fields that the command does not use are zero.
type Order struct {
	Unit    unit.ID
	Command Command
	Goal    terrain.Tile
	Target  unit.ID
	Heading terrain.Direction
	Point   terrain.Pixel
}
