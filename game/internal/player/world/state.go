package world

import (
	"math"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
)

// Restore makes w a world from a saved game, which has all but its level. The names of a World's fields, and of all the
// fields that they hold, are part of the saved format.
func (w *World) Restore(saved World) error {
	saved.load, saved.Level, saved.Events = w.load, nil, nil
	if saved.Setup.Map == "" { // it had not come to the map yet
		w.Tick = saved.Tick
		return nil
	}
	var err error
	if saved.Level, err = w.load(saved.Setup.Map); err != nil {
		return err
	}
	if part := saved.unsoundPart(); part != "" {
		return inconsistent("a player's view has an impossible " + part)
	}
	*w = saved
	return nil
}

// unsoundPart names something that no messages could have led to, and that would lead a reader off the end of a list.
func (w *World) unsoundPart() string {
	isSlotOrNobody := func(id rules.PlayerID) bool { return w.known(id) == id }
	switch {
	case len(w.Players) == 0 || len(w.Players) > int(rules.Nobody) || !isSlotOrNobody(w.Me) || !isSlotOrNobody(w.Winner):
		return "slot"
	case w.Rules.Type < 0 || w.Rules.Type > rules.LastGameType || w.Tick < 0:
		return "game"
	case !all(w.Players, func(p *Player) bool {
		return p.Plan.Valid() && p.Color != rules.AnyColor && w.knownStyle(p.Style) == p.Style
	}):
		return "player"
	case !w.hasSoundProfiles():
		return "unit type"
	case !all(w.Units, w.isSoundUnit):
		return "unit"
	case len(w.Outposts) != 0 && len(w.Outposts) != len(w.Level.Outposts), !all(w.Outposts, w.isSoundOutpost):
		return "outpost"
	case !all(w.Shots, func(s *Shot) bool { return s.Sound() && w.Player(s.Owner) != nil }):
		return "projectile"
	case !all(w.PowerUps, func(p *PowerUp) bool { return w.Level.Ground.Contains(p.Tile) }):
		return "power-up"
	case !w.hasSoundMission():
		return "mission"
	}
	return ""
}

func all[T any](list []T, sound func(*T) bool) bool {
	for i := range list {
		if !sound(&list[i]) {
			return false
		}
	}
	return true
}

func (w *World) hasSoundProfiles() bool {
	var blank World
	for _, profile := range w.Profiles {
		if blank.addProfile(profile) != nil {
			return false
		}
	}
	return true
}

func (w *World) isSoundUnit(u *Unit) bool {
	ground := w.Level.Ground
	isStep := func(s *step) bool { return s.heading < terrain.Directions && ground.Contains(s.into.Tile(ground)) }
	return w.Player(u.Owner) != nil && int(u.Type) < len(w.Profiles) && w.knownStyle(u.Style) == u.Style &&
		u.Valid() && u.Speed.Valid() && ground.Contains(u.Tile) && u.MaxHitPoints > 0 && 0 <= u.Gun.Range && u.Gun.Range <= math.MaxUint16 &&
		u.queued <= stepQueue && all(u.steps[:u.queued], isStep)
}

func (w *World) isSoundOutpost(o *Outpost) bool {
	return w.known(o.Owner) == o.Owner && (o.Type == 0 && !o.Producing || int(o.Type) < len(w.Profiles))
}
