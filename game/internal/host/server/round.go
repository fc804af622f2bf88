package server

import (
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/internal/host/script"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/sim"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

type stage uint8

const (
	clientsLoading stage = iota
	gathering            // in the lobby
	playing
	showingResult // the fighting goes on, and counts for nothing
)

// joinGrace is how long after the end of a round the next map waits for those who are still joining this one.
const joinGrace = 5 * unit.Second

// round is everything that a level change drops.
type round struct {
	level    *terrain.Level
	profiles []unit.Profile
	game     settings.Game // what the rules read
	seed     uint64
	sim      *sim.Sim
	script   *script.MapScript
	owners   []rules.PlayerID // by outpost
	play     missionPlay      // zero unless it is a mission
	parcel   *parcel          // nil until the map is offered

	stage     stage
	stageEnds unit.Tick
	endedAt   unit.Tick
}

func (r *round) admitsPlayers() bool { return r.stage == playing || r.stage == gathering }

func (r *round) profileMessages() []wire.Message {
	messages := make([]wire.Message, len(r.profiles))
	for i, profile := range r.profiles {
		messages[i] = &wire.Profile{Profile: profile, Place: unit.Type(i)}
	}
	return messages
}

func (r *round) ending() []wire.Message {
	winner, _ := r.sim.Result()
	ending := []wire.Message{&wire.Winner{Player: winner}, wire.EndRound()}
	if r.play.shown.On() {
		return slices.Insert(ending, 0, wire.Message(new(wire.MissionResult(r.play.shown.Result))))
	}
	return ending
}

// told is what clients were last told of the settings that can change during a round.
type told struct {
	terms    rules.Terms
	flagTime int
}

// followSettings puts changed settings in force, but for those that the round was checked with.
func (s *Server) followSettings() {
	game := &s.round.game
	maxPlayers, maxUnits, edition := game.MaxPlayers, game.MaxUnits, game.Edition
	*game = s.settings.Game
	game.MaxPlayers, game.MaxUnits, game.Edition, game.Withheld = maxPlayers, maxUnits, edition, s.lackedFeatures()

	if s.round.sim.Terms() != s.told.terms && s.round.admitsPlayers() {
		s.tellRules()
	}
	if game.ChangeFlagTime != s.told.flagTime {
		s.tellFlagTime()
	}
}

func (s *Server) tellRules() {
	s.told.terms = s.round.sim.Terms()
	s.broadcast(new(wire.Rules(s.told.terms)))
}

func (s *Server) tellFlagTime() {
	s.told.flagTime = s.settings.Game.ChangeFlagTime
	s.broadcast(&wire.FlagTimer{Minutes: s.told.flagTime})
}

// stepRound plays a tick of the rules, and passes on what they have to tell.
func (s *Server) stepRound() []sim.Event {
	if s.round.stage < playing {
		return nil
	}
	events := s.round.sim.Step()
	s.report(events)
	return events
}

// advanceRounds leads from play to the result, to the next map and to play again.
func (s *Server) advanceRounds() {
	if _, over := s.round.sim.Result(); over {
		s.showResult()
	}
	s.collectLoad()
	switch r := s.round; {
	case r.stage == showingResult && s.next == nil && s.loading == nil:
		if !s.options.OneRound {
			s.loadNextOfCycle()
		}
	case r.stage == showingResult && s.loading == nil && s.now >= r.stageEnds:
		if s.now >= r.endedAt+joinGrace || !slices.ContainsFunc(s.peers, (*peer).knowsOldMap) {
			s.cycleMap()
		}
	case r.stage == clientsLoading && s.now >= r.stageEnds && !s.awaitsMap():
		s.startRound()
	}
}

func (p *peer) knowsOldMap() bool { return p.phase >= invited && p.phase <= ready }

func (s *Server) showResult() {
	r := s.round
	if r.stage != playing {
		return
	}
	r.stage, r.endedAt, r.stageEnds = showingResult, s.now, s.now+s.resultTime()
	s.settleMission()
	s.broadcast(r.ending()...)
	winner, _ := r.sim.Result()
	s.log.Info("round over", "map", r.level.Name, "winner", s.nameOf(winner), "played", r.sim.Clock().Duration())
	switch {
	case s.onMission():
	case winner == rules.Nobody:
		s.say("Round is over")
	case s.slots[winner].plan.Team != rules.NoTeam:
		s.say(fmt.Sprintf("Round is over: team %d wins", s.slots[winner].plan.Team))
	default:
		s.say(fmt.Sprintf("Round is over: %s wins", s.nameOf(winner)))
	}
}

func (s *Server) resultTime() unit.Tick { return unit.Tick(s.settings.Server.ResultTime) * unit.Second }

func (s *Server) cycleMap() {
	for _, p := range s.peers {
		if p.knowsOldMap() {
			s.drop(p, wire.AlertBroken, "the map changed while you were joining; please join again")
		}
	}
	s.enter(s.next)
	for p := range s.players() {
		s.offerMap(p)
	}
	s.broadcast(&wire.CycleMap{Map: s.round.level.Name})
	s.broadcast(wire.DescribeMission(&s.round.play.shown)...)
	s.round.stageEnds = s.now
	// NetPanzer's client does not say when it has loaded the map. Ours reads on when it has.
	if s.findPlayer(func(p *peer) bool { return !p.extras }) != nil {
		s.round.stageEnds = s.now + unit.Tick(s.settings.Server.LoadTime)*unit.Second
	}
}

// enter makes a prepared round the current one.
func (s *Server) enter(r *round) {
	s.round, s.next = r, nil
	s.rounds++
	s.settings.Game.Map = r.level.Name
	s.stageMission()
	for p := range s.players() {
		if s.slots[p.id].status == wire.Playing {
			r.sim.Join(p.id, s.slots[p.id].plan.Seat)
		}
	}
}

func (s *Server) startRound() {
	r := s.round
	r.stage, r.game.Withheld = playing, s.lackedFeatures()
	s.broadcast(&wire.ProfileReset{})
	s.broadcast(r.profileMessages()...)
	s.broadcast(&wire.ResetLogic{})
	s.tellRules()
	s.broadcast(&wire.RoundStart{})
	s.log.Info("round started", "map", r.level.Name, "type", s.told.terms.Type, "rules", rules.EditionNames()[r.game.Edition],
		"slots", r.game.MaxPlayers, "units", r.game.MaxUnits)
	if !s.onMission() {
		s.startMapScript()
	}
}
