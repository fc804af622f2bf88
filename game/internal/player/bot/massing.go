package bot

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
)

// A race for outposts is won by small, quick squads. A long war is not: they die on the way, one by one. A bot then builds
// heavy tanks, gathers them at the outpost nearest to its next prey, and sets out only with an army.

// campRadius is how near to an outpost, in tiles, units count as gathered there.
const campRadius = 20

// mass gathers the free units, and launches them once they are enough. It reports whether it has taken care of them.
func (b *Bot) mass(s *survey) bool {
	camp, prey := b.nextAssault(s)
	if prey == nil {
		return false
	}
	gathered := slices.DeleteFunc(slices.Clone(s.free), func(u *world.Unit) bool { return u.Tile.Steps(camp.tile) > campRadius })
	full := len(s.own) >= b.world.UnitCap()*9/10 && len(gathered) >= max(len(s.free)*2/3, len(s.own)/3, 1)
	if full || len(gathered) > 0 && s.total(gathered) >= b.assaultNeed(s, prey) {
		b.launch(s, prey, gathered)
	}
	if s.mission(camp.objective) == nil {
		s.add(*camp)
	}
	main := b.mainForce()
	main.objective, main.units = camp.objective, ids(s.free)
	return true
}

// assaultNeed allows for the enemies who will come to help, unless taking the outpost ends the round before they can.
func (b *Bot) assaultNeed(s *survey, prey *mission) strength {
	const safeOdds, gamble = 130, 85 // percent
	switch helpers := s.enemiesWithin(musterRadius, prey.tile); {
	case b.shortfall() <= 1:
		return prey.opposition
	case s.cowed:
		return helpers * gamble / 100 // time is on the leader's side
	default:
		return helpers * safeOdds / 100
	}
}

// nextAssault returns the outpost to attack next, and one of the bot's own to gather at.
func (b *Bot) nextAssault(s *survey) (camp, prey *mission) {
	var least int64
	for i, pad := range b.pads() {
		if b.world.Outposts[i].Owner != b.world.Me || pad.blocked {
			continue
		}
		here := &mission{objective: objective{id: i}, purpose: defend, tile: pad.tile, distances: pad.distances, worth: 1}
		gathering := 0 // steps, on average
		for _, u := range s.free {
			steps, _ := b.stepsTo(here, u.Tile)
			gathering += steps
		}
		gathering /= max(len(s.free), 1)
		for j := range s.missions {
			m := &s.missions[j]
			steps, reachable := b.stepsTo(m, pad.tile)
			price := int64(steps+gathering+30) * int64(b.assaultNeed(s, m)+s.total(s.own))
			if m.purpose == capture && m.opposition > 0 && reachable && (prey == nil || price < least) {
				camp, prey, least = here, m, price
			}
		}
	}
	return camp, prey
}

// launch makes a squad of some free units, or adds them to the one that has the mission.
func (b *Bot) launch(s *survey, m *mission, team []*world.Unit) {
	i := slices.IndexFunc(b.squads, func(q *squad) bool { return !q.main && q.objective == m.objective })
	if i < 0 {
		i, b.squads = len(b.squads), append(b.squads, &squad{objective: m.objective})
	}
	b.squads[i].units, b.squads[i].assault = append(b.squads[i].units, ids(team)...), true
	s.free = slices.DeleteFunc(s.free, func(u *world.Unit) bool { return slices.Contains(team, u) })
}
