package rules

import (
	"math"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Gun is a unit's own weapon figures, in the units of its profile. Power-ups make them differ from it.
type Gun struct {
	Damage, Range, Reload int
	Beyond                int64 // what a range that is no whole number of tiles adds to ReachSquared
}

// GunOf returns the gun that a new unit has.
func GunOf(profile *unit.Profile) Gun {
	return Gun{Damage: profile.Damage, Range: profile.Range, Reload: profile.Reload}
}

// Reaches reports whether a gun on from can hit to.
func (g Gun) Reaches(from, to terrain.Pixel) bool { return from.DistanceSquared(to) < g.ReachSquared() }

// ReachSquared returns the square of the range in pixels.
func (g Gun) ReachSquared() int64 {
	reach := int64(g.Range) * terrain.TileSize
	return reach*reach + g.Beyond
}

// WithReach returns the gun with another ReachSquared, up to the longest that a profile can have.
func (g Gun) WithReach(squared int64) Gun {
	squared = min(squared, Gun{Range: math.MaxUint16}.ReachSquared())
	g.Range, g.Beyond = int(math.Sqrt(float64(squared)))/terrain.TileSize, 0
	g.Beyond = squared - g.ReachSquared()
	return g
}

// Super returns the gun of a unit that EffectSuper has given a damage and a reload.
func (g Gun) Super(damage, reload int) Gun {
	return Gun{Damage: damage, Reload: reload}.WithReach(g.ReachSquared() + g.ReachSquared()/2)
}
