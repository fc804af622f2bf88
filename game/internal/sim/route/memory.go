package route

import (
	"errors"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

// Memory is the searches whose costs a planner remembers. They spare work, and so decide in which tick a later trip is planned.
type Memory []zoneSearch

type zoneSearch struct{ goal, start zoneID }

// Memory returns what the planner remembers, oldest first.
func (p *Planner) Memory() Memory {
	memory := make(Memory, len(p.kept))
	for i, k := range p.kept {
		memory[i] = k.zoneSearch
	}
	return memory
}

// Recall makes a new planner for the same ground remember what another did.
func (p *Planner) Recall(memory Memory) error {
	if len(memory) > keptGoals || slices.ContainsFunc(memory, func(s zoneSearch) bool { return p.lacks(s.goal) || p.lacks(s.start) }) {
		return errors.New("its routes are for another map")
	}
	for _, search := range memory {
		p.keep(search, make(zoneCosts, len(p.zones)))
	}
	return nil
}

func (p *Planner) lacks(id zoneID) bool { return id == noZone || id < 0 || int(id) >= len(p.zones) }

// CanContinue reports whether a trip from a saved game can be driven on from a tile, and planned further.
func (p *Planner) CanContinue(trip *Trip, from terrain.Tile) bool {
	if !p.ground.Reachable(from, trip.goal) || trip.chained && len(trip.zones) == 0 || slices.ContainsFunc(trip.zones, p.lacks) {
		return false
	}
	for _, step := range slices.Backward(trip.steps) {
		if step >= terrain.Directions {
			return false
		}
		if from = from.Add(step.Offset()); p.ground.Blocked(from) {
			return false
		}
	}
	return true
}
