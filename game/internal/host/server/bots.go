package server

import (
	"errors"
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// AddBot lets a bot join. It stays until it is kicked, or a person needs its slot.
func (s *Server) AddBot(difficulty rules.Difficulty) error { return s.addBot(difficulty, bot) }

func (s *Server) addBot(difficulty rules.Difficulty, role role) error {
	if s.headcount() >= s.capacity() {
		return errors.New(serverFull)
	}
	_, err := s.startBot(difficulty, role)
	return err
}

func (s *Server) startBot(difficulty rules.Difficulty, role role) (*peer, error) {
	if s.options.NewBot == nil {
		return nil, errors.New("this server has no bots")
	}
	near, far := wire.Pipe()
	if err := s.options.NewBot(difficulty, far); err != nil {
		return nil, err
	}
	return s.addPeer(near, role), nil
}

// addPlannedBots starts a bot for each slot that is planned for one and has none.
func (s *Server) addPlannedBots() {
	for id := range rules.PlayerID(len(s.slots)) {
		slot := &s.slots[id]
		coming := func(p *peer) bool { return p.role == plannedBot && p.plannedFor == id }
		if slot.plan.Use != rules.SlotBot || slot.peer != nil || slices.ContainsFunc(s.peers, coming) {
			continue
		}
		if p, err := s.startBot(slot.plan.Difficulty, plannedBot); err != nil {
			s.log.Warn("a bot cannot start, so its slot is open", "slot", id, "error", err)
			slot.plan.Use = rules.SlotOpen
		} else {
			p.plannedFor = id
		}
	}
}

// capacity is the number of slots that are not closed.
func (s *Server) capacity() int {
	count := 0
	for i := range s.slots {
		if s.slots[i].plan.Use != rules.SlotClosed {
			count++
		}
	}
	return count
}

// headcount is the number of players, with those who are certain to become one.
func (s *Server) headcount() int {
	count := 0
	for _, p := range s.peers {
		if p.phase != gone && p.role != observer && (p.role != guest || p.phase >= ready) {
			count++
		}
	}
	return count
}

// fillWithBots keeps the game at server.bots players, as far as adding and removing its own bots can.
func (s *Server) fillWithBots() {
	if s.now%unit.Tenth != 0 || s.options.NewBot == nil {
		return
	}
	switch count, wanted := s.headcount(), min(s.settings.Server.Bots, s.capacity()); {
	case count > wanted:
		s.dismiss(filler)
	case count < wanted:
		if err := s.addBot(s.settings.Server.BotLevel, filler); err != nil {
			s.log.Warn("cannot fill the game with bots; server.bots is now 0", "error", err)
			s.settings.Server.Bots = 0
		}
	}
}

// makeRoom has a bot leave, unless a slot is about to be free anyway.
func (s *Server) makeRoom() {
	if !slices.ContainsFunc(s.slots, func(slot slot) bool { return slot.peer != nil && slot.peer.phase == gone }) && !s.dismiss(filler) {
		s.dismiss(bot)
	}
}

// dismiss removes the newest player of a role, and reports whether there was one.
func (s *Server) dismiss(role role) bool {
	for _, p := range slices.Backward(s.peers) {
		if p.role == role && p.phase == joined {
			s.drop(p, wire.AlertLeft, "made room")
			return true
		}
	}
	return false
}
