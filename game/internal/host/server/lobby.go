package server

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// A lobby is a round whose rules stand still. Players join it as any other, so NetPanzer's clients can wait and chat in it
// too: they see the map without units. Play begins with a change of map, which puts all the host's choices in force.

var errNoLobby = errors.New("the game has begun")

// InLobby reports whether the game waits for Start.
func (s *Server) InLobby() bool { return s.round.stage == gathering }

// ProposeMap tells those in the lobby which map Start will load.
func (s *Server) ProposeMap(name string) error {
	if !s.InLobby() {
		return errNoLobby
	}
	if name == s.proposedMap {
		return nil
	}
	if err := cmp.Or(s.mayChangeMap(), s.checkMaps(name)); err != nil {
		return err
	}
	s.proposedMap = name
	s.broadcast(&wire.Lobby{Map: name})
	return nil
}

// Start ends the lobby, once the proposed map has proved playable. The caller hears how that went.
func (s *Server) Start(caller console.Caller) error {
	if !s.InLobby() {
		return errNoLobby
	}
	return s.changeLevel(caller, s.proposedMap, 0)
}

// Retry plays a mission that has ended again, with those who are still there.
func (s *Server) Retry(caller console.Caller) error {
	return s.changeLevel(caller, s.round.level.Name, 0)
}

// PlanSlot changes a slot in the lobby. Whoever no longer belongs in it leaves.
func (s *Server) PlanSlot(id rules.PlayerID, plan rules.Slot) error {
	occupant := s.player(id)
	switch {
	case !s.InLobby():
		return errNoLobby
	case int(id) >= len(s.slots) || !plan.Valid():
		return fmt.Errorf("slot %d cannot be planned so", id)
	case s.isSide(id), s.onMission() && plan.Team != s.slots[id].plan.Team:
		return errors.New("the mission has set the sides")
	case occupant != nil && occupant.role == host && plan.Use != rules.SlotOpen:
		return errors.New("that is the host's own slot")
	}
	if old := s.slots[id].plan; plan.Use != old.Use || plan.Use == rules.SlotBot && plan.Difficulty != old.Difficulty {
		for _, p := range s.peers {
			if p == occupant || p.role == plannedBot && p.plannedFor == id {
				s.drop(p, wire.AlertLeft, "the host needs the slot")
			}
		}
	}
	s.slots[id].plan = plan
	s.broadcast(&wire.SlotPlan{Player: id, Slot: plan})
	return nil
}

// planSlots takes the plans that a server starts with.
func (s *Server) planSlots(plans []rules.Slot) error {
	if len(plans) > len(s.slots) {
		return fmt.Errorf("%d slots are planned, but game.maxplayers is %d", len(plans), len(s.slots))
	}
	for i, plan := range plans {
		if !plan.Valid() {
			return fmt.Errorf("slot %d cannot be planned so", i)
		}
		s.slots[i].plan = plan
	}
	return nil
}

func (s *Server) chooseSeat(p *peer, seat rules.Seat) {
	if s.mayPester(p) {
		_ = s.PlanSlot(p.id, rules.Slot{Use: s.slots[p.id].plan.Use, Seat: seat}) // a wish that comes too late is no offence
	}
}

// describeLobby tells a newcomer the plans for the slots, whether the game waits, and how its mission stands.
func (s *Server) describeLobby(p *peer) {
	for id, slot := range s.slots {
		if slot.plan != (rules.Slot{}) {
			p.send(&wire.SlotPlan{Player: rules.PlayerID(id), Slot: slot.plan})
		}
	}
	if s.InLobby() {
		p.send(&wire.Lobby{Map: s.proposedMap})
	}
	p.send(wire.DescribeMission(&s.round.play.shown)...)
}

// leaveLobby starts the change to a prepared round. NetPanzer's client expects the end of a round before that.
func (s *Server) leaveLobby(next *round) {
	for p := range s.players() {
		if !p.extras {
			p.send(wire.EndRound())
		}
	}
	s.next, s.round.stage, s.round.endedAt = next, showingResult, s.now
}
