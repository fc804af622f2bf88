package bot

import (
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/terrain"
)

// zonesPerStudy takes about a millisecond. The usual maps are known before a bot makes its first plan.
const zonesPerStudy = 3000

// Atlas knows how far it is to drive to each outpost of the current map: what a person sees at a glance.
// The zero value is ready to use.
type Atlas struct {
	// Planner, if set, lends a planner for a ground, or gives nil. That saves surveying a map a second time.
	Planner func(*terrain.Ground) *route.Planner

	level    *terrain.Level
	planner  *route.Planner
	pads     []pad         // by outpost
	surveyed int           // how many of the pads
	survey   *route.Survey // of the next one
	studies  int           // calls of Study that had work to do
}

// pad is where an outpost is captured.
type pad struct {
	tile      terrain.Tile
	blocked   bool             // all of it
	distances *route.Distances // nil until it is surveyed
}

// Study surveys a little more of a level. Call it each tick where bots must not hold up a game: they then go by the
// straight line to outposts that it has not come to. Otherwise the first bot to plan surveys them all, which can take seconds.
func (a *Atlas) Study(level *terrain.Level) {
	if a.level != level {
		a.open(level)
	}
	if a.surveyed < len(a.pads) {
		a.studies++
	}
	for left := zonesPerStudy; left > 0 && a.surveyed < len(a.pads); {
		p := &a.pads[a.surveyed]
		if !p.blocked {
			if a.survey == nil {
				a.survey = a.planner.StartSurvey(p.tile)
				left -= zonesPerStudy / 8 // for its memory, however few zones it reaches
			}
			var examined int
			if p.distances, examined = a.survey.Advance(left); p.distances == nil {
				return
			}
			left -= examined
		}
		a.surveyed, a.survey = a.surveyed+1, nil
	}
}

func (a *Atlas) open(level *terrain.Level) {
	*a = Atlas{Planner: a.Planner, level: level, planner: a.plannerFor(level.Ground), pads: make([]pad, len(level.Outposts))}
	for i, outpost := range level.Outposts {
		tile := outpost.PadCentre()
		for other := range route.TilesIn(outpost.Pad()) {
			if level.Ground.Blocked(tile) {
				tile = other
			}
		}
		a.pads[i] = pad{tile: tile, blocked: level.Ground.Blocked(tile)}
	}
}

func (a *Atlas) padsOf(level *terrain.Level) []pad {
	if a.level != level {
		for a.open(level); a.surveyed < len(a.pads); {
			a.Study(level)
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
