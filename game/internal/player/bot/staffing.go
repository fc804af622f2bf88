package bot

import (
	"cmp"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/unit"
)

// reviewSquads drops the dead, dissolves the squads whose missions are done or hopeless, and lists who is free.
func (b *Bot) reviewSquads(s *survey) {
	employed := map[unit.ID]bool{}
	b.squads = slices.DeleteFunc(b.squads, func(q *squad) bool {
		m, members := s.mission(q.objective), b.members(q)
		if m == nil && !q.main || len(members) == 0 {
			return true
		}
		if !q.main && s.total(members) < m.opposition/2 {
			return true
		}
		if !q.main && m.opposition == 0 && (m.purpose == collect || m.purpose == capture) && !q.assault {
			members = b.byTravelTime(members, m)[:1] // one is enough now
		}
		q.units = ids(members)
		for _, id := range q.units {
			employed[id] = !q.main // the main force lends units to any mission that is better off with them
		}
		return false
	})
	for _, u := range s.own {
		if !employed[u.ID] {
			s.free = append(s.free, u)
		}
	}
}

// byTravelTime returns those of some units that can reach a mission, the soonest there first.
func (b *Bot) byTravelTime(units []*world.Unit, m *mission) []*world.Unit {
	type arrival struct {
		unit *world.Unit
		time unit.Tick
	}
	arrivals := make([]arrival, len(units))
	for i, u := range units {
		arrivals[i] = arrival{u, b.travelTime(u, m)}
	}
	slices.SortStableFunc(arrivals, func(a, b arrival) int { return cmp.Compare(a.time, b.time) })
	sorted := make([]*world.Unit, len(units))
	for i, a := range arrivals {
		sorted[i] = a.unit
	}
	return sorted
}

// offer is a team for a mission.
type offer struct {
	mission *mission
	team    []*world.Unit
	price   int64 // lower is better
}

// makeOffer picks the free units that would be there soonest, until they are strong enough.
func (b *Bot) makeOffer(s *survey, m *mission) (o offer, possible bool) {
	const overhead, closeBy = 10 * unit.Second, 15 * unit.Second
	if s.massing && m.purpose == capture && m.opposition > 0 {
		return offer{}, false
	}
	var power strength
	candidates := b.byTravelTime(s.free, m)
	for i, u := range candidates {
		time := b.travelTime(u, m)
		if time == never || s.compact && time > closeBy || m.purpose == collect && (time > b.skill.longestErrand || m.opposition > 0) {
			break
		}
		if power += s.strengthOf(u); power >= s.need(m) {
			// A large team is dearer, but less so than its size: it also destroys what it meets.
			return offer{m, candidates[:i+1], int64(time+overhead) * int64(i+4) * 100 / int64(m.worth)}, true
		}
	}
	return offer{}, false
}

// formSquads staffs the open missions that give the most for the time, or hands one to a team that is much nearer.
func (b *Bot) formSquads(s *survey) {
	const mostPerPlan = 3
	for range mostPerPlan {
		if !b.canSpend(0) || len(s.free) == 0 {
			return
		}
		var best offer
		for i := range s.missions {
			m := &s.missions[i]
			if o, possible := b.makeOffer(s, m); possible && (best.mission == nil || o.price < best.price) && b.isWanted(s, o) {
				best = o
			}
		}
		if best.mission == nil {
			return
		}
		b.squads = slices.DeleteFunc(b.squads, func(q *squad) bool { return !q.main && q.objective == best.mission.objective })
		formed := &squad{objective: best.mission.objective, units: ids(best.team)}
		b.squads = append(b.squads, formed)
		s.free = slices.DeleteFunc(s.free, func(u *world.Unit) bool { return slices.Contains(best.team, u) })
		b.lead(s, formed)
	}
}

// isWanted reports whether an offer is for a mission that is open, or beats the squad that has it.
func (b *Bot) isWanted(s *survey, o offer) bool {
	others := 0
	for _, q := range b.squads {
		switch {
		case q.main:
		case q.objective == o.mission.objective:
			present := b.byTravelTime(b.members(q), o.mission)[0]
			return 2*b.travelTime(o.team[len(o.team)-1], o.mission)+5*unit.Second < b.travelTime(present, o.mission)
		case !s.mission(q.objective).quiet:
			others++
		}
	}
	return o.mission.quiet || others < b.mostSquads(s)-1
}

func (b *Bot) mainForce() *squad {
	i := slices.IndexFunc(b.squads, func(q *squad) bool { return q.main })
	if i < 0 {
		i, b.squads = len(b.squads), append(b.squads, &squad{main: true})
	}
	return b.squads[i]
}

// reinforce makes the units that no mission took the main force, and points it at the nearest fight.
func (b *Bot) reinforce(s *survey) {
	if s.massing && b.mass(s) {
		return
	}
	main := b.mainForce()
	var best *mission
	var least int64
	for i := range s.missions {
		m := &s.missions[i]
		if price, possible := b.frontPrice(s, main, m); possible && (best == nil || price < least) {
			best, least = m, price
		}
	}
	if best == nil && s.cowed && len(s.free) > 0 {
		b.lieLow(s)
		return
	}
	if best == nil {
		b.squads = slices.DeleteFunc(b.squads, func(q *squad) bool { return q.main })
		return
	}
	main.objective, main.units = best.objective, ids(s.free)
}

// frontPrice returns how bad a goal a mission is for the main force.
func (b *Bot) frontPrice(s *survey, main *squad, m *mission) (price int64, possible bool) {
	if m.purpose == collect || m.quiet || s.cowed && s.need(m) > s.total(s.free) {
		return 0, false
	}
	for _, u := range s.free {
		time := b.travelTime(u, m)
		possible = possible || time != never
		price += int64(time + 20*unit.Second)
	}
	if m.opposition == 0 && slices.ContainsFunc(b.squads, func(q *squad) bool { return !q.main && q.objective == m.objective }) {
		price *= 3 // a scout is on its way already
	}
	if s.need(m) > s.total(s.free) {
		price *= 2
	}
	if m.objective == main.objective {
		price = price * 2 / 3 // or it would dither between two
	}
	return price / int64(m.worth), possible
}
