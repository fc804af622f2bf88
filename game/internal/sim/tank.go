package sim

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// tank is a unit as the server knows it.
type tank struct {
	unit.Body
	id      unit.ID
	owner   rules.PlayerID
	kind    unit.Type
	profile *unit.Profile

	hitPoints int
	dead      bool
	removeAt  unit.Tick // once dead
	alertTill unit.Tick // it was hit, and looks farther for enemies until then

	speed     rules.Speed
	nextSpeed rules.Speed // takes over on the next tile centre, unless it is zero

	task    task
	pending *rules.Order // takes over on the next tile centre
	driver
	gunner

	nextInCell *tank
}

// dyingTime is how long a destroyed unit stands before it explodes.
const dyingTime = unit.Second / 2

// create puts a new unit on a tile, on guard. NetPanzer leaves it idle, to be shot without answering.
func (s *Sim) create(owner rules.PlayerID, kind unit.Type, tile terrain.Tile) *tank {
	for s.byID[s.nextID] != nil {
		s.nextID++
	}
	profile := &s.profiles[kind]
	t := &tank{
		Body: unit.NewBody(tile, profile), id: s.nextID, owner: owner, kind: kind, profile: profile,
		hitPoints: profile.HitPoints, speed: rules.SpeedOf(profile), task: guarding, driver: driver{behind: tile},
		gunner: gunner{gun: rules.GunOf(profile), firedAt: s.now},
	}
	s.nextID++
	s.byID[t.id] = t
	s.tanks = append(s.tanks, t)
	s.players[owner].units++
	s.claim(t, tile)
	return t
}

func (s *Sim) stepTanks() {
	anyRemoved, quickEast := false, s.quickEast()
	for _, t := range s.tanks { // units that a power-up adds meanwhile start in the next tick
		t.QuickEast = quickEast
		beat := t.Advance()
		if t.dead {
			anyRemoved = s.removeIfDue(t) || anyRemoved
			continue
		}
		if t.behind != t.Tile {
			s.followStep(t)
		}
		if t.dead {
			continue
		}
		s.watch(t)
		if beat {
			s.workGun(t)
		}
		if t.Ready() {
			s.changeGear(t)
			s.act(t)
		}
	}
	if anyRemoved {
		s.tanks = slices.DeleteFunc(s.tanks, func(t *tank) bool { return s.byID[t.id] != t })
	}
}

func (s *Sim) quickEast() bool {
	return !s.game.Withheld.Has(rules.FeatureQuickEast) && s.game.Edition.Traits().QuickEast
}

// kill takes a unit out of the fight. It finishes its step, and is removed a little later.
func (s *Sim) kill(t *tank) {
	t.dead, t.removeAt = true, s.now+dyingTime
	s.release(t, t.behind)
	s.release(t, t.Tile)
}

func (s *Sim) removeIfDue(t *tank) (removed bool) {
	if t.Moving() {
		t.removeAt = s.now + dyingTime
	}
	if s.now < t.removeAt {
		return false
	}
	s.emit(Exploded{Unit: t.id})
	s.byID[t.id] = nil
	s.players[t.owner].units--
	return true
}

func (s *Sim) setHitPoints(t *tank, hitPoints int) {
	t.hitPoints = hitPoints
	s.emit(HealthChanged{Unit: t.id, HitPoints: hitPoints})
	if hitPoints <= 0 {
		s.kill(t)
	}
}

// DestroyUnits makes all of a player's units destroy themselves, which counts for nobody.
func (s *Sim) DestroyUnits(id rules.PlayerID) {
	for _, t := range s.tanks {
		if t.owner == id && !t.dead {
			s.setHitPoints(t, 0)
		}
	}
}
