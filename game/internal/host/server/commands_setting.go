package server

import "github.com/panzer8/panzer8/game/internal/console"

// settingCommands are NetPanzer's names for reading and changing certain settings.
func (s *Server) settingCommands() []console.Command {
	set := func(caller console.Caller, key, value string) error {
		return s.admin.console.Run(caller, key+" "+value)
	}
	alias := func(name, args, key string) console.Command {
		run := func(caller console.Caller, value string) error { return set(caller, key, value) }
		return console.Command{Name: name, Args: args, Help: "Show or change " + key, Run: run}
	}
	fixed := func(name, key, value string) console.Command {
		run := func(caller console.Caller, _ string) error { return set(caller, key, value) }
		return console.Command{Name: name, Help: "Set " + key + " to " + value, Run: run}
	}
	gamePass := func(caller console.Caller, word string) error {
		if word == "." {
			word = `""`
		}
		return set(caller, "game.gamepass", word)
	}
	return []console.Command{
		alias("autokick", "[MINUTES]", "game.autokicktime"),
		alias("flagtimer", "[MINUTES]", "game.changeflagtime"),
		alias("baselimit", "[N]", "game.base_limit"),
		alias("basemode", "[0-2]", "game.base_capture_mode"),
		alias("unitspawnlist", "[LIST]", "game.unit_spawnlist"),
		alias("unitprofiles", "[LIST]", "game.unit_profiles"),
		alias("bases", "[on|off]", "game.enable_bases"),
		alias("multiip", "[on|off]", "game.allowmultiip"),
		fixed("enablebases", "game.enable_bases", "true"),
		fixed("disablebases", "game.enable_bases", "false"),
		fixed("allowmultiip", "game.allowmultiip", "true"),
		fixed("forbidemultiip", "game.allowmultiip", "false"),
		{Name: "gamepass", Args: "[WORD]", Help: "Change game.gamepass; a dot removes it", Run: gamePass},
	}
}
