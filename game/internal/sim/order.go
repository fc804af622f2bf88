package sim

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
)

// task is what a unit is doing.
type task uint8

const (
	idle      task = iota // not even returning fire
	guarding              // stands, and fires at the nearest enemy
	moving                // to its trip's goal, without firing by itself
	advancing             // as moving, but stops to fight what comes in range
	attacking             // chases its target
	driving               // straight on until blocked
)

// Order gives a unit an order. One for somebody else's unit, or for a place off the map, is ignored.
func (s *Sim) Order(from rules.PlayerID, order rules.Order) {
	t := s.byID[order.Unit]
	if t == nil || t.dead || t.owner != from {
		return
	}
	switch order.Command {
	case rules.CommandFire:
		if s.ground.Contains(order.Point.Tile()) {
			t.manual, t.manualPoint = true, order.Point
		}
		return
	case rules.CommandMove, rules.CommandAttackMove:
		if !s.ground.Contains(order.Goal) {
			return
		}
	case rules.CommandAttack:
		if target := s.byID[order.Target]; target == nil || target == t {
			return
		}
	}
	t.pending, t.manual = &order, false
}

// act runs a unit's task while it stands on a tile centre.
func (s *Sim) act(t *tank) {
	if t.pending != nil {
		s.begin(t, t.pending)
		t.pending = nil
	}
	switch t.task {
	case idle:
	case guarding:
		s.makeRoom(t)
	case moving:
		s.travel(t)
	case advancing:
		if t.target == nil || s.sharesTile(t) {
			s.travel(t)
		} else {
			t.blockedBy, t.fighting = nil, true
		}
	case attacking:
		s.chase(t)
	case driving:
		s.driveOn(t)
	}
}

func (s *Sim) begin(t *tank, order *rules.Order) {
	s.guard(t)
	switch order.Command {
	case rules.CommandMove:
		s.moveTo(t, order.Goal)
	case rules.CommandAttackMove:
		s.moveTo(t, order.Goal)
		t.task = advancing
		s.pickTarget(t)
	case rules.CommandAttack:
		if t.target = s.byID[order.Target]; t.target != nil {
			t.task = attacking
		}
	case rules.CommandDrive:
		t.task, t.course = driving, order.Heading
	case rules.CommandHalt:
		t.task = idle
	}
}

// guard ends a unit's task.
func (s *Sim) guard(t *tank) {
	t.task, t.target = guarding, nil
	t.stopTravel()
}

func (s *Sim) moveTo(t *tank, goal terrain.Tile) {
	t.task = moving
	s.startTravel(t, goal)
}

// arrive ends a move. As in NetPanzer, that also cancels a manual shot that was not fired on the way.
func (s *Sim) arrive(t *tank) {
	t.manual = false
	s.guard(t)
}

// makeRoom moves a unit that has come to rest on another's tile to the nearest free one.
func (s *Sim) makeRoom(t *tank) {
	if s.sharesTile(t) && s.isDue(t) {
		if tile, found := s.freeTileNear(t.Tile); found {
			s.moveTo(t, tile)
		}
	}
}

func (s *Sim) chase(t *tank) {
	if t.target == nil {
		s.guard(t)
		return
	}
	if t.gun.Reaches(t.At, t.target.At) && !s.sharesTile(t) {
		t.stopTravel()
		return
	}
	if !t.travelling || t.quarry.Steps(t.target.Tile) > max(t.gun.Range/2, 1) {
		t.quarry = t.target.Tile
		s.startTravel(t, t.quarry)
	}
	if t.Tile != t.trip.Goal() {
		s.followTrip(t)
	} else if t.quarry != t.target.Tile && s.isDue(t) {
		t.stopTravel() // as near as it could get, but the target has moved since
	}
}

func (s *Sim) driveOn(t *tank) {
	if s.isFree(t.Tile.Add(t.course.Offset())) {
		s.step(t, t.course)
	} else {
		s.guard(t)
	}
}
