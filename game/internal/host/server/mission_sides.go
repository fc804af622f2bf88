package server

import (
	"errors"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	bots "github.com/panzer8/panzer8/game/internal/player/bot"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// A mission's side is a planned bot that never had to join. It has no connection, until its script hands it to a bot.

// Sides is what a mission's sides get from the match.
type Sides interface {
	// Flag returns the data's flag of a name, or else its n-th for a bot.
	Flag(name string, n int) wire.Flag
	// Lead starts a bot that watches conn. Without one, it replaces the side's bot.
	Lead(side rules.PlayerID, level rules.Difficulty, conn wire.Conn)
	// Leader returns the bot that Lead has started, or nil.
	Leader(side rules.PlayerID) *bots.Bot
}

// unplugged is a connection with nobody at the other end.
type unplugged struct{}

func (unplugged) Send(wire.Message)              {}
func (unplugged) Receive() (wire.Message, error) { return nil, nil }
func (unplugged) Close() error                   { return nil }
func (unplugged) Address() string                { return wire.LocalAddress }

func (s *Server) isSide(id rules.PlayerID) bool {
	return s.onMission() && int(id) >= s.options.Mission.Players && int(id) < len(s.slots)
}

func (s *Server) seatSides() {
	if !s.onMission() {
		return
	}
	for i, side := range s.options.Mission.Sides {
		id := rules.PlayerID(s.options.Mission.Players + i)
		p := s.addPeer(unplugged{}, plannedBot)
		p.name, p.flag, p.mind = s.uniqueName(side.Name), s.options.Sides.Flag(side.Flag, i), rules.MindBot
		p.style = rules.Style(max(slices.IndexFunc(s.unitStyles.Names(), func(n string) bool { return strings.EqualFold(n, side.Style) }), 0))
		p.id, p.plannedFor, p.phase, p.extras, p.dialect = id, id, joined, true, wire.Full
		s.slots[id].peer, s.slots[id].status = p, wire.Playing
		s.round.sim.Join(id, s.slots[id].plan.Seat)
	}
}

// keepSideFlagsApart gives another flag to each side whose own a person flies.
func (s *Server) keepSideFlagsApart() {
	for p := range s.players() {
		flown := func(other *peer) bool { return !s.isSide(other.id) && other.flag == p.flag }
		for n := len(s.slots); s.isSide(p.id) && s.findPlayer(flown) != nil && n < rules.MostPlayers; n++ {
			s.chooseFlag(p, s.options.Sides.Flag("", n+int(p.id)))
		}
	}
}

// briefSideBots tells new bots of the game. Like a join, it waits until the rules have nothing left to tell.
func (s *Server) briefSideBots() {
	for _, id := range s.round.play.unbriefed {
		if p := s.player(id); p != nil {
			s.describeGame(p)
			p.send(&wire.YourID{Player: id})
			opcodes := s.sendState(p)
			p.send(&wire.Progress{Stage: wire.StageDone})
			p.send(opcodes...)
		}
	}
	s.round.play.unbriefed = nil
}

// missionHost is the server as a mission's script sees it.
type missionHost struct{ scriptHost }

func (h missionHost) Tell(to rules.PlayerID, message wire.Message) {
	if to == rules.Nobody {
		h.s.broadcast(message)
	} else {
		h.s.sendTo(to, message)
	}
}

func (h missionHost) SetTeam(id rules.PlayerID, team rules.Team) {
	s := h.s
	for other := range s.players() {
		if s.round.sim.Allied(id, other.id) {
			s.broadcast(&wire.AllyUpdate{Pact: rules.Pact{By: id, With: other.id, Break: true}})
		}
	}
	s.slots[id].plan.Team = team
	s.broadcast(&wire.SlotPlan{Player: id, Slot: s.slots[id].plan})
	s.round.sim.SetTeam(id, team)
}

func (h missionHost) Winner(outcome rules.Outcome) rules.PlayerID {
	winner := h.s.findPlayer(func(p *peer) bool { return (h.s.slots[p.id].plan.Team == mission.PeopleTeam) == (outcome == rules.Won) })
	if winner == nil {
		return rules.Nobody
	}
	return winner.id
}

func (h missionHost) StartBot(id rules.PlayerID, level rules.Difficulty) error {
	s, p := h.s, h.s.player(id)
	if p == nil || !s.isSide(id) {
		return errors.New("only a side of mission.sides can have a bot")
	}
	var far wire.Conn
	if p.conn == (unplugged{}) {
		p.conn, far = wire.Pipe()
		s.round.play.unbriefed = append(s.round.play.unbriefed, id)
	}
	s.options.Sides.Lead(id, level, far)
	return nil
}

func (h missionHost) Bot(id rules.PlayerID) *bots.Bot { return h.s.options.Sides.Leader(id) }
