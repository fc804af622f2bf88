package world

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
)

func (w *World) refit(m *wire.Refit) error {
	if int(m.Type) >= len(w.Profiles) {
		return inconsistent(fmt.Sprintf("a new profile for type %d, with %d types known", m.Type, len(w.Profiles)))
	}
	profile, err := checked(m.Profile)
	if err != nil {
		return err
	}
	w.Profiles[m.Type] = profile
	for i := range w.Units {
		if u := &w.Units[i]; u.Type == m.Type {
			u.HitPoints = rules.RefitHitPoints(u.HitPoints, u.MaxHitPoints, profile.HitPoints)
			u.MaxHitPoints, u.Gun = profile.HitPoints, rules.GunOf(&profile)
			u.setSpeed(rules.SpeedOf(&profile))
		}
	}
	return nil
}
