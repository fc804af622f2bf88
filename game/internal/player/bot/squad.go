package bot

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	// musterRadius is how far from a defended place, in tiles, the first of a squad wait for the rest: beyond most guns.
	musterRadius  = contestRadius + 22
	longestMuster = 90 * unit.Second
)

// squad is a group of units with a mission.
type squad struct {
	objective
	units       []unit.ID
	main        bool         // it is whoever is left over
	refuge      terrain.Tile // where it lies low, if that is its objective
	assault     bool         // it has gathered already
	headway     headway
	musterSince unit.Tick // when its first units began to wait, or 0
}

// members returns those of a squad that are still alive.
func (b *Bot) members(q *squad) []*world.Unit {
	var alive []*world.Unit
	for _, id := range q.units {
		if u := b.world.Unit(id); u != nil && b.commands(u) {
			alive = append(alive, u)
		}
	}
	return alive
}

// lead gives a squad the orders that it lacks.
func (b *Bot) lead(s *survey, q *squad) {
	m := s.mission(q.objective)
	members := slices.DeleteFunc(b.members(q), func(u *world.Unit) bool { return b.evading[u.ID] != 0 })
	waiting := b.vanguard(s, q, m, members)
	storming := len(waiting) == 0 && b.storms(s, q, m, members)
	var toStop, toSend []*world.Unit
	for _, u := range members {
		if slices.Contains(waiting, u) {
			if len(b.client.Waypoints(u.ID)) > 0 {
				toStop = append(toStop, u)
			}
		} else if b.needsOrder(u, m, len(members), storming) {
			toSend = append(toSend, u)
		}
	}
	if len(toStop) > 0 && b.spend(0) {
		b.client.Stop(ids(toStop))
	}
	if len(toSend) == 0 && m.purpose != withdraw && !m.keystone {
		toSend = b.lastStep(m, members)
	}
	if b.skill.tactics && !storming {
		toSend = b.sendWing(m, toSend)
	}
	switch {
	case len(toSend) == 0 || !b.spend(0):
	case m.opposition == 0 && len(members) == 1, m.purpose == withdraw, storming:
		b.client.Move(ids(toSend), m.tile) // a unit that keeps moving is hard to hit
	default:
		b.client.AttackMove(ids(toSend), m.tile)
	}
}

// vanguard returns the units that should wait before a defended place, so that the squad attacks as one.
func (b *Bot) vanguard(s *survey, q *squad, m *mission, members []*world.Unit) []*world.Unit {
	var near, waiting []*world.Unit
	for _, u := range members {
		if steps := u.Tile.Steps(m.tile); steps <= musterRadius+8 {
			near = append(near, u)
			if steps <= musterRadius && steps > contestRadius {
				waiting = append(waiting, u)
			}
		}
	}
	if len(near) == 0 || m.purpose == defend || m.urgent || q.assault || s.total(near) >= s.need(m) {
		q.musterSince = 0
		return nil
	}
	if q.musterSince == 0 {
		q.musterSince = b.world.Tick
	}
	if b.world.Tick-q.musterSince > longestMuster && !b.canWait(s) {
		return nil
	}
	return waiting
}

// needsOrder reports whether a unit is neither at its mission nor on the way as it should be.
func (b *Bot) needsOrder(u *world.Unit, m *mission, squadSize int, storming bool) bool {
	reach := 0 // of a formation of that size
	for (reach+1)*(reach+1) < squadSize {
		reach += 2
	}
	if squadSize > 1 || m.opposition > 0 {
		reach += 6
	}
	waypoints := b.client.Waypoints(u.ID)
	if len(waypoints) == 0 {
		return u.Tile.Steps(m.tile) > reach
	}
	wrongGait := m.opposition > 0 && m.purpose != withdraw && !waypoints[0].Fight
	if storming {
		wrongGait = waypoints[0].Fight
	}
	return waypoints[len(waypoints)-1].Tile.Steps(m.tile) > reach+4 || wrongGait
}

// lastStep returns the unit that should drive onto the very tile of a mission, if the squad is there and none does.
func (b *Bot) lastStep(m *mission, members []*world.Unit) []*world.Unit {
	var resting []*world.Unit
	for _, u := range members {
		waypoints := b.client.Waypoints(u.ID)
		if u.Tile == m.tile || len(waypoints) > 0 && waypoints[0].Tile == m.tile {
			return nil
		}
		if len(waypoints) == 0 && !u.TracksUnit && u.Tile.Steps(m.tile) <= contestRadius {
			resting = append(resting, u)
		}
	}
	return b.byTravelTime(resting, m)[:min(len(resting), 1)]
}
