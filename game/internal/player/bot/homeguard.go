package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// A bot that sends all it has into the race for outposts loses the round to one quick tank that slips past.

// keystones returns the outposts that the bot guards in the opening: its safest ones, and just enough to deny a rival the win.
func (b *Bot) keystones() []int {
	const fewRivals = 2 // more keep each other from winning early
	w, pads := b.world, b.pads()
	if !b.skill.homeGuard || w.Clock >= longWar || !w.Rules.Type.CountsOutposts() || b.rivals() > fewRivals {
		return nil
	}
	safety := func(i int) int {
		nearest := math.MaxInt
		for j := range pads {
			if owner := w.Outposts[j].Owner; owner != rules.Nobody && w.Alliances.Hostile(w.Me, owner) {
				nearest = min(nearest, pads[i].tile.Steps(pads[j].tile))
			}
		}
		return nearest
	}
	var ours []int
	for i := range pads {
		if b.sameSide(w.Me, w.Outposts[i].Owner) {
			ours = append(ours, i)
		}
	}
	slices.SortStableFunc(ours, func(i, j int) int { return cmp.Compare(safety(j), safety(i)) })
	return ours[:min(len(ours), len(pads)-w.Rules.OutpostsToWin+1)]
}

// guardsNeeded returns what one of some keystones has to be ready for: its part of a third of the enemy's army, or most of what is coming.
func (s *survey) guardsNeeded(m *mission, keystones int) strength {
	return max(s.total(s.enemies)/strength(3*keystones), s.enemiesWithin(2*contestRadius, m.tile)*2/3)
}

// postSentries keeps the nearest unit on each keystone's pad, where nobody can capture while it lives. No squad may have it.
func (b *Bot) postSentries(s *survey) {
	for _, m := range s.missions {
		if !m.keystone || len(s.own) == 0 {
			continue
		}
		sentry := slices.MinFunc(s.own, func(u, v *world.Unit) int { return u.Tile.Steps(m.tile) - v.Tile.Steps(m.tile) })
		s.own = slices.DeleteFunc(s.own, func(u *world.Unit) bool { return u == sentry })
		for _, q := range b.squads {
			q.units = slices.DeleteFunc(q.units, func(id unit.ID) bool { return id == sentry.ID })
		}
		goal := client.Waypoint{Tile: sentry.Tile}
		if waypoints := b.client.Waypoints(sentry.ID); len(waypoints) > 0 {
			goal = waypoints[len(waypoints)-1]
		}
		if (goal.Fight || !goal.Tile.Centre().In(b.world.Outposts[m.id].Pad())) && b.spend(0) {
			b.client.Move([]unit.ID{sentry.ID}, m.tile)
		}
	}
}
