package server

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/throttle"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// phase is how far a peer has come. Joins run side by side, and a slot is only taken at the last step, so a slow joiner
// holds nothing that another needs.
type phase uint8

const (
	greeting   phase = iota // we wait for JoinRequest
	queued                  // it waits for a round to begin
	invited                 // we wait for ConnectRequest
	naming                  // we wait for ClientSettings
	loadingMap              // we wait for SetupAck
	ready                   // it waits for the end of the step
	joined
	gone
)

const (
	greetingWait = 10 * unit.Second
	answerWait   = 20 * unit.Second
	longestJoin  = 3 * unit.Minute // however often it says that it is still loading

	mostJoiners           = 512
	mostJoinersPerAddress = 64
)

const serverFull = "the server is full"

// handshake plays the server's half of a join. It reports false for a message that is no part of one, or comes too early.
func (s *Server) handshake(p *peer, message wire.Message) bool {
	// NetPanzer's client repeats some of its messages, so one for a phase that is past is ignored.
	during := func(expected phase, act func()) bool {
		inTime := p.phase >= expected
		if p.phase == expected {
			p.deadline = s.now + answerWait
			act()
		}
		return inTime
	}
	switch m := message.(type) {
	case *wire.JoinRequest:
		return during(greeting, func() { s.greet(p, m) })
	case *wire.Hello:
		p.extras = p.extras || p.phase < loadingMap
		return true
	case *wire.Fluent:
		if p.extras && p.dialect == wire.Protocol1122 && p.phase > greeting && p.phase < loadingMap {
			p.dialect = wire.Full
			p.send(m)
		}
		return true
	case *wire.TakesMaps:
		p.delivery.takesMaps = p.delivery.takesMaps || p.extras && p.phase < loadingMap
		return true
	case *wire.MapReceipt:
		s.takeReceipt(p, m)
		return true
	case *wire.ConnectRequest:
		return during(invited, func() { s.offerSlot(p) })
	case *wire.ClientSettings:
		return during(naming, func() {
			p.name, p.flag, p.mind = m.Name, m.Flag, min(max(p.mind, m.Mind, rules.MindHuman), rules.MindBot)
			if p.isBot() {
				p.mind = rules.MindBot
			}
			s.describeGame(p)
			p.phase = loadingMap
		})
	case *wire.SetupPing, *wire.NextProfile:
		return during(loadingMap, func() {})
	case *wire.SetupAck:
		return during(loadingMap, func() { p.phase = ready })
	}
	return false
}

func (s *Server) greet(p *peer, request *wire.JoinRequest) {
	p.dialect, _ = request.Dialect()
	p.mind = request.Mind
	result, reason := s.judgeRequest(p, request)
	p.send(&wire.JoinAck{Result: result, Version: p.dialect.Version()})
	if result != wire.JoinOK {
		s.refuse(p, reason)
		return
	}
	if p.phase = queued; !s.round.admitsPlayers() {
		p.send(&wire.QueuePosition{Place: 1})
	}
}

func (s *Server) judgeRequest(p *peer, request *wire.JoinRequest) (result wire.JoinResult, reason string) {
	password := s.settings.Game.GamePass
	switch {
	case request.Version != p.dialect.Version():
		return wire.JoinWrongVersion, "another protocol"
	case p.role != guest:
	case s.options.Bans.Holds(p.ip):
		return wire.JoinBanned, "banned"
	case password == "":
	case s.admin.joinGuesses.Exhausted(p.ip, s.clock()):
		return wire.JoinBusy, "too many wrong passwords"
	case !samePassword(request.Password, password):
		s.admin.joinGuesses.Allow(p.ip, s.clock())
		return wire.JoinWrongPassword, "wrong password"
	}
	return wire.JoinOK, ""
}

func (s *Server) refuse(p *peer, reason string) {
	s.log.Info("join refused", "address", p.conn.Address(), "reason", reason)
	s.drop(p, wire.AlertKicked, reason)
}

func (s *Server) offerSlot(p *peer) {
	result, reason := s.judgeSlot(p)
	p.send(&wire.ConnectResult{Result: result})
	if p.phase = naming; result != wire.SlotOK {
		s.refuse(p, reason)
	}
}

func (s *Server) judgeSlot(p *peer) (result wire.SlotResult, reason string) {
	sameAddress := func(other *peer) bool {
		return other.role == guest && throttle.Subscriber(other.ip) == throttle.Subscriber(p.ip)
	}
	if p.role == guest && !s.settings.Game.AllowMultiIP && s.findPlayer(sameAddress) != nil {
		return wire.SlotAddressInUse, "the server allows one player from each address"
	}
	available := func(slot slot) bool {
		return slot.plan.Use == rules.SlotOpen && (slot.peer == nil || slot.peer.phase == gone || slot.peer.isBot() && !p.isBot())
	}
	if p.role != plannedBot && !slices.ContainsFunc(s.slots, available) {
		return wire.SlotFull, serverFull
	}
	return wire.SlotOK, ""
}

// advanceJoins does the steps of a join that wait for the server, and ends the joins that wait too long for the peer.
func (s *Server) advanceJoins() {
	s.sendMap()
	guestSeated := false // one a step, since describing a large game takes a good part of it
	for _, p := range s.peers {
		switch {
		case p.phase >= joined, p.phase == ready && p.role == guest && guestSeated:
		case p.phase == ready:
			s.seat(p)
			guestSeated = guestSeated || p.role == guest
		case p.phase == queued:
			s.invite(p)
		case p.role == guest && (s.now > p.deadline || s.now > p.arrived+longestJoin):
			s.drop(p, wire.AlertBroken, "the join took too long")
		}
	}
}

func (s *Server) invite(p *peer) {
	if !s.round.admitsPlayers() {
		return
	}
	if p.role == observer {
		s.describeGame(p)
		opcodes := s.sendState(p)
		p.send(&wire.Progress{Stage: wire.StageDone})
		p.send(opcodes...)
		s.brief(p)
		return
	}
	p.phase, p.arrived, p.deadline = invited, s.now, s.now+answerWait
	p.send(&wire.StartConnect{})
}

// limitJoiners makes room for a newcomer by dropping the oldest unfinished join, so silent sockets cannot lock others out.
func (s *Server) limitJoiners(newcomer *peer) {
	var all, neighbours []*peer
	for _, p := range s.peers {
		if p.role == guest && p.phase < joined {
			all = append(all, p)
			if throttle.Subscriber(p.ip) == throttle.Subscriber(newcomer.ip) {
				neighbours = append(neighbours, p)
			}
		}
	}
	const busy = "too many are joining at once"
	switch {
	case len(neighbours) > mostJoinersPerAddress:
		s.drop(neighbours[0], wire.AlertBroken, busy)
	case len(all) > mostJoiners:
		s.drop(all[0], wire.AlertBroken, busy)
	}
}
