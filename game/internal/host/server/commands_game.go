package server

import (
	"strings"
	"time"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

func (s *Server) gameCommands() []console.Command {
	data := s.options.Data
	commands := []console.Command{
		{Name: "status", Help: "Show the server, the round and the players", Run: s.showStatus},
		{Name: "say", Args: "TEXT", Help: "Speak as the server", Run: s.sayCommand},
		s.admin.countdown.Command("FIGHT!"),
		{Name: "listmaps", Help: "List the maps", Run: listing(data.MapNames)},
		{Name: "listprofiles", Help: "List the unit profiles", Run: listing(data.ProfileNames)},
		{
			Name: "map", Args: "NAME", Help: "End the round, show its result, and go to a map", Suggest: data.MapNames,
			Run: s.changingLevel(s.resultTime),
		},
		{
			Name: "changelevel", Args: "NAME", Help: "Go to a map at once", Suggest: data.MapNames,
			Run: s.changingLevel(func() unit.Tick { return 0 }),
		},
		{Name: "reload", Help: "Read the config file, the bans and the command scripts again", Run: s.reload},
	}
	if quit := s.options.Quit; quit != nil {
		commands = append(commands, console.Command{
			Name: "quit", Help: "Tell the players, and stop the server",
			Run: func(console.Caller, string) error { quit(); return nil },
		})
	}
	return commands
}

func listing(names func() []string) func(console.Caller, string) error {
	return func(caller console.Caller, _ string) error {
		caller.PrintList(names())
		return nil
	}
}

func (s *Server) changingLevel(resultTime func() unit.Tick) func(console.Caller, string) error {
	return func(caller console.Caller, name string) error {
		if name == "" {
			return console.ErrUsage
		}
		if err := s.mayChangeMap(); err != nil {
			return err
		}
		return s.changeLevel(caller, strings.Trim(name, `"`), resultTime())
	}
}

func (s *Server) showStatus(caller console.Caller, _ string) error {
	status := s.status()
	caller.Printf("%s, protocol %d and %d, rules %s, %s", status.Name, wire.Protocol1122.Version(), wire.Protocol1128.Version(),
		rules.EditionNames()[s.round.game.Edition], s.reach())
	caller.Printf("%s, %s, played for %s, %d of %d slots taken", status.Map, status.GameStyle,
		s.round.sim.Clock().Duration().Truncate(time.Second), status.NumPlayers, status.MaxPlayers)
	return s.listPlayers(caller, "")
}

func (s *Server) sayCommand(_ console.Caller, text string) error {
	if text == "" {
		return console.ErrUsage
	}
	s.log.Info("chat", "name", "server", "text", text)
	s.say(text)
	return nil
}

func (s *Server) stepCountdown() {
	if line, due := s.admin.countdown.Tick(); due {
		s.say(line)
	}
}
