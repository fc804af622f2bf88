// Package server runs a game for its peers: joining, rounds, chat and administration. The rules are package sim's.
//
// A Server is stepped by its caller, from one goroutine, and measures all time in steps. With only local peers it is
// deterministic. Nothing that a peer does can make a step wait.
package server

import (
	"cmp"
	"io/fs"
	"log/slog"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/ban"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/sim"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Data is where maps, profiles and scripts come from. It must be safe for concurrent use, as a *data.Set is.
type Data interface {
	fs.FS
	MapNames() []string
	Level(name string) (*terrain.Level, error)
	ProfileNames() []string
	Profile(name string) (unit.Profile, error)
	ProfileWarnings(name string) []string
	Edition() data.Edition
	UnitStyles() []string
}

// Options is what a server is made of. Only Settings and Data are needed.
type Options struct {
	Settings *settings.Settings // read at every step, and written by admins
	Data     Data
	Map      string         // the first map; empty means the first of the cycle
	Level    *terrain.Level // stands for the data's map of its name, as the map that a saved game carries does
	Seed     uint64
	Log      *slog.Logger
	Bans     *ban.List

	// Mission makes a script the judge. See [ForMission].
	Mission mission.Attempt

	Slots    []rules.Slot // the plans for the first slots; the rest are open
	Lobby    bool         // wait for Start before the first round
	OneRound bool         // a result stands until somebody changes the map

	// NewBot starts a bot that joins through conn. The server removes a bot by closing its connection.
	NewBot func(difficulty rules.Difficulty, conn wire.Conn) error
	// Sides equips the sides of a mission.
	Sides Sides
	// Reload reads the settings afresh, for the reload command.
	Reload func() (*settings.Settings, error)
	// Quit is what the quit command calls.
	Quit func()
}

// Server is a running game.
type Server struct {
	options  Options
	settings *settings.Settings
	log      *slog.Logger
	now      unit.Tick

	peers []*peer // in the order they came
	slots []slot  // by rules.PlayerID

	unitStyles  wire.StyleList // a client hears them only when it joins, so they last as long as the server
	defaultMaps []string
	proposedMap string // in the lobby
	round       *round
	next        *round // loaded and checked, and waiting for this one to end
	loading     *loading
	rounds      uint64 // started so far
	told        told
	opcodes     []wire.Opcode // report's buffer

	admin   admin
	network *network // nil unless listening
}

// New loads the first map and starts its round or its lobby.
func New(options Options) (*Server, error) {
	s := newServer(options)
	if err := s.planSlots(options.Slots); err != nil {
		return nil, err
	}
	s.chooseUnitStyles()
	maps := s.cycle()
	if options.Map != "" {
		maps = []string{options.Map}
	}
	first, err := s.newLoader().firstOf(maps)
	if err != nil {
		return nil, err
	}
	s.told.flagTime = s.settings.Game.ChangeFlagTime
	if err := s.checkMaps(s.cycle()...); err != nil {
		s.log.Warn("game.mapcycle names a map that will be skipped", "error", err)
	}
	s.buildConsole()
	s.enter(first)
	s.seatSides()
	if options.Lobby {
		first.stage, s.proposedMap, s.told.terms = gathering, first.level.Name, first.sim.Terms()
	} else {
		s.startRound()
	}
	return s, nil
}

func newServer(options Options) *Server {
	options.Bans = cmp.Or(options.Bans, &ban.List{})
	if options.Level != nil {
		options.Data = withLevel{options.Data, options.Level}
	}
	return &Server{
		options:     options,
		settings:    options.Settings,
		log:         cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
		slots:       make([]slot, options.Settings.Game.MaxPlayers),
		defaultMaps: DefaultMaps(options.Data),
		admin:       newAdmin(),
	}
}

// Sim returns the rules of the current round.
func (s *Server) Sim() *sim.Sim { return s.round.sim }

// Level loads a map for a client in this process. The one being played is shared, so that no bot spends a tick on loading.
func (s *Server) Level(name string) (*terrain.Level, error) {
	if name == s.round.level.Name {
		return s.round.level, nil
	}
	return s.options.Data.Level(name)
}

// Empty reports whether nobody is connected or joining, so that nobody would notice steps that come in bunches.
func (s *Server) Empty() bool { return len(s.peers) == 0 }

// Step plays one tick.
func (s *Server) Step() {
	s.now++
	s.acceptFromNetwork()
	for _, p := range s.peers {
		s.receive(p)
	}
	s.followSettings()
	events := s.stepRound()

	// The rules have nothing left to tell at this point, so what newcomers are told of the round is complete.
	s.announceDepartures()
	s.advanceJoins()
	s.briefSideBots()

	s.runScripts(events)
	s.advanceRounds()
	s.stepCountdown()
	s.addPlannedBots()
	s.fillWithBots()
	if s.now%unit.Second == 0 {
		s.applyKickRules()
		s.repeatMotd()
		s.measurePings()
	}
	s.publish()
	s.peers = slices.DeleteFunc(s.peers, func(p *peer) bool { return p.phase == gone })
}

// Close tells the players that the game is over, and frees the port. It waits two seconds at most for them to hear it.
func (s *Server) Close() error {
	for _, p := range s.peers {
		p.send(&wire.ServerQuit{})
		p.hangUp()
	}
	s.peers = nil
	if s.loading != nil {
		<-s.loading.done // it reads the data, which the caller may close next
	}
	return s.stopListening()
}

// clock is the step count in the form that rate limiters take.
func (s *Server) clock() time.Time { return time.Unix(0, 0).Add(s.now.Duration()) }

// broadcast sends messages to all who are in the game.
func (s *Server) broadcast(messages ...wire.Message) {
	for _, p := range s.peers {
		if p.phase == joined {
			p.send(messages...)
		}
	}
}
