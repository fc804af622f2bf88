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
	env    *kit.Env
	world  *world.World
	offers []kit.Action

	timeline replay.Timeline
	final    *world.World // as the round ended; nil until it has
	shown    node.Node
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
		e.final = w.Clone()
	case w.Tick == e.final.Tick+delay:
		e.Show()
	}
}

// Over reports whether the round has ended.
func (e *Watcher) Over() bool { return e.final != nil }

// Show lays the result over the current screen, if the round has ended.
func (e *Watcher) Show() {
	if e.Over() {
		e.shown = newScreen(e.env, e.final, e.timeline.Samples, e.offers)
		e.env.Nodes.Overlay(e.shown)
	}
}
