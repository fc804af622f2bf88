package rules

import (
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Speed is a unit's own SpeedRate and SpeedFactor. Power-ups make them differ from its profile's.
type Speed struct{ Rate, Factor int }

// SpeedOf returns the speed that a new unit has.
func SpeedOf(profile *unit.Profile) Speed {
	return Speed{Rate: profile.SpeedRate, Factor: profile.SpeedFactor}
}

// Valid reports whether a unit of this speed moves, and stays on the tiles.
func (s Speed) Valid() bool { return s.Rate > 0 && s.Factor > 0 && terrain.TileSize%s.Factor == 0 }
