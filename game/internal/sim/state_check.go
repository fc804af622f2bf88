package sim

import (
	"fmt"
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// check refuses a state that would lead the rules off the end of a list or of the map. Saved games are passed around.
func (s *Sim) check(state *State) error {
	for _, part := range []struct {
		name  string
		sound bool
	}{
		{"winner", s.isSlotOrNobody(state.round.winner)},
		{"clock", state.now >= 0},
		{"spawn point", within(state.lastSpawn, len(s.spawns.tiles))},
		{"count of units", within(state.inPlay, len(state.tanks)+1) && within(state.inGrid, state.inPlay+1) && state.inPlay <= math.MaxUint16},
		{"player", all(state.players[:], func(p *player) bool { return p.units >= 0 && s.ground.Contains(p.home) })},
		{"unit", all(state.tanks, func(t *savedTank) bool { return s.isSoundTank(t, len(state.tanks)) })},
		{"held tile", all(state.held, func(h *heldTile) bool { return within(h.square, len(s.holders)) })},
		{"route search", all(state.searches, func(at *place) bool { return within(int(*at)-1, len(state.tanks)) })},
		{"projectile", all(state.projectiles, func(p *projectile) bool { return p.Sound() && s.isSlotOrNobody(p.owner) })},
		{"outpost", s.areSoundOutposts(state.outposts)},
		{"power-up", all(state.powerUps.lying, func(p *PowerUp) bool { return s.ground.Contains(p.Tile) })},
		{"event", all(state.untold, s.isSoundEvent)},
	} {
		if !part.sound {
			return fmt.Errorf("its round has an impossible %s", part.name)
		}
	}
	return nil
}

func within(index, length int) bool { return 0 <= index && index < length }

func all[T any](list []T, sound func(*T) bool) bool {
	for i := range list {
		if !sound(&list[i]) {
			return false
		}
	}
	return true
}

func (s *Sim) isSlot(id rules.PlayerID) bool         { return int(id) < s.game.MaxPlayers }
func (s *Sim) isSlotOrNobody(id rules.PlayerID) bool { return id == rules.Nobody || s.isSlot(id) }
func (s *Sim) isType(kind unit.Type) bool            { return int(kind) < len(s.profiles) }

func (s *Sim) isSoundTank(t *savedTank, tanks int) bool {
	isPlace := func(at *place) bool { return within(int(*at), tanks+1) }
	isOrder := func(o *rules.Order) bool { return o.Heading < terrain.Directions && s.ground.Contains(o.Goal) }
	return s.isSlot(t.owner) && s.isType(t.kind) && t.Valid() && t.course < terrain.Directions &&
		!s.ground.Blocked(t.Tile) && s.ground.Contains(t.At.Tile()) && s.ground.Contains(t.behind) &&
		(t.nextSpeed == rules.Speed{} || t.nextSpeed.Valid()) && t.speed.Valid() &&
		within(t.gun.Range, math.MaxUint16+1) &&
		all([]place{t.targetAt, t.aimedAt, t.blockedByAt}, isPlace) && all(t.orders, isOrder) &&
		(!t.travelling || s.planner.CanContinue(&t.trip, t.Tile))
}

func (s *Sim) areSoundOutposts(outposts []outpost) bool {
	inOrder := len(outposts) == 0 || slices.EqualFunc(outposts, s.level.Outposts, func(o outpost, site terrain.Outpost) bool {
		return o.Outpost == site && within(int(o.id), len(outposts))
	})
	return inOrder && all(outposts, func(o *outpost) bool {
		return s.isSlotOrNobody(o.owner) && s.isType(o.kind) && (!o.producing || o.owner != rules.Nobody)
	})
}

func (s *Sim) isSoundEvent(e *savedEvent) bool {
	return all(e.captured, func(c *Captured) bool { return int(c.Outpost) < len(s.level.Outposts) }) &&
		all(e.improved, func(i *Improved) bool { return s.isType(i.Unit.Type) })
}
