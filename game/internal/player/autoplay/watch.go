package autoplay

import (
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// isOver reports whether all that a step waits for has come about, or its limit has passed.
func (p *Pilot) isOver(step *mission.Step) bool {
	w := p.world
	spent := w.Clock - p.progress.since
	if step.Limit > 0 && spent >= step.Limit {
		return true
	}
	hasTask := func(text string, done bool) bool {
		return text == "" || slices.ContainsFunc(w.Mission.Tasks, func(t rules.Task) bool {
			return mentions(t.Text, text) && (!done || t.State == rules.TaskDone)
		})
	}
	return spent >= step.Wait && hasTask(step.Shown, false) && hasTask(step.Done, true) &&
		(step.Message == "" || slices.ContainsFunc(w.Mission.Lines, func(l rules.Line) bool { return mentions(l.Text, step.Message) })) &&
		(!step.Arrive || p.haveArrived()) &&
		(step.Own == "" || p.owns(step.Own)) &&
		(step.Have == "" || p.has(step.Have)) &&
		(step.Clear == nil || p.isClear(step.Clear))
}

func mentions(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(part))
}

func (p *Pilot) haveArrived() bool {
	return !slices.ContainsFunc(p.progress.units, func(id unit.ID) bool {
		u := p.world.Unit(id)
		return u != nil && u.Alive() && (len(p.client.Waypoints(id)) > 0 || !u.Resting())
	})
}

func (p *Pilot) owns(name string) bool {
	o := p.outpost(name)
	return o != nil && o.Owner == p.world.Me
}

func (p *Pilot) has(list string) bool {
	_, enough := p.pick(p.unitsWhere(func(u *world.Unit) bool { return u.Owner == p.world.Me }), list)
	return enough
}

func (p *Pilot) isClear(where *mission.Place) bool {
	place, found := p.find(where)
	return !found || len(p.unitsWhere(func(u *world.Unit) bool { return p.isEnemy(u) && covers(place, u) })) == 0
}

func (p *Pilot) isEnemy(u *world.Unit) bool { return p.world.Alliances.Hostile(p.world.Me, u.Owner) }

func covers(place mission.Place, u *world.Unit) bool {
	away := u.Tile.Sub(place.Tile)
	return away.X*away.X+away.Y*away.Y <= place.Radius*place.Radius
}

func (p *Pilot) unitsWhere(wanted func(*world.Unit) bool) (units []*world.Unit) {
	for i := range p.world.Units {
		if u := &p.world.Units[i]; u.Alive() && wanted(u) {
			units = append(units, u)
		}
	}
	return units
}

// nearestEnemy returns the nearest of a type, or of any for "enemy", or nil.
func (p *Pilot) nearestEnemy(from *world.Unit, kind string) (nearest *world.Unit) {
	for _, u := range p.unitsWhere(func(u *world.Unit) bool { return p.isEnemy(u) && (kind == "enemy" || u.Type == p.typeNamed(kind)) }) {
		if nearest == nil || from.At.DistanceSquared(u.At) < from.At.DistanceSquared(nearest.At) {
			nearest = u
		}
	}
	return nearest
}

func (p *Pilot) typeNamed(name string) unit.Type {
	i := slices.IndexFunc(p.world.Profiles, func(profile unit.Profile) bool { return strings.EqualFold(profile.Name, name) })
	if i < 0 {
		p.fail("%.40q is no type of unit, and no group", name)
	}
	return unit.Type(max(i, 0))
}

func (p *Pilot) outpostNamed(name string) *world.Outpost {
	if i := slices.IndexFunc(p.world.Outposts, func(o world.Outpost) bool { return strings.EqualFold(o.Name, name) }); i >= 0 {
		return &p.world.Outposts[i]
	}
	return nil
}

func (p *Pilot) outpost(name string) *world.Outpost {
	o := p.outpostNamed(name)
	if o == nil {
		p.fail("the map has no outpost %.40q", name)
	}
	return o
}

// find looks for a place that the header lacks: an outpost's pad, a marker by its label, or "enemy" for the nearest one.
func (p *Pilot) find(where *mission.Place) (place mission.Place, found bool) {
	w := p.world
	at := func(tile terrain.Tile) (mission.Place, bool) {
		return mission.Place{Tile: tile, Radius: where.Radius}, true
	}
	if where.Name == "" {
		return *where, true
	}
	if o := p.outpostNamed(where.Name); o != nil {
		return at(o.PadCentre())
	}
	for i := range w.Mission.Markers {
		if spot, marked := w.MarkedPlace(&w.Mission.Markers[i]); marked && strings.EqualFold(w.Mission.Markers[i].Label, where.Name) {
			return at(spot.Tile())
		}
	}
	own := p.unitsWhere(func(u *world.Unit) bool { return u.Owner == w.Me && slices.Contains(p.progress.units, u.ID) })
	if where.Name == "enemy" && len(own) > 0 {
		if enemy := p.nearestEnemy(own[0], "enemy"); enemy != nil {
			return at(enemy.Tile)
		}
	}
	return place, false
}
