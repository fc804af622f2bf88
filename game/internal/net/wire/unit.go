package wire

import (
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// UnitCreate puts a unit on a tile, facing east and in full health.
type UnitCreate struct {
	Owner PlayerID
	Unit  unit.ID
	Tile  terrain.Tile
	Type  unit.Type
}

func (m *UnitCreate) fields(c *codec) {
	u8(c, &m.Owner)
	u16(c, &m.Unit)
	c.tile(&m.Tile)
	u8(c, &m.Type)
}

// UnitsDone ends the list of units of a join.
type UnitsDone struct{ empty }

// Profile appends a unit type to the client's list.
type Profile struct{ unit.Profile }

func (m *Profile) fields(c *codec) {
	c.countedText(&m.Name)
	u16(c, &m.HitPoints)
	u16(c, &m.Damage)
	u16(c, &m.Range)
	u16(c, &m.GuardRange)
	u8(c, &m.SpeedFactor)
	u8(c, &m.SpeedRate)
	u8(c, &m.Reload)
	u16(c, &m.BuildTime)
	weapon := m.Weapon.String()
	for _, text := range []*string{
		&m.Portrait, &m.Hull, &m.HullShadow, &m.Turret, &m.TurretShadow, &m.SelectSound, &m.FireSound, &weapon,
	} {
		c.countedText(text)
	}
	store(c, &m.Weapon, unit.ParseWeapon(weapon))
	u16(c, &m.BoxSize)
}

// ProfileReset empties the client's list of profiles.
type ProfileReset struct{ empty }

// Command is what an Order asks of a unit.
type Command uint8

// The commands.
const (
	CommandMove   Command = iota // to Goal
	CommandAttack                // Target
	CommandDrive                 // along Heading until blocked
	CommandHalt                  // and do not even return fire
	CommandFire                  // once, at Point

	// Only a server that sent Rules takes these two. They travel in the class of our extras.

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

func (m *Order) code() code {
	if m.Command > CommandFire {
		return codeExtraOrder
	}
	return codeOrder
}

func (m *Order) fields(c *codec) {
	u16(c, &m.Unit)
	kind, routing := 0, 1
	u8(c, &kind)
	u8(c, &routing)
	c.require(kind == 0 && routing == 1, "an order has kind 0 and routing 1")
	u8(c, &m.Command)
	c.require(m.Command <= CommandAttackMove, "no such command")
	c.tile(&m.Goal)
	u16(c, &m.Target)
	u8(c, &m.Heading)
	c.require(m.Heading < terrain.Directions, "no such heading")
	c.pixel(&m.Point)
}
