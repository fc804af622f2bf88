package app

import (
	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/modding"
	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/shell/play"
	"github.com/panzer8/panzer8/game/internal/shell/playback"
	"github.com/panzer8/panzer8/game/internal/shell/progress"
	"github.com/panzer8/panzer8/game/internal/shell/saves"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

// Navigator leads from screen to screen. It is the only one that knows them all: it starts the games that the menus ask
// for, and gives each screen its ways out.
type Navigator struct {
	Menus *menus.Menus

	env         *kit.Env
	files       userdir.Dir
	record      *replay.Series
	mods        *droppedMods
	watcher     *modding.Watcher   // nil without --watch
	seated      *seat              // of the latest game, until that is closed
	onOtherData func(*menus.Menus) // set if the screens have ended because the user chose other data
}

func newNavigator(env *kit.Env, options Options) *Navigator {
	n := &Navigator{env: env, files: options.Files, record: options.Record, mods: options.mods}
	n.Menus = menus.New(env, menus.Setup{
		Launcher: n, Version: options.Version, Archive: replay.Archive{Folder: options.Files.Replays()},
		Commands: n.commands(options.Online), Online: options.Online, LAN: options.LAN,
		Saves: saves.Shelf{Folder: options.Files.Saves()}, Progress: progress.NewBook(options.Files), ModsFolder: options.Files.Mods(),
	})
	if options.Watch {
		n.watcher = modding.Watch(env.Data.Sources())
	}
	env.Nodes.Shortcut = n.quickKey
	return n
}

// ChangeData ends the screens, for Run to start them anew on the data set that the settings name.
func (n *Navigator) ChangeData(show func(*menus.Menus)) {
	n.onOtherData = show
	n.env.Nodes.Quit()
}

func (n *Navigator) newPlay(session play.Session, game menus.Game) (node.Node, error) {
	menu := n.Menus.OverGame(game)
	leave := console.Command{Name: "disconnect", Help: "Leave the game for the main menu", Run: doing(n.Menus.ShowMain)}
	return play.New(n.env, session, play.Links{
		Options: menu.ShowOptions, Help: menu.ShowHelp, Leave: game.Leave, Commands: append(n.commands(n.Menus.Online), leave),
	})
}

func (n *Navigator) newPlayback(r *replay.Replay, from unit.Tick) (node.Node, error) {
	return playback.New(n.env, r, from, playback.Links{
		Options: func(back func()) { n.Menus.OverReplay(back).ShowOptions() }, Leave: n.Menus.ShowReplays,
	})
}

// commands returns those that work in every console.
func (n *Navigator) commands(online bool) []console.Command {
	commands := []console.Command{{Name: "quit", Help: "Exit panzer8", Run: doing(n.env.Nodes.Quit)}}
	if online {
		commands = append(commands, console.Command{
			Name: "connect", Args: "HOST[:PORT]", Help: "Join a server", Run: n.connectCommand,
			Suggest: func() []string { return n.env.Settings.Join.Favourites },
		})
	}
	return commands
}

func (n *Navigator) connectCommand(_ console.Caller, text string) error {
	address, err := remote.ParseAddress(text)
	if err == nil {
		n.Join(address, false)
	}
	return err
}

func doing(action func()) func(console.Caller, string) error {
	return func(console.Caller, string) error {
		action()
		return nil
	}
}
