package route

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/terrain"
)

func TestASurveyInInstalmentsFindsWhatOneSearchDoes(t *testing.T) {
	p := NewPlanner(terrain.NewGround(200, 200, func(t terrain.Tile) terrain.Class {
		if t.X%50 == 25 && t.Y%90 > 10 {
			return terrain.Obstacle
		}
		return terrain.Grass
	}))
	goal, want := terrain.Tile{X: 3, Y: 60}, make(zoneCosts, len(p.zones))
	p.searchZones(want, p.zoneAt[p.node(goal)], noZone) // which is never reached, so the search runs to its end

	var distances *Distances
	for survey := p.StartSurvey(goal); distances == nil; {
		distances, _ = survey.Advance(7)
	}
	assert.Equal(t, want, distances.costs)
}
