package route

import (
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

// Survey finds [Distances] in instalments, for a caller that must not be held up. The planner may be used between them.
type Survey struct {
	distances *Distances
	frontier  frontier
	closed    []bool
}

// StartSurvey begins to survey the ways to a goal, which must be passable.
func (p *Planner) StartSurvey(goal terrain.Tile) *Survey {
	s := &Survey{
		distances: &Distances{planner: p, goal: goal, costs: slices.Repeat(zoneCosts{unreachable}, len(p.zones))},
		closed:    make([]bool, len(p.zones)),
	}
	s.reach(p.zoneAt[p.node(goal)], 0)
	return s
}

func (s *Survey) reach(id zoneID, cost Cost) {
	if cost < s.distances.costs[id] {
		s.distances.costs[id] = cost
		s.frontier.push(int32(id), cost, 0)
	}
}

// Advance examines up to so many zones, and returns how many it did. The distances are nil until the survey is complete.
func (s *Survey) Advance(most int) (distances *Distances, examined int) {
	for len(s.frontier) > 0 {
		if examined >= most {
			return nil, examined
		}
		if id := s.frontier.pop(); !s.closed[id] {
			s.closed[id] = true
			examined++
			for _, l := range s.distances.planner.zones[id].links {
				s.reach(l.to, s.distances.costs[id]+l.cost)
			}
		}
	}
	return s.distances, examined
}
