package wire

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// UnitCreate puts a unit on a tile, facing east and in full health.
type UnitCreate struct {
	Owner rules.PlayerID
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

// Order gives one unit a command. The commands that NetPanzer lacks travel in the class of our extras, and only a server
// that sent Rules takes them.
type Order rules.Order

func (m *Order) code() code {
	if m.Command > rules.CommandFire {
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
	c.require(m.Command <= rules.CommandAttackMove, "no such command")
	c.tile(&m.Goal)
	u16(c, &m.Target)
	u8(c, &m.Heading)
	c.require(m.Heading < terrain.Directions, "no such heading")
	c.pixel(&m.Point)
}
