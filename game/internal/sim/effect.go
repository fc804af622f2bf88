package sim

import (
	"math"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// bestFigures returns the best of each figure among the round's profiles, which is where capped effects end.
func (s *Sim) bestFigures() (gun rules.Gun, speed rules.Speed) {
	gun.Reload = math.MaxInt
	for i := range s.profiles {
		p := &s.profiles[i]
		gun.Damage, gun.Reload = max(gun.Damage, p.Damage), min(gun.Reload, p.Reload)
		speed.Rate, speed.Factor = max(speed.Rate, p.SpeedRate), max(speed.Factor, p.SpeedFactor)
	}
	return gun, speed
}

func (s *Sim) affectUnit(t *tank, effect rules.Effect, traits *rules.Traits) {
	limit, fastest := s.bestFigures()
	if !traits.CappedGuns {
		limit = rules.Gun{Damage: math.MaxInt16} // what the wire can hold
	}
	switch gun := &t.gun; effect {
	case rules.EffectRange:
		gun.Range = traits.Boost.Raise(gun.Range, math.MaxUint16)
	case rules.EffectFirepower:
		gun.Damage = traits.Boost.Raise(gun.Damage, limit.Damage)
	case rules.EffectReload:
		gun.Reload = traits.Boost.Lower(gun.Reload, limit.Reload)
	case rules.EffectSuper:
		*gun = gun.Super(limit.Damage, limit.Reload)
		if !s.game.Withheld.Has(rules.FeatureSpeed) {
			t.setSpeed(rules.Speed{Rate: fastest.Rate, Factor: t.speed.Factor})
		}
		s.setHitPoints(t, t.profile.HitPoints)
	case rules.EffectSpeed:
		t.nextSpeed = fastest
		return
	case rules.EffectRepair:
		s.setHitPoints(t, t.profile.HitPoints)
		return
	case rules.EffectDestruct:
		s.setHitPoints(t, 0)
		return
	}
	s.emit(Improved{Unit: t.seen(), Effect: effect})
}

func (s *Sim) affectArmy(taker *tank, effect rules.Effect) {
	if effect == rules.EffectDestruct {
		s.Disown(rules.Disown{Player: taker.owner, All: true})
		s.DestroyUnits(taker.owner)
		return
	}
	gun, speed := s.bestFigures()
	limits := map[rules.Effect]int{rules.EffectFirepower: gun.Damage, rules.EffectReload: gun.Reload, rules.EffectSpeed: speed.Rate}
	event := ArmyImproved{Taker: taker.id, ArmyBoost: rules.ArmyBoost{Effect: effect, Limit: limits[effect]}}
	for _, t := range s.tanks {
		switch {
		case t.owner != taker.owner || t.dead:
		case effect == rules.EffectRepair:
			s.setHitPoints(t, t.profile.HitPoints)
		default:
			event.Apply(&t.gun, &t.speed)
			t.setSpeed(t.speed)
			event.Army = append(event.Army, t.seen())
		}
	}
	s.emit(event)
}

func (t *tank) setSpeed(speed rules.Speed) {
	t.speed = speed
	t.SetSpeed(speed.Rate, speed.Factor)
}

// changeGear gives a standing unit the speed that it has picked up, or takes back one that a newcomer could not follow.
// NetPanzer 0.9 changes speed in mid-step, which leaves units off the centres of their tiles.
func (s *Sim) changeGear(t *tank) {
	wanted := t.nextSpeed
	t.nextSpeed = rules.Speed{}
	if s.game.Withheld.Has(rules.FeatureSpeed) {
		if wanted = rules.SpeedOf(t.profile); wanted == t.speed {
			return
		}
	}
	if wanted != (rules.Speed{}) {
		t.setSpeed(wanted)
		s.emit(SpeedChanged{Unit: t.id, Speed: wanted})
	}
}
