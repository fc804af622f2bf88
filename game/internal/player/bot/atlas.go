package bot

import (
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/terrain"
)

// Atlas knows how far it is to drive to each outpost of the current map: what a person sees at a glance.
// The zero value is ready to use.
type Atlas struct {
	// Planner, if set, lends a planner for a ground, or gives nil. That saves surveying a map a second time.
	Planner func(*terrain.Ground) *route.Planner

	level *terrain.Level
	pads  []pad // by outpost
}

// pad is where an outpost is captured.
type pad struct {
	tile      terrain.Tile
	distances *route.Distances // nil if all of the pad is blocked
}

func (a *Atlas) padsOf(level *terrain.Level) []pad {
	if a.level == level {
		return a.pads
	}
	a.level, a.pads = level, make([]pad, len(level.Outposts))
	planner := a.plannerFor(level.Ground)
	for i, outpost := range level.Outposts {
		tile := outpost.PadCentre()
		for other := range route.TilesIn(outpost.Pad()) {
			if level.Ground.Blocked(tile) {
				tile = other
			}
		}
		if !level.Ground.Blocked(tile) {
			a.pads[i] = pad{tile, planner.DistancesTo(tile)}
		}
	}
	return a.pads
}

func (a *Atlas) plannerFor(ground *terrain.Ground) *route.Planner {
	if a.Planner != nil {
		if lent := a.Planner(ground); lent != nil {
			return lent
		}
	}
	return route.NewPlanner(ground)
}
