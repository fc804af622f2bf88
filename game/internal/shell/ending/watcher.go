// Package ending is the screen that follows a round: who won and why, the standings, the course of the round, and the ways on.
package ending

import (
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/unit"
)

// delay lets the player see the deciding moment, and stop clicking, before the result covers the battle.
const delay = 2 * unit.Second

// Watcher follows a game, and lays the result over it when a round has ended.
type Watcher struct {
	// Debrief must be set if the game may be a mission. It is called at the moment that one ends.
	Debrief func(final *world.World) Debriefing

	env    *kit.Env
	world  *world.World
	offers []kit.Action

	timeline   replay.Timeline
	final      *world.World // as the round ended; nil until it has
	shown      node.Node
	debriefing Debriefing
}

// Watch returns a watcher whose result offers some ways on. One without a Do is greyed.
func Watch(env *kit.Env, w *world.World, offers []kit.Action) *Watcher {
	return &Watcher{env: env, world: w, offers: offers}
}

// AfterTick must follow each step of the world.
func (e *Watcher) AfterTick() {
	switch w := e.world; {
	case w.Phase != world.RoundOver && e.Over():
		if e.env.Nodes.Top() == e.shown {
			e.env.Nodes.CloseOverlay()
		}
		e.timeline, e.final, e.shown = replay.Timeline{}, nil, nil
	case w.Phase == world.Playing:
		e.timeline.Observe(w)
	case w.Phase != world.RoundOver:
	case !e.Over():
		e.timeline.Take(w)
		if e.final = w.Clone(); w.Mission.On() {
			e.debriefing = e.Debrief(e.final)
		}
	case w.Tick == e.final.Tick+delay:
		e.Show()
	}
}

// Over reports whether the round has ended.
func (e *Watcher) Over() bool { return e.final != nil }

// Show lays the result over the current screen, if the round has ended.
func (e *Watcher) Show() {
	switch {
	case !e.Over():
		return
	case e.final.Mission.On():
		e.shown = newMissionScreen(e.env, e.final, e.debriefing)
	default:
		e.shown = newScreen(e.env, e.final, e.timeline.Samples, e.offers)
	}
	e.env.Nodes.Overlay(e.shown)
}
