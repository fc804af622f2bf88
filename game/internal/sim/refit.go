package sim

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// ReplaceProfile gives a type another valid profile, and its units that profile's figures. They lose what power-ups gave them.
func (s *Sim) ReplaceProfile(kind unit.Type, profile unit.Profile) {
	for _, t := range s.tanks {
		if t.kind == kind {
			t.hitPoints = rules.RefitHitPoints(t.hitPoints, t.profile.HitPoints, profile.HitPoints)
			t.gun, t.nextSpeed = rules.GunOf(&profile), rules.Speed{}
			t.setSpeed(rules.SpeedOf(&profile))
		}
	}
	s.profiles[kind] = profile
}
