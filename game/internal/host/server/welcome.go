package server

import (
	"github.com/panzer8/panzer8/game/internal/net/throttle"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// The end of a join: a slot for the newcomer, and all that it must be told.

// seat gives a slot to a peer that has loaded the map. If a bot must leave for it, that takes one more step.
func (s *Server) seat(p *peer) {
	if result, reason := s.judgeSlot(p); result != wire.SlotOK {
		s.refuse(p, reason)
		return
	}
	id, free := s.freeSlot(p)
	if !free {
		s.makeRoom()
		return
	}
	p.id, p.name, p.activeAt = id, s.uniqueName(p.name), s.now
	p.muted = p.role == guest && s.admin.muted[throttle.Subscriber(p.ip)]
	slot := &s.slots[id]
	slot.peer, slot.status = p, wire.Connecting
	s.broadcast(s.stateOf(id))

	p.send(&wire.YourID{Player: id})
	opcodes := s.sendState(p)
	slot.status = wire.ChoosingFlag
	// Its own new state opens the flag picker of NetPanzer 0.8.7's client, which crashes if it draws that before the join has
	// ended. NetPanzer's server sends the state first, and counts on both arriving in one read.
	endsFirst := !p.extras && p.dialect == wire.Protocol1122
	if endsFirst {
		p.send(&wire.Progress{Stage: wire.StageDone})
	}
	s.broadcast(&wire.FlagSync{Player: id, Flag: p.flag}, s.stateOf(id))
	if !endsFirst {
		p.send(&wire.Progress{Stage: wire.StageDone})
	}
	p.send(opcodes...)
	if s.round.stage == showingResult {
		p.send(s.round.ending()...)
	}
	s.sendMotd(p)
	s.brief(p)
	s.broadcast(&wire.ConnectAlert{Player: id, Alert: wire.AlertJoined})
	s.log.Info("player joined", "slot", id, "name", p.name, "address", p.conn.Address())
}

// sendState tells a newcomer all there is to know. Broadcasts reach it from then on. It returns the opcodes, which
// must follow the end of the join: NetPanzer's client crashes if it plays one for a damaged unit before that.
func (s *Server) sendState(p *peer) (opcodes []wire.Message) {
	p.send(&wire.Progress{Stage: wire.StageProfiles})
	p.send(s.round.profileMessages()...)

	p.send(&wire.Progress{Stage: wire.StagePlayers})
	states := make([]wire.Message, len(s.slots))
	for id := range states {
		states[id] = s.stateOf(rules.PlayerID(id))
	}
	batches := p.dialect.Batch(states)
	for i, batch := range batches {
		p.send(batch, &wire.Progress{Stage: wire.StagePlayersPercent, Percent: 100 * (i + 1) / len(batches)})
	}
	for other := range s.players() {
		p.send(&wire.FlagSync{Player: other.id, Flag: other.flag})
		if s.slots[other.id].status != wire.Playing {
			p.send(states[other.id]) // a flag makes the client think that its player is playing
		}
	}

	s.describeLobby(p)
	p.send(new(wire.Rules(s.round.sim.Terms()))) // they may have changed since the setup, if only because it came

	p.send(&wire.Progress{Stage: wire.StageUnits})
	if p.id != rules.Nobody {
		p.send(states[p.id]) // again, as NetPanzer's server does
	}
	opcodes = s.describeRound(p)
	p.phase = joined
	return opcodes
}

func (s *Server) describeGame(p *peer) {
	game, terms := &s.round.game, s.round.sim.Terms()
	setup := &wire.GameSetup{
		MaxPlayers: game.MaxPlayers, MaxUnits: game.MaxUnits, Map: s.round.level.Name,
		Clouds: game.Clouds, Wind: float32(game.WindSpeed), PowerUps: game.PowerUps,
		Type: terms.Type, FragLimit: terms.FragLimit, TimeLimit: terms.TimeLimit,
		Elapsed: int(s.round.sim.Clock() / unit.Second), FlagTime: game.ChangeFlagTime,
		Detailed: p.dialect != wire.Protocol1122,
	}
	if setup.Detailed {
		setup.Details = wire.Details{
			MapStyle: game.MapStyle, UnitStyles: s.unitStyles, OccupationPercent: game.OccupationPercent,
			Outposts: terms.Outposts || game.EnableBases, // it holds for the later maps too
			Zone:     terms.Zone, OutpostLimit: terms.OutpostLimit, MultiIP: game.AllowMultiIP,
			Alliances: terms.Alliances, Respawn: game.Respawn, LowScoreLimit: game.LowScoreLimit,
		}
		if !p.extras {
			setup = setup.WithStockStyles()
		}
	}
	s.offerMap(p)
	p.send(setup, new(wire.Rules(terms)))
}
