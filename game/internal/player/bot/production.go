package bot

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// role is a job in the army. A mix needs some of each.
type role uint8

const (
	raider    role = iota // takes outposts quickly
	line                  // wins fights
	artillery             // breaks up whatever stands still
	roles
)

// share returns how many of ten outposts should build for a role.
func (r role) share() int { return [roles]int{raider: 5, line: 4, artillery: 1}[r] }

// merit returns how well a unit type suits a role.
func (r role) merit(p *unit.Profile, rated rating) int64 {
	power, slowness := int64(rated.strength)*1_000_000, int64(rated.ticksPerTile)
	switch r {
	case raider:
		return power / (slowness * slowness) / int64(p.BuildTime+60)
	case line:
		return power / int64(p.BuildTime+30)
	default:
		return power * int64(p.Range) / 1000 * int64(p.Range) / int64(p.HitPoints)
	}
}

func (b *Bot) bestFor(s *survey, r role) unit.Type {
	profiles, best := b.world.Profiles, s.buildable[0]
	for _, i := range s.buildable {
		if r.merit(&profiles[i], s.ratings[i]) > r.merit(&profiles[best], s.ratings[best]) {
			best = i
		}
	}
	return best
}

// manageProduction starts each idle outpost on the role that is furthest below its share.
func (b *Bot) manageProduction(s *survey) {
	w := b.world
	if len(s.buildable) == 0 {
		return
	}
	building := make([]int, len(w.Profiles))
	for i := range w.Outposts {
		if o := &w.Outposts[i]; o.Owner == w.Me && o.Producing {
			building[o.Type]++
		}
	}
	for i := range w.Outposts {
		if o := &w.Outposts[i]; o.Owner != w.Me || o.Producing && b.mayBuild(o.Type) || !b.spend(0) {
			continue
		}
		wanted := raider
		for r := range roles {
			if (2*building[b.bestFor(s, r)]+1)*wanted.share() < (2*building[b.bestFor(s, wanted)]+1)*r.share() {
				wanted = r
			}
		}
		kind := b.bestFor(s, wanted)
		building[kind]++
		b.client.Produce(rules.OutpostID(i), kind, true)
	}
}
