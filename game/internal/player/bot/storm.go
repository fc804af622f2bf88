package bot

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/unit"
)

// A squad that stops for every enemy never gets past a spawn point, where the beaten come back as fast as they fall.

// headway is how a squad's advance is going.
type headway struct {
	steps      int       // from its foremost unit to the mission, at the last check
	checkAt    unit.Tick // of the next one
	stormUntil unit.Tick
}

// storms reports whether an attack that has bogged down is to drive on for a while, without stopping to fight.
func (b *Bot) storms(s *survey, q *squad, m *mission, members []*world.Unit) bool {
	const (
		patience, stormTime = 20 * unit.Second, 20 * unit.Second
		crawl               = 5 // tiles
	)
	now, h := b.world.Tick, &q.headway
	if m.purpose != capture || !s.pressing && !q.assault || len(members) == 0 {
		return false
	}
	if now >= h.checkAt {
		steps, _ := b.stepsTo(m, b.byTravelTime(members, m)[0].Tile)
		stuck := max(steps-h.steps, h.steps-steps) < crawl && slices.ContainsFunc(members, func(u *world.Unit) bool { return u.TracksUnit })
		if stuck && s.total(members) >= s.need(m) {
			h.stormUntil = now + stormTime
		}
		h.steps, h.checkAt = steps, max(now, h.stormUntil)+patience
	}
	return now < h.stormUntil
}
