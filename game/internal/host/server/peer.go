package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"os"

	"golang.org/x/time/rate"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// role is what kind of peer is at the other end.
type role uint8

const (
	guest      role = iota // over the network
	host                   // a person in this process
	bot                    // asked for by somebody
	filler                 // a bot that stands in for a missing player
	plannedBot             // a bot that has a slot planned for it, and gives way to nobody
	observer               // hears everything, and has no slot
)

// peer is one connection.
type peer struct {
	conn    wire.Conn
	role    role
	ip      netip.Addr // of a guest
	dialect wire.Dialect
	extras  bool // it has announced that it knows our extras

	phase    phase
	arrived  unit.Tick
	deadline unit.Tick // for the next step of its join
	delivery delivery

	id         rules.PlayerID // Nobody until it has joined
	plannedFor rules.PlayerID // the slot of a plannedBot
	name       string
	flag       wire.Flag
	style      rules.Style
	mind       rules.Mind

	allowance     allowance
	chats, pacts  *rate.Limiter
	refusedChats  *rate.Limiter
	toldToSlow    bool // since its last line that was passed on
	activeAt      unit.Tick
	flagChangedAt unit.Tick
	nextWarning   unit.Tick
	muted         bool
	adminPass     string // what it logged in with
}

func (p *peer) isBot() bool { return p.role == bot || p.role == filler || p.role == plannedBot }

func (p *peer) send(messages ...wire.Message) {
	for _, m := range messages {
		if (p.extras || !wire.IsExtra(m)) && p.dialect.Carries(m) {
			p.conn.Send(m)
		}
	}
}

func (p *peer) hangUp() {
	_ = p.conn.Close() // nothing more could be done about a peer that we are rid of
	p.phase = gone
}

// Accept takes a new connection. One from this process is the host's: it needs no password, is an admin, and is never
// kicked by a rule.
func (s *Server) Accept(conn wire.Conn) {
	if conn.Address() == wire.LocalAddress {
		s.addPeer(conn, host)
		return
	}
	p := s.addPeer(conn, guest)
	address, _ := netip.ParseAddrPort(conn.Address()) // without one, it shares the limits of all such peers
	p.ip = address.Addr().Unmap()
	s.limitJoiners(p)
}

// AddObserver returns a connection that needs no handshake and has no slot. It gets the state of the game and all that follows.
func (s *Server) AddObserver() wire.Conn {
	near, far := wire.Pipe()
	p := s.addPeer(near, observer)
	p.extras, p.dialect, p.phase = true, wire.Full, queued
	return far
}

func (s *Server) addPeer(conn wire.Conn, role role) *peer {
	p := &peer{
		conn: conn, role: role, id: rules.Nobody, arrived: s.now, deadline: s.now + greetingWait,
		chats: rate.NewLimiter(rate.Every(talkInterval), talkBurst), pacts: rate.NewLimiter(rate.Every(talkInterval), talkBurst),
		refusedChats: rate.NewLimiter(rate.Every(refusalInterval), refusalBurst),
	}
	s.peers = append(s.peers, p)
	return p
}

// receive handles what a peer has sent, as far as its allowance goes.
func (s *Server) receive(p *peer) {
	s.endOldLogin(p)
	units := 0
	if p.phase == joined {
		units = s.round.sim.UnitCount(p.id)
	}
	p.allowance.renew(units, s.round.game.AntiCheat)
	for p.phase != gone && (p.allowance.left > 0 || p.role != guest) {
		frame, err := p.conn.Receive()
		switch {
		case errors.Is(err, io.EOF):
			s.drop(p, wire.AlertLeft, "")
		case os.IsTimeout(err):
			s.drop(p, wire.AlertBroken, "stopped reading, or vanished")
		case errors.Is(err, wire.ErrMalformed):
			s.log.Info("bad frame", "address", p.conn.Address(), "reason", err)
			s.drop(p, wire.AlertBroken, err.Error())
		case err != nil:
			s.drop(p, wire.AlertBroken, err.Error())
		case frame == nil:
			p.allowance.behind = 0
			return
		default:
			s.handleFrame(p, frame)
		}
	}
	if p.allowance.behind++; p.allowance.behind >= floodAfter {
		s.drop(p, wire.AlertKicked, "kicked for flooding the server")
	}
}

func (s *Server) handleFrame(p *peer, frame wire.Message) {
	messages := wire.Unbatch(frame)
	if p.role == guest {
		p.allowance.left -= max(len(messages), 1)
	}
	for _, m := range messages {
		if p.phase != gone && !s.handle(p, m) {
			s.drop(p, wire.AlertKicked, fmt.Sprintf("protocol error: unexpected %T", m))
		}
	}
}

// handle reports false for a message that no client may send at this point.
func (s *Server) handle(p *peer, m wire.Message) bool {
	if _, leaves := m.(*wire.ClientLeave); leaves {
		s.drop(p, wire.AlertLeft, "")
		return true
	}
	return s.handshake(p, m) || p.id != rules.Nobody && s.play(p, m)
}

// drop ends a peer's connection, and tells it why if it can be told.
func (s *Server) drop(p *peer, alert wire.Alert, reason string) {
	if p.phase == gone {
		return
	}
	if reason != "" {
		if !p.extras && p.phase == joined {
			p.tell(reason)
		}
		p.send(&wire.Farewell{Reason: reason})
	}
	p.hangUp()
	if p.id == rules.Nobody {
		s.log.Debug("connection closed", "address", p.conn.Address(), "reason", reason)
		return
	}
	s.log.Info("player left", "slot", p.id, "name", p.name, "reason", cmp.Or(reason, "own choice"))
	s.round.sim.Leave(p.id)
	s.slots[p.id].farewell = alert
}
