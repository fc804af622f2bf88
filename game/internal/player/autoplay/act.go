package autoplay

import (
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// act gives a step's orders, and reports them as the controls would.
func (p *Pilot) act(step *mission.Step) {
	units := p.choose(step)
	p.progress.units, p.progress.acted = units, p.world.Clock
	if step.Group != "" {
		p.name(step.Group, units)
	}
	if deed, ordered := p.order(step, units); ordered {
		if p.client.Report(rules.DeedSelect); len(units) > 1 {
			p.client.Report(rules.DeedSelectMany)
		}
		p.client.Report(deed)
	}
	if step.Build != "" || step.Rally != nil {
		p.manageOutposts(step)
	}
	if step.Do != "" {
		if deed := slices.Index(rules.DeedNames(), step.Do); deed >= 0 {
			p.client.Report(rules.Deed(deed))
		} else {
			p.fail("%.40q is no deed; they are: %s", step.Do, strings.Join(rules.DeedNames(), ", "))
		}
	}
}

func (p *Pilot) name(name string, units []unit.ID) {
	if p.groupNamed(name) == nil {
		p.progress.groups = append(p.progress.groups, group{name: name})
	}
	p.groupNamed(name).units = units
	for _, id := range units {
		if p.bot != nil {
			p.bot.Reserve(id, true)
		}
	}
}

func (p *Pilot) order(step *mission.Step, units []unit.ID) (deed rules.Deed, ordered bool) {
	goal, fight := step.Move, step.AttackMove != nil
	if fight {
		goal = step.AttackMove
	}
	switch {
	case len(units) == 0:
	case goal != nil:
		if place, found := p.find(goal); found {
			return p.send(units, client.Waypoint{Tile: place.Tile, Fight: fight}, step.Queue), true
		}
	case step.Attack != "":
		if target := p.nearestEnemy(p.world.Unit(units[0]), step.Attack); target != nil {
			p.client.Attack(units, target.ID)
			return rules.DeedAttack, true
		}
	case step.Fire != nil:
		if place, found := p.find(step.Fire); found {
			p.client.Fire(units, place.Tile.Centre())
			return rules.DeedFire, true
		}
	case step.Stop:
		p.client.Stop(units)
		return rules.DeedStop, true
	}
	return 0, false
}

func (p *Pilot) send(units []unit.ID, goal client.Waypoint, queue bool) rules.Deed {
	switch {
	case queue:
		p.client.Queue(units, goal)
		return rules.DeedWaypoint
	case goal.Fight:
		p.client.AttackMove(units, goal.Tile)
		return rules.DeedAttackMove
	}
	p.client.Move(units, goal.Tile)
	return rules.DeedMove
}

func (p *Pilot) manageOutposts(step *mission.Step) {
	for i := range p.world.Outposts {
		o, id := &p.world.Outposts[i], rules.OutpostID(i)
		if step.At != "" && o != p.outpost(step.At) || o.Owner != p.world.Me {
			continue
		}
		p.client.Report(rules.DeedOpenOutpost)
		if step.Build != "" {
			if kind := p.typeNamed(step.Build); !o.Producing || o.Type != kind {
				p.client.Produce(id, kind, true)
			}
			p.client.Report(rules.DeedBuild)
		}
		if step.Rally != nil {
			if place, found := p.find(step.Rally); found {
				p.client.Rally(id, place.Tile)
				p.client.Report(rules.DeedRally)
			}
		}
	}
}

// choose returns the living units that a step is about.
func (p *Pilot) choose(step *mission.Step) []unit.ID {
	own := p.unitsWhere(func(u *world.Unit) bool { return u.Owner == p.world.Me })
	if step.Near != nil {
		place, found := p.find(step.Near)
		own = slices.DeleteFunc(own, func(u *world.Unit) bool { return !found || !covers(place, u) })
	}
	grouped := func(u *world.Unit) bool {
		return slices.ContainsFunc(p.progress.groups, func(g group) bool { return slices.Contains(g.units, u.ID) })
	}
	switch named := p.groupNamed(step.Units); {
	case step.Units == "":
	case named != nil:
		own = slices.DeleteFunc(own, func(u *world.Unit) bool { return !slices.Contains(named.units, u.ID) })
	case step.Units == "rest":
		own = slices.DeleteFunc(own, grouped)
	case step.Group != "":
		own, _ = p.pick(slices.DeleteFunc(own, grouped), step.Units)
	default:
		own, _ = p.pick(own, step.Units)
	}
	ids := make([]unit.ID, len(own))
	for i, u := range own {
		ids[i] = u.ID
	}
	return ids
}

// pick takes the units of a list such as "3 Titan, Manta" from a stock, and reports whether that had enough.
func (p *Pilot) pick(stock []*world.Unit, list string) (picked []*world.Unit, enough bool) {
	wanted, _ := mission.ParseUnits(list) // the header has checked it
	enough = true
	for _, item := range wanted {
		before := len(picked)
		for _, u := range stock {
			if len(picked)-before != item.Count && (item.Type == "" || u.Type == p.typeNamed(item.Type)) && !slices.Contains(picked, u) {
				picked = append(picked, u)
			}
		}
		enough = enough && len(picked)-before >= max(item.Count, 1)
	}
	return picked, enough
}
