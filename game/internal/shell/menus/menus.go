// Package menus is the screens around a game: the pages of the main menu, the Loading screen, and the menu that lies over a
// game or a replay. A page collects the user's choices and hands them to the [Launcher]; it starts no game itself.
package menus

import (
	"net/netip"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/progress"
	"github.com/panzer8/panzer8/game/internal/shell/prompt"
	"github.com/panzer8/panzer8/game/internal/shell/saves"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// Launcher does what the user has chosen in the menus.
type Launcher interface {
	LoadSkirmish(skirmish Skirmish)
	LoadMission(sortie Sortie)
	Host(firstMap string)
	HostMission(sortie Sortie)
	Join(address remote.Address, watch bool)
	LoadReplay(entry replay.Entry)
	// Resume goes on with a saved game. After an error the screens are as they were.
	Resume(file userdir.File) error
	// ChangeData starts the screens anew, on the data set that the settings name. Show starts the first of them.
	ChangeData(show func(*Menus))
}

// Setup is what the menus need beyond what every screen has.
type Setup struct {
	Launcher   Launcher
	Version    string
	Archive    replay.Archive
	Saves      saves.Shelf
	Progress   *progress.Book
	ModsFolder userdir.Folder    // where mods are installed
	Commands   []console.Command // for the console, beside those for settings
	Online     bool              // offers the pages that use the network
	LAN        []netip.AddrPort  // where to look for servers nearby
}

// Menus starts the pages. Each is made anew when it is shown.
type Menus struct {
	*kit.Env
	Setup
	console *kit.Console
}

// New returns the menus, none of which is shown yet.
func New(env *kit.Env, setup Setup) *Menus {
	return &Menus{Env: env, Setup: setup, console: kit.NewConsole(env, prompt.New(env.Config, setup.Commands...))}
}
