package sim

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// The test types. A dummy never hurts anybody.
const (
	light unit.Type = iota
	heavy
	launcher
	dummy
)

func testProfiles() []unit.Profile {
	return []unit.Profile{
		light:    {HitPoints: 350, Damage: 50, Reload: 35, Range: 15, GuardRange: 12, BuildTime: 30, SpeedRate: 20, SpeedFactor: 4, Weapon: unit.Shell},
		heavy:    {HitPoints: 1300, Damage: 140, Reload: 60, Range: 31, GuardRange: 28, BuildTime: 60, SpeedRate: 16, SpeedFactor: 2, Weapon: unit.Shell},
		launcher: {HitPoints: 120, Damage: 350, Reload: 110, Range: 48, GuardRange: 119, SpeedRate: 16, SpeedFactor: 2, Weapon: unit.DoubleMissile},
		dummy:    {HitPoints: 100, SpeedRate: 20, SpeedFactor: 4},
	}
}

func at(x, y int) terrain.Tile { return terrain.Tile{X: x, Y: y} }

// testLevel is 160 x 100 tiles of grass, with two outposts in the south and whatever walls are given.
func testLevel(wall func(terrain.Tile) bool) *terrain.Level {
	ground := terrain.NewGround(160, 100, func(t terrain.Tile) terrain.Class {
		if wall != nil && wall(t) {
			return terrain.Obstacle
		}
		return terrain.Grass
	})
	return &terrain.Level{
		Name: "Test", Ground: ground, Spawns: []terrain.Tile{at(10, 10), at(150, 10), at(80, 60)},
		Outposts: []terrain.Outpost{{Location: at(20, 80)}, {Location: at(120, 80)}},
	}
}

// rig is a round of three players without power-ups. Each has a dummy far in the south, so that nobody respawns unasked.
type rig struct {
	*Sim
	t     *testing.T
	heard []Event
}

func newRig(t *testing.T, level *terrain.Level) *rig {
	t.Helper()
	r := newEmptyRig(t, level)
	for id := range rules.PlayerID(3) {
		r.Join(id, rules.Seat{})
		r.add(id, dummy, at(70+2*int(id), 99))
	}
	return r
}

func newEmptyRig(t *testing.T, level *terrain.Level) *rig {
	t.Helper()
	game := &settings.Defaults().Game.Setup
	game.PowerUps, game.MaxUnits = false, 800
	s, err := New(Config{Level: level, Profiles: testProfiles(), Game: game, Seed: 1})
	require.NoError(t, err)
	return &rig{Sim: s, t: t}
}

func (r *rig) add(owner rules.PlayerID, kind unit.Type, tile terrain.Tile) *tank {
	return r.create(owner, kind, tile)
}

func (r *rig) run(ticks unit.Tick) {
	for range ticks {
		r.heard = append(r.heard, r.Step()...)
	}
}

// until runs until something holds, and returns how long that took.
func (r *rig) until(limit unit.Tick, holds func() bool) (ticks unit.Tick) {
	r.t.Helper()
	for ; !holds(); ticks++ {
		if ticks == limit {
			require.Failf(r.t, "it never came about", "in %v", limit.Duration())
		}
		r.run(1)
	}
	return ticks
}

func (r *rig) give(t *tank, order rules.Order) {
	order.Unit = t.id
	r.Order(t.owner, order)
}

func (r *rig) move(t *tank, goal terrain.Tile) {
	r.give(t, rules.Order{Command: rules.CommandMove, Goal: goal})
}

func (r *rig) ally(one, other rules.PlayerID) {
	r.Ally(rules.Pact{By: one, With: other})
	r.Ally(rules.Pact{By: other, With: one})
}

func resting(tanks ...*tank) func() bool {
	return func() bool {
		for _, t := range tanks {
			if t.pending != nil || t.task != guarding || !t.Ready() || t.squeezing {
				return false
			}
		}
		return true
	}
}

func dead(t *tank) func() bool { return func() bool { return t.dead } }

// heardOf returns the events of one type so far.
func heardOf[E Event](r *rig) (events []E) {
	for _, event := range r.heard {
		if e, ok := event.(E); ok {
			events = append(events, e)
		}
	}
	return events
}
