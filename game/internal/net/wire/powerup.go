package wire

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
)

// PowerUpType is the number that stands for a kind of power-up. Two kinds have a second number.
type PowerUpType int32

// powerUpKinds is the kind behind each PowerUpType. It is never changed.
var powerUpKinds = []rules.PowerUpKind{rules.BonusUnits, rules.BonusUnits, rules.UnitEffect, rules.Radar, rules.Radar}

// PowerUpTypeOf returns the number of a kind.
func PowerUpTypeOf(kind rules.PowerUpKind) PowerUpType {
	return PowerUpType(slices.Index(powerUpKinds, kind))
}

// Kind returns what t stands for. An unknown number counts as a UnitEffect, which changes nothing in a client.
func (t PowerUpType) Kind() rules.PowerUpKind {
	if t < 0 || int(t) >= len(powerUpKinds) {
		return rules.UnitEffect
	}
	return powerUpKinds[t]
}

// PowerUpCreate lays a power-up on a tile.
type PowerUpCreate struct {
	Tile terrain.Tile
	ID   rules.PowerUpID
	Type PowerUpType
}

func (m *PowerUpCreate) fields(c *codec) {
	c.tile(&m.Tile)
	i32(c, &m.ID)
	i32(c, &m.Type)
}

// PowerUpHit says that a player took a power-up.
type PowerUpHit struct {
	ID     rules.PowerUpID
	Player rules.PlayerID
	Effect rules.Effect
}

func (m *PowerUpHit) fields(c *codec) {
	i32(c, &m.ID)
	u8(c, &m.Player)
	i32(c, &m.Effect)
}
