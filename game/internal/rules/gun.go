package rules

import (
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Gun is a unit's own weapon figures, in the units of its profile. Power-ups make them differ from it.
type Gun struct{ Damage, Range, Reload int }

// GunOf returns the gun that a new unit has.
func GunOf(profile *unit.Profile) Gun {
	return Gun{Damage: profile.Damage, Range: profile.Range, Reload: profile.Reload}
}

// Reaches reports whether a gun on from can hit to.
func (g Gun) Reaches(from, to terrain.Pixel) bool {
	reach := int64(g.Range) * terrain.TileSize
	return from.DistanceSquared(to) < reach*reach
}
