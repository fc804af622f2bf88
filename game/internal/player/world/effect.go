package world

import (
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// affectUnit takes in what a power-up has done to one unit.
func (w *World) affectUnit(message wire.Message) {
	change := func(id unit.ID, apply func(*Unit)) {
		if u := w.Unit(id); u != nil {
			apply(u)
		}
	}
	switch m := message.(type) {
	case *wire.SetSpeed:
		change(m.Unit, func(u *Unit) { u.setSpeed(m.Speed) })
	case *wire.SetReload:
		change(m.Unit, func(u *Unit) { u.Gun.Reload = m.Figure })
	case *wire.SetDamage:
		change(m.Unit, func(u *Unit) { u.Gun.Damage = m.Figure })
	case *wire.SuperUnit:
		change(m.Unit, func(u *Unit) {
			u.setSpeed(rules.Speed{Rate: m.Speed.Rate, Factor: u.Speed.Factor})
			u.Gun, u.HitPoints = u.Gun.Super(m.Damage, m.Reload), u.MaxHitPoints
		})
	}
}

// affectArmy takes in what a power-up has done to all units of the one that took it.
func (w *World) affectArmy(message wire.Message) {
	var (
		taker *Unit
		boost rules.ArmyBoost
	)
	switch m := message.(type) {
	case *wire.ArmyDamage:
		taker, boost = w.Unit(m.Unit), rules.ArmyBoost{Effect: rules.EffectFirepower, Limit: m.Figure}
	case *wire.ArmySpeed:
		taker, boost = w.Unit(m.Unit), rules.ArmyBoost{Effect: rules.EffectSpeed, Limit: m.Figure}
	case *wire.ArmyReload:
		taker, boost = w.Unit(m.Unit), rules.ArmyBoost{Effect: rules.EffectReload, Limit: m.Figure}
	case *wire.ArmyRepair:
		taker, boost = w.Unit(m.Unit), rules.ArmyBoost{Effect: rules.EffectRepair}
	}
	for i := range w.Units {
		switch u := &w.Units[i]; {
		case taker == nil || u.Owner != taker.Owner || !u.Alive():
		case boost.Effect == rules.EffectRepair:
			u.HitPoints = u.MaxHitPoints
		default:
			speed := u.Speed
			boost.Apply(&u.Gun, &speed)
			u.setSpeed(speed)
		}
	}
}

// setSpeed passes over a speed that no unit can drive at. Each step names its tile, so the unit still keeps up.
func (u *Unit) setSpeed(speed rules.Speed) {
	if speed.Valid() {
		u.Speed = speed
		u.SetSpeed(speed.Rate, speed.Factor)
	}
}
