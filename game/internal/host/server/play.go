package server

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// play handles a player's message, and reports false for one that only a server may send. The rules check orders against
// the round; a late one may name a unit or an outpost that is gone, so those are ignored and not punished.
func (s *Server) play(p *peer, message wire.Message) bool {
	switch m := message.(type) {
	case *wire.Order:
		s.round.sim.Order(p.id, rules.Order(*m))
	case *wire.Production:
		if !m.On || s.round.play.shown.MayBuild(p.id, m.Type) {
			s.round.sim.SetProduction(p.id, rules.Production(*m))
		}
	case *wire.MissionDeed:
		s.noteDeed(p, m.Deed)
	case *wire.Rally:
		s.round.sim.SetRally(p.id, rules.Rally(*m))
	case *wire.Disown:
		if m.Player == p.id && !s.onMission() {
			s.round.sim.Disown(m.Disown)
		}
	case *wire.StyleUpdate:
		s.chooseStyle(p, m.Style)
	case *wire.KeyAck:
		return true // the connection has dealt with it, and it is no sign that somebody plays
	case *wire.AllyRequest:
		if m.By == p.id && s.player(m.With) != nil && s.mayPester(p) {
			s.round.sim.Ally(m.Pact)
		}
	case *wire.SeatRequest:
		s.chooseSeat(p, rules.Seat(*m))
	case *wire.Beacon:
		s.passBeacon(p, m.Tile)
	case *wire.FlagUpdate:
		s.chooseFlag(p, m.Flag)
	case *wire.ChatRequest:
		s.hear(p, m)
	case *wire.Ping:
		p.send(&wire.PingAck{})
	default:
		return false
	}
	p.activeAt = s.now
	return true
}

// mayPester limits the requests that other players get to see.
func (s *Server) mayPester(p *peer) bool { return p.role != guest || p.pacts.AllowN(s.clock(), 1) }

// passBeacon shows a place to a player and its allies. NetPanzer's clients get it in words.
func (s *Server) passBeacon(from *peer, tile terrain.Tile) {
	if from.muted || !s.round.level.Ground.Contains(tile) || !s.mayPester(from) {
		return
	}
	for p := range s.players() {
		switch {
		case p != from && !s.round.sim.Allied(from.id, p.id):
		case p.extras:
			p.send(&wire.Beacon{Player: from.id, Tile: tile})
		default:
			p.send(&wire.Chat{Scope: wire.ToAllies, Player: from.id, Text: fmt.Sprintf("Look at tile %d, %d.", tile.X, tile.Y)})
		}
	}
}

// chooseFlag changes a player's flag. The first choice starts play.
func (s *Server) chooseFlag(p *peer, flag wire.Flag) {
	const slack = 2 * unit.Second // a client keeps the time too, and its messages may be late
	slot := &s.slots[p.id]
	gap := max(unit.Tick(s.settings.Game.ChangeFlagTime)*unit.Minute-slack, unit.Second)
	if wait := p.flagChangedAt + gap - s.now; slot.status == wire.Playing && p.role == guest && wait > 0 {
		p.tell(fmt.Sprintf("You can change your flag again in %d s.", wait/unit.Second+1))
		return
	}
	p.flag, p.flagChangedAt = flag, s.now
	slot.status = wire.Playing
	slot.flagChanges++
	s.broadcast(&wire.FlagSync{Player: p.id, Flag: flag})
	s.round.sim.Join(p.id, slot.plan.Seat)
}
