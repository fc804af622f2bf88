package rules

// PowerUpID names a power-up on the map.
type PowerUpID int32

// PowerUpKind is what a power-up holds.
type PowerUpKind uint8

// The kinds of power-up.
const (
	BonusUnits PowerUpKind = iota
	UnitEffect
	Radar
)

// Effect is what a UnitEffect power-up does to the unit that takes it.
type Effect int32

// The effects, numbered as on the wire.
const (
	EffectHitPoints Effect = iota
	EffectRange
	EffectFirepower
	EffectSpeed
	EffectRepair
	EffectReload
	EffectDestruct
)
