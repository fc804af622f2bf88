package bot

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// State is a bot's plans as plain values, for a saved game. The names of its fields are part of the saved format.
type State struct {
	source                 rand.PCG
	credit                 int
	nextPlan, contentUntil unit.Tick
	call                   call
	temperament            Temperament
	brief                  brief
	settled                bool // it has begun to play on its world's level
	squads                 []squad
	evading, shotOrdered   []timer
}

type timer struct {
	unit  unit.ID
	until unit.Tick
}

// State returns the bot's plans. It is good until the next Step.
func (b *Bot) State() State {
	state := State{
		source: b.source, credit: b.credit, nextPlan: b.nextPlan, contentUntil: b.contentUntil, call: b.call, brief: b.brief, temperament: b.temperament,
		settled: b.level != nil, evading: b.evading.list(), shotOrdered: b.shotOrdered.list(),
	}
	for _, q := range b.squads {
		state.squads = append(state.squads, *q)
	}
	return state
}

// Restore gives a new bot, whose client has been restored, its saved plans.
func (b *Bot) Restore(state State) error {
	if state.temperament >= temperaments {
		return errors.New("a bot has an unknown temperament")
	}
	if state.settled && (b.world.Level == nil || !b.world.Level.Ground.Contains(state.call.tile)) {
		return errors.New("a bot's plans are for another map")
	}
	b.source, b.credit, b.nextPlan, b.contentUntil, b.call = state.source, state.credit, state.nextPlan, state.contentUntil, state.call
	b.brief, b.temperament = state.brief, state.temperament
	if state.settled {
		b.level = b.world.Level
	}
	for i := range state.squads {
		b.squads = append(b.squads, &state.squads[i])
	}
	b.evading.insert(state.evading)
	b.shotOrdered.insert(state.shotOrdered)
	return nil
}

func (t timers) list() (list []timer) {
	for _, id := range slices.Sorted(maps.Keys(t)) {
		list = append(list, timer{id, t[id]})
	}
	return list
}

func (t timers) insert(list []timer) {
	for _, entry := range list {
		t[entry.unit] = entry.until
	}
}

// Studies returns how far the atlas has come with its level.
func (a *Atlas) Studies() int { return a.studies }

// CatchUp brings a new atlas as far as another had come.
func (a *Atlas) CatchUp(level *terrain.Level, studies int) {
	for a.studies < studies && (a.level == nil || a.surveyed < len(a.pads)) {
		a.Study(level)
	}
}
