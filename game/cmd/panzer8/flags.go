package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// flags is the command line. Those that NetPanzer has keep its spelling.
type flags struct {
	Map   string    `group:"Playing" placeholder:"NAME" help:"Go straight into a game on this map; random:SEED generates one."`
	Bots  *botList  `group:"Playing" placeholder:"N|LEVELS" help:"Opponents: a number of normal bots, or levels such as hard,easy."`
	Teams *teamList `group:"Playing" placeholder:"LIST" help:"The team of each slot, such as 1,1,2,2; 0 is none. In the window the first is yours, and the rest are the bots'."`
	Seed  *uint64   `group:"Playing" placeholder:"N" help:"Seed of all chance in the game. The default is 1 with --simulate, and random otherwise."`

	Dedicated bool    `group:"Network" short:"d" help:"Run a server without a window, with its console on standard input."`
	Web       *string `group:"Network" placeholder:"[HOST:]PORT" help:"When hosting, also serve the game to browsers at this address."`

	Join connectFlags `embed:""`

	Simulate   *unit.Tick `group:"Simulating" placeholder:"TICKS" help:"Let bots play without a window for at most this many ticks (50 a game second), and print the outcome as JSON."`
	Screenshot string     `group:"Simulating" placeholder:"FILE.png" help:"Save a picture of the simulation's last moment."`

	Mission missionFlags `embed:"" group:"Missions"`
	Saves   saveFlags    `embed:"" group:"Saved games"`
	Replays replayFlags  `embed:"" group:"Replays"`

	Data         []string `group:"Settings" placeholder:"DIR_OR_ZIP" sep:"none" help:"Lay a mod over the game's data, or choose the data: builtin, netpanzer or netpanzer-0.9. May be repeated; the first wins."`
	Watch        bool     `group:"Settings" help:"In a skirmish, reload a mod's sprites, profiles and scripts whenever they are saved."`
	Set          []string `group:"Settings" placeholder:"KEY=VALUE" sep:"none" help:"Change a setting for this run. May be repeated."`
	GameConfig   string   `group:"Settings" name:"game_config" placeholder:"FILE" help:"Read settings from this file, which may be one of NetPanzer's."`
	Port         *int     `group:"Settings" short:"p" placeholder:"N" help:"Port to serve on."`
	MasterServer *string  `group:"Settings" name:"master_server" placeholder:"LIST" help:"Master servers, separated by commas, or none."`

	PIDFile  string           `name:"pidfile" placeholder:"PATH" help:"Keep the process id in this file while running."`
	Debug    bool             `short:"g" help:"Log in detail."`
	Protocol bool             `help:"Print the number of the network protocol."`
	Version  kong.VersionFlag `help:"Print the version."`
}

// botList is the value of --bots.
type botList struct{ difficulties []rules.Difficulty }

// UnmarshalText lets kong read the flag.
func (b *botList) UnmarshalText(text []byte) (err error) {
	b.difficulties, err = rules.ParseBots(string(text))
	return err
}

// Validate lets kong refuse flags that make no sense.
func (f *flags) Validate() error {
	const longest = 7 * 24 * 60 * unit.Minute
	switch {
	case f.Simulate != nil && (*f.Simulate < 1 || *f.Simulate > longest):
		return fmt.Errorf("--simulate takes 1 to %d ticks", longest)
	case f.Simulate != nil && f.Dedicated:
		return errors.New("--simulate and --dedicated exclude each other")
	case f.Simulate == nil && f.Screenshot != "":
		return errors.New("--screenshot goes with --simulate; in the window, press F9")
	}
	return cmp.Or(f.validateMission(), f.validateConnect(), f.validateReplay(), f.validateSaves(), f.validateTeams())
}

// parseFlags reads the command line. It reports whether that asked a question, such as --help, which is now answered.
func parseFlags(args []string, std streams) (f *flags, answered bool, err error) {
	f = &flags{}
	parser, err := kong.New(f,
		kong.Name("panzer8"), kong.Description("The tank game NetPanzer, on an 8-bit software renderer. Without flags it opens the main menu."),
		kong.Vars{"version": "panzer8 " + version()}, kong.Writers(std.out, std.err), kong.Exit(func(int) { answered = true }))
	if err != nil {
		return nil, false, err
	}
	if _, err = parser.Parse(args); answered {
		return f, true, nil
	}
	f.fitRandomMap()
	if err == nil && f.Protocol {
		_, err = fmt.Fprintln(std.out, wire.Version)
	}
	return f, f.Protocol, err
}

// version returns the module's version as Go stamped it, which names the commit unless that has a tag.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
