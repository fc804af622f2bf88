package hud

import (
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	idlePatience = 15 * unit.Second // before a factory that builds nothing is news
	warningGap   = unit.Minute      // between two warnings of one matter, when it comes and goes
)

// watch warns the player of states that no event announces. It is made anew for each round.
type watch struct {
	checked   unit.Tick
	lostUnits bool                          // so that new ones are a fresh set, and not the first
	idleSince map[rules.OutpostID]unit.Tick // world.Never once it was told
	unitLimit warning
	threats   map[rules.PlayerID]warning
	rivals    []side
}

func newWatch() watch {
	return watch{checked: world.Never, idleSince: map[rules.OutpostID]unit.Tick{}, threats: map[rules.PlayerID]warning{}}
}

// warning is given once for each spell of a condition.
type warning struct {
	given      bool
	quietUntil unit.Tick
}

func (w *warning) due(holds bool, now unit.Tick) bool {
	if w.given = w.given && holds; !holds || w.given || now < w.quietUntil {
		return false
	}
	w.given, w.quietUntil = true, now+warningGap
	return true
}

func (h *HUD) keepWatch() {
	if w := h.world; w.Phase == world.Playing && h.playing() && w.Tick-h.watch.checked >= unit.Second/2 {
		h.watch.checked = w.Tick
		h.watchFactories()
		h.watchUnitLimit()
		if !w.Mission.On() {
			h.watchRivals()
		}
	}
}

func (h *HUD) watchFactories() {
	w, idleSince := h.world, h.watch.idleSince
	for i := range w.Outposts {
		id, outpost := rules.OutpostID(i), &w.Outposts[i]
		switch since, idle := idleSince[id]; {
		case outpost.Owner != w.Me || outpost.Producing || len(h.buildable()) == 0:
			delete(idleSince, id)
		case !idle:
			idleSince[id] = w.Tick
		case since != world.Never && w.Tick-since >= idlePatience:
			idleSince[id] = world.Never
			h.messages.addAt(outpost.Location.Centre(), fmt.Sprintf("The factory of %s is idle.", outpost.Name), toneAdvice)
		}
	}
}

func (h *HUD) atUnitLimit() bool {
	me := h.me()
	return me != nil && me.Units >= max(h.world.UnitCap(), 1)
}

func (h *HUD) watchUnitLimit() {
	w := h.world
	if !h.watch.unitLimit.due(h.atUnitLimit(), w.Tick) {
		return
	}
	place := h.home()
	if i := slices.IndexFunc(w.Outposts, func(o world.Outpost) bool { return o.Owner == w.Me && o.Producing }); i >= 0 {
		place = w.Outposts[i].Location.Centre()
	}
	h.messages.addAt(place, fmt.Sprintf("Unit limit reached: you cannot have more than %d tanks.", w.UnitCap()), toneAdvice)
}

// home returns where the player's oldest unit is.
func (h *HUD) home() terrain.Pixel {
	w := h.world
	if i := slices.IndexFunc(w.Units, func(u world.Unit) bool { return u.Owner == w.Me }); i >= 0 {
		return w.Units[i].At
	}
	return terrain.Pixel{}
}

func (h *HUD) watchRivals() {
	h.watch.rivals = appendRivals(h.watch.rivals[:0], h.world)
	for i := range h.watch.rivals {
		rival := &h.watch.rivals[i]
		warned := h.watch.threats[rival.leader]
		if warned.due(rival.aboutToWin, h.world.Tick) {
			h.warnOf(rival)
		}
		h.watch.threats[rival.leader] = warned
	}
}

func (h *HUD) warnOf(rival *side) {
	w, name := h.world, rival.name
	if rival.team != rules.NoTeam {
		name = string(appendTeam(nil, rival.team))
	}
	place, reason := battle.Hotspot(w), "in the lead, in the last minute"
	switch threatOf(w, rival) {
	case byOutposts:
		place, reason = h.nearestOutpostOf(rival), fmt.Sprintf("%d of %d outposts", rival.Outposts, w.Rules.OutpostsToWin)
	case byFrags:
		reason = fmt.Sprintf("%d of %d frags", rival.Kills, w.Rules.FragLimit)
	}
	h.messages.addAt(place, fmt.Sprintf("%s is about to win: %s.", name, reason), toneAlarm)
}

// nearestOutpostOf returns the place of the rival's outpost that the player could take soonest.
func (h *HUD) nearestOutpostOf(rival *side) terrain.Pixel {
	w, home := h.world, h.home()
	nearest, found := home, false
	for i := range w.Outposts {
		place := w.Outposts[i].Location.Centre()
		theirs := !w.Alliances.Hostile(rival.leader, w.Outposts[i].Owner)
		if theirs && (!found || home.DistanceSquared(place) < home.DistanceSquared(nearest)) {
			nearest, found = place, true
		}
	}
	return nearest
}
