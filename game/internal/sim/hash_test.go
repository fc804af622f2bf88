package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/unit"
)

// skirmish is a round in which one unit is on a long way and two fight.
func skirmish(t *testing.T) (r *rig, traveller, fighter *tank) {
	t.Helper()
	r = newRig(t, testLevel(nil))
	traveller, fighter = r.add(0, light, at(5, 5)), r.add(0, heavy, at(100, 50))
	r.add(1, heavy, at(110, 50))
	r.move(traveller, at(155, 60))
	r.run(7 * unit.Second)
	return r, traveller, fighter
}

func TestTheHashCoversWhatClientsCannotSee(t *testing.T) {
	untouched, _, _ := skirmish(t)
	twin, _, _ := skirmish(t)
	assert.Equal(t, untouched.Hash(), twin.Hash())

	for name, change := range map[string]func(r *rig, traveller, fighter *tank){
		"the random source":    func(r *rig, _, _ *tank) { r.random.Uint64() },
		"the setup":            func(r *rig, _, _ *tank) { r.game.BaseLimit++ },
		"a one-sided offer":    func(r *rig, _, _ *tank) { r.alliances.Apply(rules.Pact{By: 0, With: 1}) },
		"the next spawn point": func(r *rig, _, _ *tank) { r.spawns.last++ },
		"the next unit's id":   func(r *rig, _, _ *tank) { r.nextID++ },
		"the next power-ups":   func(r *rig, _, _ *tank) { r.powerUps.restockAt++ },
		"a factory's clock":    func(r *rig, _, _ *tank) { r.outposts[1].dueAt++ },
		"an untold event":      func(r *rig, _, _ *tank) { r.emit(Exploded{}) },
		"a held tile":          func(r *rig, _, fighter *tank) { r.claim(fighter, at(1, 1)) },
		"the planner's queue":  func(r *rig, traveller, _ *tank) { r.searches = append(r.searches, traveller) },
		"the planner's memory": func(r *rig, _, _ *tank) { r.planner = route.NewPlanner(r.ground) },
		"a route":              func(_ *rig, traveller, _ *tank) { traveller.trip.Advance() },
		"a jam":                func(_ *rig, traveller, fighter *tank) { traveller.blockedBy = fighter },
		"a pending order":      func(r *rig, traveller, _ *tank) { r.move(traveller, at(1, 1)) },
		"a target":             func(_ *rig, traveller, fighter *tank) { fighter.target = traveller },
		"an alert":             func(_ *rig, _, fighter *tank) { fighter.alertTill++ },
	} {
		r, traveller, fighter := skirmish(t)
		change(r, traveller, fighter)
		assert.NotEqual(t, untouched.Hash(), r.Hash(), name)
	}
}
