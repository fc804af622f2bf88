package wire

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// The messages that tell what a power-up has done. NetPanzer 0.9's client crashes at one for a unit that it does not have.

// SetSpeed gives a unit's new speed.
type SetSpeed struct {
	since1128
	Unit  unit.ID
	Speed rules.Speed
}

func (m *SetSpeed) fields(c *codec) {
	u16(c, &m.Unit)
	c.speed(&m.Speed)
}

func (c *codec) speed(speed *rules.Speed) {
	u16(c, &speed.Rate)
	u16(c, &speed.Factor)
}

// UnitFigure is a unit and one number.
type UnitFigure struct {
	since1128
	Unit   unit.ID
	Figure int
}

func (m *UnitFigure) fields(c *codec) {
	u16(c, &m.Unit)
	u16(c, &m.Figure)
}

// SetReload gives a unit's new reload.
type SetReload struct{ UnitFigure }

// SetDamage gives a unit's new damage.
type SetDamage struct{ UnitFigure }

// ArmyDamage is a rules.ArmyBoost of firepower for all units of a unit's owner. The figure is its limit, as in the next two.
type ArmyDamage struct{ UnitFigure }

// ArmySpeed is a rules.ArmyBoost of speed.
type ArmySpeed struct{ UnitFigure }

// ArmyReload is a rules.ArmyBoost of reload.
type ArmyReload struct{ UnitFigure }

// ArmyRepair gives full health to all units of a unit's owner.
type ArmyRepair struct {
	since1128
	Unit unit.ID
}

func (m *ArmyRepair) fields(c *codec) { u16(c, &m.Unit) }

// SuperUnit tells of a rules.EffectSuper. A client takes the rate, reload and damage, heals the unit, and works out the range.
type SuperUnit struct {
	since1128
	Unit           unit.ID
	Speed          rules.Speed
	Reload, Damage int
	ReachLow       uint16 // all that fits of the gun's ReachSquared
	MaxHitPoints   int
}

func (m *SuperUnit) fields(c *codec) {
	u16(c, &m.Unit)
	c.speed(&m.Speed)
	u16(c, &m.Reload)
	u16(c, &m.Damage)
	u16(c, &m.ReachLow)
	u32(c, &m.MaxHitPoints)
}
