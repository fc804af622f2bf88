package wire

import "github.com/panzer8/panzer8/game/terrain"

// PowerUpID names a power-up on the map.
type PowerUpID int32

// PowerUpType is what a power-up holds. Each of the five is as likely, which is why two kinds have a second number.
type PowerUpType int32

// The types of power-up.
const (
	BonusUnits PowerUpType = iota
	BonusUnitsAgain
	UnitEffect
	Radar
	RadarAgain
	PowerUpTypes // how many there are
)

// Kind returns BonusUnits, UnitEffect or Radar, whichever number t has.
func (t PowerUpType) Kind() PowerUpType {
	if t == BonusUnitsAgain || t == RadarAgain {
		return t - 1
	}
	return t
}

// Effect is what a UnitEffect power-up does to the unit that takes it.
type Effect int32

// The effects.
const (
	EffectHitPoints Effect = iota
	EffectRange
	EffectFirepower
	EffectSpeed
	EffectRepair
	EffectReload
	EffectDestruct
)

// PowerUpCreate lays a power-up on a tile.
type PowerUpCreate struct {
	Tile terrain.Tile
	ID   PowerUpID
	Type PowerUpType
}

func (m *PowerUpCreate) fields(c *codec) {
	c.tile(&m.Tile)
	i32(c, &m.ID)
	i32(c, &m.Type)
}

// PowerUpHit says that a player took a power-up.
type PowerUpHit struct {
	ID     PowerUpID
	Player PlayerID
	Effect Effect
}

func (m *PowerUpHit) fields(c *codec) {
	i32(c, &m.ID)
	u8(c, &m.Player)
	i32(c, &m.Effect)
}
