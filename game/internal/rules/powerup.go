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
	ArmyEffect // the only kind whose bolt looks different
)

// Effect is what a UnitEffect power-up does to the unit that takes it, or an ArmyEffect to all its owner's.
type Effect int32

// The effects, numbered as in protocol 1122, which lacks the last.
const (
	EffectHitPoints Effect = iota
	EffectRange
	EffectFirepower
	EffectSpeed
	EffectRepair
	EffectReload
	EffectDestruct
	EffectSuper // the best rate, reload and damage, a longer range and full health
)

// Boost is by how much an effect betters a figure.
type Boost struct {
	Part    int  // 4 is a quarter
	RoundUp bool // when raising
}

// Raise returns a figure with the boost added, up to a limit.
func (b Boost) Raise(figure, limit int) int {
	gain := figure / b.Part
	if b.RoundUp && figure%b.Part != 0 {
		gain++
	}
	return min(figure+gain, limit)
}

// Lower returns a figure with the boost taken off, down to a limit.
func (b Boost) Lower(figure, limit int) int { return max(figure-figure/b.Part, limit) }

// ArmyBoost is an ArmyEffect on firepower, speed or reload. Server and clients each do its sums.
type ArmyBoost struct {
	Effect Effect
	Limit  int
}

// Apply betters one unit of the army.
func (a ArmyBoost) Apply(gun *Gun, speed *Speed) {
	switch fifth := (Boost{Part: 5}); a.Effect {
	case EffectFirepower:
		gun.Damage = fifth.Raise(gun.Damage, a.Limit)
	case EffectSpeed:
		speed.Rate = fifth.Raise(speed.Rate, a.Limit)
	case EffectReload:
		gun.Reload = fifth.Lower(gun.Reload, a.Limit)
	}
}
