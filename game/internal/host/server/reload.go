package server

import (
	"errors"
	"fmt"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// ErrNoConfig is the cause of an error of Options.Reload about a file that sets nothing. Taking the defaults for it would
// drop the passwords, and it may only be that an editor is writing it.
var ErrNoConfig = errors.New("missing or empty")

// reload changes nothing if the config file has a fault. Bans and scripts are read even where there is no such file.
func (s *Server) reload(caller console.Caller, _ string) error {
	var refusal error
	if s.options.Reload != nil {
		switch fresh, err := s.options.Reload(); {
		case errors.Is(err, ErrNoConfig):
			refusal = fmt.Errorf("the settings were not reloaded, only bans and scripts: %w", err)
		case err != nil:
			return fmt.Errorf("nothing was reloaded: %w", err)
		default:
			s.adopt(caller, fresh)
		}
	}
	s.buildConsole()
	if err := s.options.Bans.Reload(); err != nil {
		return errors.Join(refusal, fmt.Errorf("the bans stay as they were: %w", err))
	}
	s.dropBanned()
	if refusal == nil {
		caller.Print("Reloaded.")
	}
	return refusal
}

// adopt puts fresh settings in force, and tells the caller and the log which differ and which will not work.
func (s *Server) adopt(caller console.Caller, fresh *settings.Settings) {
	before := s.settings.Clone().All()
	s.settings.Server, s.settings.Game = fresh.Server, fresh.Game
	s.settings.Game.Map = s.round.level.Name
	for i, setting := range s.settings.All() {
		if setting.Value() != before[i].Value() {
			s.noteChange(setting)
			caller.Print(setting.String())
		}
	}
	warn := func(message string, err error) {
		if err != nil {
			s.log.Warn(message, "error", err)
			caller.Printf("Warning: %s: %v", message, err)
		}
	}
	for _, name := range s.settings.Game.MapCycle {
		warn("game.mapcycle names a map that will be skipped", s.checkMaps(name))
	}
	warn("game.unit_profiles will be passed over", s.checkProfiles())
}
