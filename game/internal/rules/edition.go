package rules

import "github.com/panzer8/panzer8/game/unit"

// Edition names the release of NetPanzer whose rules are played. Only Traits tells them apart.
type Edition uint8

// The editions.
const (
	Edition08 Edition = iota
	Edition09
)

// EditionNames returns the editions' names, from Edition08 up.
func EditionNames() []string { return []string{"0.8", "0.9"} }

// Features is a set of the things that not every client can follow.
type Features uint8

// The features.
const (
	FeatureRadar     Features = 1 << iota // the radar power-up
	FeatureSpeed                          // units that are faster than their profile
	FeatureQuickEast                      // see unit.Body.QuickEast
)

// Has reports whether f holds a feature.
func (f Features) Has(feature Features) bool { return f&feature != 0 }

// Traits is all in which editions differ.
type Traits struct {
	Kinds                    []PowerUpKind // each entry is as likely, as in the next two
	UnitEffects, ArmyEffects []Effect
	Boost                    Boost // of a UnitEffect
	CappedGuns               bool  // no gun gets better than the best profile's
	QuickEast                bool

	ScoreWarning    int // points above the low score limit at which warnings begin
	ScoreWarningGap unit.Tick
}

// Traits returns the edition's rules, which the caller must not change.
func (e Edition) Traits() *Traits { return &traits[min(e, Edition09)] }

// traits is by Edition. It is never changed.
var traits = [...]Traits{
	// NetPanzer 0.8.7's unit power-up always destroys the unit. These are the effects that its clients can follow.
	Edition08: {
		Kinds:        []PowerUpKind{BonusUnits, BonusUnits, UnitEffect, Radar, Radar},
		UnitEffects:  []Effect{EffectRange, EffectFirepower, EffectReload, EffectDestruct, EffectRepair},
		Boost:        Boost{Part: 4, RoundUp: true},
		ScoreWarning: 5, ScoreWarningGap: 20 * unit.Second,
	},
	Edition09: {
		Kinds: []PowerUpKind{
			UnitEffect, UnitEffect, UnitEffect, UnitEffect, UnitEffect, BonusUnits, BonusUnits, BonusUnits, ArmyEffect, ArmyEffect,
		},
		UnitEffects: []Effect{EffectFirepower, EffectSpeed, EffectReload, EffectDestruct, EffectSuper},
		ArmyEffects: []Effect{EffectFirepower, EffectSpeed, EffectRepair, EffectReload, EffectDestruct},
		Boost:       Boost{Part: 2}, CappedGuns: true, QuickEast: true,
		ScoreWarning: 9, ScoreWarningGap: 28 * unit.Second,
	},
}
