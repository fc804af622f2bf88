package server

import (
	"github.com/panzer8/panzer8/game/internal/host/script"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/unit"
)

// RefreshProfiles reads the round's unit types anew, and refits the units of those that have changed. After an error nothing has.
// It is for a game without guests, who may not follow.
func (s *Server) RefreshProfiles() error {
	l := s.newLoader()
	l.game.UnitProfiles = s.round.game.UnitProfiles
	profiles, err := l.profiles()
	for i, profile := range profiles {
		if kind := unit.Type(i); profile != s.round.profiles[kind] {
			s.round.sim.ReplaceProfile(kind, profile) // which shares the list with the round
			s.broadcast(&wire.Refit{Type: kind, Profile: profile})
		}
	}
	return err
}

// RefreshCommands runs the scripts of the server's commands anew.
func (s *Server) RefreshCommands() { s.buildConsole() }

// RefreshMapScript starts the map's script anew in the round as it stands. One that fails to load leaves the old one at work.
func (s *Server) RefreshMapScript() {
	r := s.round
	if fresh, err := script.LoadMapScript(s.options.Data, r.level.Name, s.settings, scriptHost{s}, r.seed, s.log); err == nil {
		r.script = fresh
		r.script.RoundStarted()
	}
}
