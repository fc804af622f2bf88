package server

import (
	"cmp"
	"errors"
	"slices"

	"github.com/panzer8/panzer8/game/internal/host/script"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/sim"
)

// ForMission returns the options for a mission, with a copy of the user's settings that has its rules. The map counts only
// for a mission that names none. The caller adds Seed and Log, and Lobby if the mission is to wait for more than one person.
func ForMission(attempt mission.Attempt, mapName string, chosen *settings.Settings) (Options, error) {
	adapted, err := attempt.Adapt(chosen)
	return Options{Settings: adapted, Mission: attempt, Map: cmp.Or(attempt.Map, mapName), Slots: attempt.Slots(), OneRound: true}, err
}

// missionPlay is a round's share of a mission.
type missionPlay struct {
	shown     rules.Mission
	api       []mission.Source
	script    *script.MissionScript // nil until it has begun
	deeds     []deed                // of this step
	unbriefed []rules.PlayerID      // sides whose new bots have yet to hear of the game
}

type deed struct {
	by   rules.PlayerID
	deed rules.Deed
}

// Mission returns what is being played. Its Mission is nil in any other game.
func (s *Server) Mission() mission.Attempt { return s.options.Mission }

func (s *Server) onMission() bool { return s.options.Mission.Mission != nil }

func (s *Server) mayChangeMap() error {
	if s.onMission() {
		return errors.New("a mission keeps its map")
	}
	return nil
}

// stageMission readies a new round for the mission, if there is one.
func (s *Server) stageMission() {
	if !s.onMission() {
		return
	}
	m := s.options.Mission
	s.round.sim.Stage()
	s.round.play.api = script.API()
	s.round.play.shown.Heading = rules.Heading{ID: m.ID, Title: m.Title, Difficulty: rules.Difficulty(m.Difficulty), Par: m.Par}
}

// beginMission starts the script once a person is ready. From then on, nobody else can join.
func (s *Server) beginMission() {
	r := s.round
	if !s.onMission() {
		return
	}
	people := s.slots[:s.options.Mission.Players]
	if r.play.script == nil && !slices.ContainsFunc(people, func(slot slot) bool { return slot.status == wire.Playing }) {
		return
	}
	for id := range rules.PlayerID(len(people)) {
		switch slot := &people[id]; {
		case slot.status == wire.ChoosingFlag:
			s.chooseFlag(slot.peer, slot.peer.flag)
		case slot.peer == nil && slot.plan.Use == rules.SlotOpen:
			slot.plan.Use = rules.SlotClosed
			s.broadcast(&wire.SlotPlan{Player: id, Slot: slot.plan})
		}
	}
	if r.play.script != nil {
		return
	}
	s.keepSideFlagsApart()
	var err error
	if r.play.script, err = script.StartMission(s.missionStage()); err != nil {
		s.log.Warn("script failed; the mission cannot be won", "error", err)
	}
	r.script = r.play.script.MapScript
}

func (s *Server) missionStage() script.Stage {
	r := s.round
	return script.Stage{
		Attempt: s.options.Mission, API: r.play.api, Settings: s.settings, Sim: r.sim, Level: r.level, Profiles: r.profiles,
		Shown: &r.play.shown, Host: missionHost{scriptHost{s}}, Seed: r.seed, Log: s.log,
	}
}

func (s *Server) noteDeed(p *peer, done rules.Deed) {
	const mostPerStep = 32
	if play := &s.round.play; play.script != nil && done.Known() && len(play.deeds) < mostPerStep {
		play.deeds = append(play.deeds, deed{p.id, done})
	}
}

func (s *Server) stepMission(events []sim.Event) {
	play := &s.round.play
	if play.script == nil {
		return
	}
	for _, d := range play.deeds {
		play.script.Did(d.by, d.deed)
	}
	play.deeds = play.deeds[:0]
	play.script.Witness(events)
}

// settleMission gives an outcome to a mission that has ended without one, as by netpanzer.endround.
func (s *Server) settleMission() {
	r := s.round
	if result := &r.play.shown.Result; s.onMission() && result.Outcome == rules.Undecided {
		*result = rules.Result{Outcome: rules.Lost, At: r.sim.Clock()}
		if winner, _ := r.sim.Result(); winner != rules.Nobody && s.slots[winner].plan.Team == mission.PeopleTeam {
			result.Outcome = rules.Won
		}
	}
}

// savedMission holds the scripts themselves, so that a game loads whatever has become of their files.
type savedMission struct {
	api, sources []mission.Source // none in another game
	difficulty   mission.Difficulty
	begun        bool
	shown        rules.Mission
	unbriefed    []rules.PlayerID
}

func (s *Server) saveMission() savedMission {
	if !s.onMission() {
		return savedMission{}
	}
	m, play := s.options.Mission, &s.round.play
	return savedMission{
		api: play.api, sources: m.Sources, difficulty: m.Difficulty, begun: play.script != nil, shown: play.shown, unbriefed: play.unbriefed,
	}
}

func (saved *savedMission) attempt(slots int) (mission.Attempt, error) {
	if len(saved.sources) == 0 {
		return mission.Attempt{}, nil
	}
	m, err := mission.FromSources(saved.sources)
	if err == nil && (saved.difficulty > mission.Hard || len(m.Slots()) != slots) {
		err = errors.New("its mission is impossible")
	}
	return mission.Attempt{Mission: m, Difficulty: saved.difficulty}, err
}

func (s *Server) restoreMission(saved savedMission, state []byte) (err error) {
	r := s.round
	r.play = missionPlay{api: saved.api, shown: saved.shown, unbriefed: saved.unbriefed}
	if !saved.begun {
		return nil
	}
	if r.play.script, err = script.RestoreMission(s.missionStage(), state); err == nil {
		r.script = r.play.script.MapScript
	}
	return err
}
