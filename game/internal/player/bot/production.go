package bot

import (
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// role is a job in the army. A mix needs some of each.
type role uint8

const (
	scout     role = iota // takes outposts quickly
	line                  // wins fights
	artillery             // breaks up whatever stands still
	roles
)

// merit returns how well a unit type suits a role.
func (r role) merit(p *unit.Profile, rated rating) int64 {
	power, slowness := int64(rated.strength)*1_000_000, int64(rated.ticksPerTile)
	switch r {
	case scout:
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

// hasJustBuilt reports whether little is lost by changing what an outpost builds.
func (b *Bot) hasJustBuilt(o *world.Outpost) bool {
	return rules.BuildPeriod(&b.world.Profiles[o.Type])-b.world.BuildTimeLeft(o) <= b.skill.planInterval
}

// manageProduction keeps each outpost on the role that is furthest below its share.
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
		o := &w.Outposts[i]
		if o.Owner != w.Me || o.Producing && w.MayBuild(o.Type) && !b.hasJustBuilt(o) || !b.canSpend(0) {
			continue
		}
		if o.Producing {
			building[o.Type]--
		}
		kind := b.mostWanted(s, building)
		if building[kind]++; !o.Producing || kind != o.Type {
			b.spend(0)
			b.client.Produce(rules.OutpostID(i), kind, true)
		}
	}
}

// mostWanted returns what one more outpost should build, given how many build each type.
func (b *Bot) mostWanted(s *survey, building []int) unit.Type {
	wanted := scout
	for r := range roles {
		if (2*building[b.bestFor(s, r)]+1)*s.mix[wanted] < (2*building[b.bestFor(s, wanted)]+1)*s.mix[r] {
			wanted = r
		}
	}
	return b.bestFor(s, wanted)
}
