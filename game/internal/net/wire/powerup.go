package wire

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
)

// PowerUpType is the number that stands for a kind of power-up in Full. Two kinds have a second number.
type PowerUpType int32

// powerUpKinds is the kind behind each PowerUpType. It is never changed.
var powerUpKinds = []rules.PowerUpKind{rules.BonusUnits, rules.BonusUnits, rules.UnitEffect, rules.Radar, rules.Radar, rules.ArmyEffect}

// 1128's numbers for kinds and effects are their places in these lists, which are never changed.
var (
	kinds1128       = []rules.PowerUpKind{rules.UnitEffect, rules.BonusUnits, rules.ArmyEffect}
	unitEffects1128 = []rules.Effect{rules.EffectFirepower, rules.EffectSpeed, rules.EffectReload, rules.EffectDestruct, rules.EffectSuper}
	armyEffects1128 = []rules.Effect{rules.EffectFirepower, rules.EffectSpeed, rules.EffectRepair, rules.EffectReload, rules.EffectDestruct}
)

// entry returns what a number stands for in a list, or the first entry if it is past the end.
func entry[T any](list []T, number int) T {
	if number < 0 || number >= len(list) {
		return list[0]
	}
	return list[number]
}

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
	switch kind := m.Type.Kind(); {
	case c.is1128():
		if kind == rules.Radar {
			kind = rules.BonusUnits // which is what the rules give for it while such a client plays
		}
		number := slices.Index(kinds1128, kind)
		i32(c, &number)
		store(c, &m.Type, PowerUpTypeOf(entry(kinds1128, number)))
	case c.dialect == Protocol1122 && kind == rules.ArmyEffect:
		i32(c, new(PowerUpTypeOf(rules.UnitEffect)))
	default:
		i32(c, &m.Type)
	}
}

// PowerUpHit says that a player took a power-up. Its effect only picks a text, and a number in 1128 means one effect for a unit
// and another for an army. Which it was, only the PowerUpCreate has told.
type PowerUpHit struct {
	ID         rules.PowerUpID
	Player     rules.PlayerID
	Effect     rules.Effect
	ArmyEffect rules.Effect // takes the place of Effect for an army's power-up. A sender leaves it zero for any other
}

func (m *PowerUpHit) fields(c *codec) {
	i32(c, &m.ID)
	u8(c, &m.Player)
	switch {
	case c.is1128():
		number := m.numberIn1128()
		i32(c, &number)
		store(c, &m.Effect, entry(unitEffects1128, number))
		store(c, &m.ArmyEffect, entry(armyEffects1128, number))
	case c.dialect == Protocol1122 && m.Effect == rules.EffectSuper:
		i32(c, new(rules.EffectFirepower))
	default:
		i32(c, &m.Effect)
	}
	if c.tail() {
		u8(c, &m.ArmyEffect)
	}
}

// numberIn1128 takes the nearest effect for one that 1128 lacks.
func (m *PowerUpHit) numberIn1128() int {
	if number := slices.Index(armyEffects1128, m.ArmyEffect); number >= 0 {
		return number
	}
	if m.Effect == rules.EffectRepair || m.Effect == rules.EffectRange {
		return slices.Index(unitEffects1128, rules.EffectSuper) // which includes both
	}
	return max(slices.Index(unitEffects1128, m.Effect), 0)
}
