package bot

import (
	"math"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// strength is fighting power. It adds up: two groups of equal strength are an even match.
type strength int

// rating is what a bot makes of a unit type, from its numbers alone.
type rating struct {
	strength     strength
	ticksPerTile unit.Tick
}

func rate(p *unit.Profile) rating {
	hitsPerTenShots := 10
	switch p.Weapon {
	case unit.DoubleMissile:
		hitsPerTenShots = 6 // missiles scatter, and miss whatever moves
	case unit.QuadMissile:
		hitsPerTenShots = 5
	}
	// By Lanchester's square law, a unit is worth the root of its health times its firepower. Range buys free shots.
	firepower := float64(p.Damage*hitsPerTenShots) / float64(max(p.Reload, 1))
	power := math.Sqrt(float64(p.HitPoints) * firepower * float64(p.Range+10))
	return rating{strength: strength(power) + 1, ticksPerTile: ticksPerTile(rules.SpeedOf(p))}
}

func ticksPerTile(speed rules.Speed) unit.Tick {
	return unit.Tick(terrain.TileSize/speed.Factor)*unit.Second/unit.Tick(speed.Rate) + 2
}

// strengthOf returns what a unit is still worth. A wreck that can fire counts for a third.
func (s *survey) strengthOf(u *world.Unit) strength {
	return s.ratings[u.Type].strength * strength(u.MaxHitPoints+2*u.HitPoints) / strength(3*u.MaxHitPoints)
}

func (s *survey) total(units []*world.Unit) (sum strength) {
	for _, u := range units {
		sum += s.strengthOf(u)
	}
	return sum
}
