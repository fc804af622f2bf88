package server

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/sim"
	"github.com/panzer8/panzer8/game/mapgen"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// cycle returns the maps that are played in turn.
func (s *Server) cycle() []string {
	if cycle := s.settings.Game.MapCycle; len(cycle) > 0 {
		return cycle
	}
	return s.defaultMaps
}

// DefaultMaps returns what an empty game.mapcycle stands for: NetPanzer's usual two maps, or else all of them.
func DefaultMaps(data Data) []string {
	usual, all := []string{"Two clans", "Bullet Hole"}, data.MapNames()
	if slices.Contains(all, usual[0]) && slices.Contains(all, usual[1]) {
		return usual
	}
	return all
}

// SkirmishMap returns the map of a first skirmish, or "" if the data has none. On these two, the default bots hold off a rush,
// and most rounds take 8 to 15 minutes.
func SkirmishMap(data Data) string {
	for _, name := range slices.Concat([]string{"Wild Hunt", "Crater"}, DefaultMaps(data)) {
		if slices.Contains(data.MapNames(), name) {
			return name
		}
	}
	return ""
}

// checkMaps names the first of some maps that the data lacks.
func (s *Server) checkMaps(names ...string) error {
	known := s.options.Data.MapNames()
	for _, name := range names {
		if mapgen.IsName(name) {
			if _, err := mapgen.ParseName(name); err != nil {
				return err
			}
		} else if !slices.ContainsFunc(known, func(other string) bool { return strings.EqualFold(other, name) }) {
			return fmt.Errorf("there is no map %.40q", name)
		}
	}
	return nil
}

// after returns a cycle that starts behind the first appearance of a map, or from its beginning if it lacks that map.
func after(cycle []string, name string) []string {
	next := slices.IndexFunc(cycle, func(other string) bool { return strings.EqualFold(other, name) }) + 1
	return slices.Concat(cycle[next:], cycle[:next])
}

// withLevel is data with one more map.
type withLevel struct {
	Data
	level *terrain.Level
}

func (d withLevel) Level(name string) (*terrain.Level, error) {
	if strings.EqualFold(name, d.level.Name) {
		return d.level, nil
	}
	return d.Data.Level(name)
}

// loader prepares a round. It shares nothing that changes with the server, so it can work beside it.
type loader struct {
	data Data
	game settings.Game
	seed uint64
	log  *slog.Logger
}

func (s *Server) newLoader() loader {
	game := s.settings.Game
	game.MaxPlayers, game.Edition = len(s.slots), s.edition()
	return loader{data: s.options.Data, game: game, seed: s.options.Seed + s.rounds, log: s.log}
}

// firstOf prepares the first of some maps that can be played.
func (l loader) firstOf(maps []string) (*round, error) {
	profiles, err := l.profiles()
	if err != nil {
		return nil, err
	}
	err = errors.New("the data holds no maps")
	for i, name := range maps {
		if i > 0 {
			l.log.Warn("map skipped", "map", maps[i-1], "error", err)
		}
		var level *terrain.Level
		if level, err = l.data.Level(name); err != nil {
			continue
		}
		var r *round
		if r, err = l.prepare(level, profiles); err == nil {
			return r, nil
		}
	}
	return nil, err
}

func (l loader) profiles() ([]unit.Profile, error) {
	profiles := make([]unit.Profile, len(l.game.UnitProfiles))
	for i, name := range l.game.UnitProfiles {
		var err error
		if profiles[i], err = l.data.Profile(name); err != nil {
			return nil, fmt.Errorf("game.unit_profiles: %w", err)
		}
		for _, warning := range l.data.ProfileWarnings(name) {
			l.log.Warn("a unit profile has a doubtful line", "warning", warning)
		}
		message := &wire.Profile{Profile: profiles[i]}
		if size := max(len(wire.Append(nil, message)), len(wire.Protocol1128.Append(nil, message))); size > wire.MaxMessageSize {
			return nil, fmt.Errorf("unit type %s: its names and paths are %d characters too long to send", name, size-wire.MaxMessageSize)
		}
	}
	return profiles, nil
}

func (l loader) prepare(level *terrain.Level, profiles []unit.Profile) (*round, error) {
	beyondLatin1 := func(r rune) bool { return r > unicode.MaxLatin1 }
	if utf8.RuneCountInString(level.Name) > wire.MaxMapName || strings.ContainsFunc(level.Name, beyondLatin1) {
		return nil, fmt.Errorf("map %q: the protocol needs a name of up to %d Latin-1 characters", level.Name, wire.MaxMapName)
	}
	r := &round{
		level: level, profiles: profiles, game: l.game, seed: l.seed, stage: clientsLoading,
		owners: slices.Repeat([]rules.PlayerID{rules.Nobody}, len(level.Outposts)),
	}
	var err error
	r.sim, err = sim.New(sim.Config{Level: level, Profiles: profiles, Game: &r.game.Setup, Seed: l.seed})
	return r, err
}

// loading is a round being prepared in the background.
type loading struct {
	done  chan struct{}
	round *round
	err   error
	then  func(*round, error)
}

// load runs prepare beside the game, and hands its result to then in a later step.
func (s *Server) load(prepare func() (*round, error), then func(*round, error)) {
	l := &loading{done: make(chan struct{}), then: then}
	s.loading = l
	go func() {
		defer close(l.done)
		l.round, l.err = prepare()
	}()
}

// collectLoad picks up a prepared round.
func (s *Server) collectLoad() {
	if l := s.loading; l != nil && s.isDone(l.done) {
		s.loading = nil
		l.then(l.round, l.err)
	}
}

// isDone reports whether work beside the game has ended. A game without a network waits for it, so that every run is the same.
func (s *Server) isDone(work <-chan struct{}) bool {
	if s.network == nil {
		<-work
	}
	select {
	case <-work:
		return true
	default:
		return false
	}
}

// loadNextOfCycle always comes up with a round: if nothing else can be played, the present one is played again.
func (s *Server) loadNextOfCycle() {
	l, maps := s.newLoader(), after(s.cycle(), s.round.level.Name)
	level, profiles, workingGame := s.round.level, s.round.profiles, s.round.game
	s.load(func() (*round, error) {
		r, err := l.firstOf(maps)
		if err == nil {
			return r, nil
		}
		l.log.Warn("playing the same map again", "error", err)
		l.game = workingGame
		return l.prepare(level, profiles)
	}, func(r *round, err error) {
		if err == nil {
			s.next = r
		}
	})
}

// changeLevel ends the round for another map, once that has proved playable. The caller hears how it went.
func (s *Server) changeLevel(caller console.Caller, name string, resultTime unit.Tick) error {
	if s.loading != nil || s.round.stage == clientsLoading {
		return errors.New("a map is being loaded; try again in a moment")
	}
	l := s.newLoader()
	s.load(func() (*round, error) { return l.firstOf([]string{name}) }, func(r *round, err error) {
		if err != nil {
			caller.Printf("The round goes on: %v", err)
			return
		}
		caller.Printf("Changing to %s.", r.level.Name)
		if s.InLobby() {
			s.leaveLobby(r)
			return
		}
		s.next = r
		s.round.sim.End(rules.Nobody)
		s.showResult()
		s.round.stageEnds = min(s.round.stageEnds, s.now+resultTime)
	})
	return nil
}
