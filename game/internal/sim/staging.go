package sim

import (
	"cmp"
	"iter"
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// What a mission's script may do, beyond a player's orders. Calls for a unit that is dead or gone do nothing.

// staging is how a mission departs from the usual rules.
type staging struct {
	on         bool
	respawning playerSet
}

// Stage makes the round a mission: only End ends it, and nobody gets units unasked.
func (s *Sim) Stage() { s.staging.on = true }

// SetRespawn says whether a player of a mission who has no units gets a fresh set.
func (s *Sim) SetRespawn(id rules.PlayerID, on bool) {
	if s.staging.respawning &^= only(id); on {
		s.staging.respawning |= only(id)
	}
}

func (s *Sim) living(id unit.ID) *tank {
	if t := s.byID[id]; t != nil && !t.dead {
		return t
	}
	return nil
}

// Whereabouts is what a script asks of a unit most often.
type Whereabouts struct {
	ID        unit.ID
	Owner     rules.PlayerID
	Type      unit.Type
	Tile      terrain.Tile // under its centre
	HitPoints int
	Gun       rules.Gun
	Busy      bool // with an order
	JustHit   bool // in the last Step
}

func (s *Sim) whereabouts(t *tank) Whereabouts {
	return Whereabouts{
		ID: t.id, Owner: t.owner, Type: t.kind, Tile: t.At.Tile(), HitPoints: t.hitPoints, Gun: t.gun,
		Busy: t.pending != nil || t.task > guarding, JustHit: t.alertTill == s.now+alertTime,
	}
}

// Find returns a unit, which may be dying.
func (s *Sim) Find(id unit.ID) (u Whereabouts, found bool) {
	if t := s.byID[id]; t != nil {
		return s.whereabouts(t), true
	}
	return u, false
}

// Living yields the units that still fight, oldest first.
func (s *Sim) Living() iter.Seq[Whereabouts] {
	return func(yield func(Whereabouts) bool) {
		for _, t := range s.tanks {
			if !t.dead && !yield(s.whereabouts(t)) {
				return
			}
		}
	}
}

// Hostile reports whether two players' guards fire at each other.
func (s *Sim) Hostile(one, other rules.PlayerID) bool { return s.alliances.Hostile(one, other) }

// Deploy gives a player units in formation round a tile, as far as its cap and the ground allow.
func (s *Sim) Deploy(owner rules.PlayerID, types []unit.Type, centre terrain.Tile) (made []unit.ID) {
	if s.playing(owner) == nil {
		return nil
	}
	if s.ground.Blocked(centre) {
		centre = s.ground.NearestReachable(s.spawns.tiles[0], centre)
	}
	count := s.spawnGroup(owner, types, centre)
	for _, t := range s.tanks[len(s.tanks)-count:] {
		made = append(made, t.id)
	}
	return made
}

// Command gives some units an order, whoever owns them. With a goal, each gets a place of its own there.
func (s *Sim) Command(group []unit.ID, order rules.Order) {
	group = slices.DeleteFunc(slices.Clone(group), func(id unit.ID) bool { return s.living(id) == nil })
	var places []terrain.Tile
	if len(group) > 0 && (order.Command == rules.CommandMove || order.Command == rules.CommandAttackMove) {
		places = s.placesFor(group, s.ground.NearestReachable(s.byID[group[0]].Tile, order.Goal))
	}
	for i, id := range group {
		if order.Unit = id; i < len(places) {
			order.Goal = places[i]
		}
		s.Order(s.byID[id].owner, order)
	}
}

// placesFor is freePlaces for a group, which may keep the tiles that it holds.
func (s *Sim) placesFor(group []unit.ID, centre terrain.Tile) (places []terrain.Tile) {
	for tile := range route.Spread(s.ground, centre) {
		if len(places) == len(group) {
			break
		}
		if holder := s.holderOf(tile); holder == nil || slices.Contains(group, holder.id) {
			places = append(places, tile)
		}
	}
	return places
}

// Remove takes a unit off the map, with no explosion and no death.
func (s *Sim) Remove(id unit.ID) {
	if t := s.living(id); t != nil {
		t.hitPoints = 0
		s.kill(t)
		s.emit(Removed{id})
	}
}

// SetHealth gives a unit hit points, up to those of its type. Without any it dies, which counts for nobody.
func (s *Sim) SetHealth(id unit.ID, hitPoints int) {
	if t := s.living(id); t != nil {
		s.setHitPoints(t, min(max(hitPoints, 0), t.profile.HitPoints))
	}
}

// Refit changes a unit's gun or speed.
func (s *Sim) Refit(id unit.ID, change func(*rules.Gun, *rules.Speed)) {
	if t := s.living(id); t != nil {
		speed := t.speed
		if change(&t.gun, &speed); speed != t.speed {
			t.nextSpeed = speed
		}
		s.emit(Improved{Unit: t.seen(), Effect: rules.EffectRange})
	}
}

// Transfer gives a unit to another player, whatever that one's cap. Clients hear of it as a new unit with the same id.
func (s *Sim) Transfer(id unit.ID, to rules.PlayerID) (done bool) {
	t := s.living(id)
	if t == nil || s.playing(to) == nil || t.owner == to {
		return false
	}
	s.players[t.owner].units--
	s.players[to].units++
	t.owner, t.pending, t.manual, t.announced = to, nil, false, aim{}
	t.nextSpeed = cmp.Or(t.nextSpeed, t.speed) // so that it is told again
	s.guard(t)
	s.spareFriends()
	s.emit(Removed{id})
	s.emit(Deployed{[]Unit{t.seen()}})
	s.emit(Improved{Unit: t.seen(), Effect: rules.EffectRange})
	return true
}

// SetTeam moves a player to another team.
func (s *Sim) SetTeam(id rules.PlayerID, team rules.Team) {
	if p := s.playing(id); p != nil {
		p.seat.Team = team
		s.alliances.Forget(id)
		s.joinTeam(id)
		s.updateFriends()
		s.spareFriends()
	}
}

// spareFriends drops each target that is no enemy.
func (s *Sim) spareFriends() {
	for _, t := range s.tanks {
		if t.target != nil && s.players[t.owner].friends.has(t.target.owner) {
			t.target = nil
		}
	}
}

// OwnerOf returns who owns one of the outposts in play.
func (s *Sim) OwnerOf(id rules.OutpostID) rules.PlayerID { return s.outposts[id].owner }

// Building returns what one of the outposts in play builds, if anything.
func (s *Sim) Building(id rules.OutpostID) (kind unit.Type, on bool) {
	return s.outposts[id].kind, s.outposts[id].producing
}

// Grant gives one of the outposts in play to a player, or to Nobody.
func (s *Sim) Grant(id rules.OutpostID, to rules.PlayerID) {
	if o := &s.outposts[id]; o.owner != to && (to == rules.Nobody || s.playing(to) != nil) {
		s.handOver(o, to)
	}
}

// StopBuilding stops those of a player's outposts that build one of some types.
func (s *Sim) StopBuilding(owner rules.PlayerID, types rules.TypeSet) {
	for i := range s.outposts {
		if o := &s.outposts[i]; o.owner == owner && o.producing && types.Has(o.kind) {
			s.SetProduction(owner, rules.Production{Outpost: o.id, Type: o.kind})
		}
	}
}

// OutpostCount returns how many outposts are in play: all of the map's, or none.
func (s *Sim) OutpostCount() int { return len(s.outposts) }
