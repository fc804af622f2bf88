// Package screens holds the program's screens: the menus, loading, play and playback. Each is a node in one file.
package screens

import (
	"log/slog"
	"net/netip"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

// Services is what the program opens for its screens.
type Services struct {
	Data      *data.Set
	Config    *settings.Config
	Sound     *sound.Mixer // nil is silent
	Clipboard ui.Clipboard // optional
	Files     userdir.Dir
	Log       *slog.Logger
	Version   string
	Record    *replay.Series // the files that --record names; optional

	Online bool             // offers the pages that use the network
	LAN    []netip.AddrPort // where to look for servers nearby
}

// Env is all that a screen has to work with.
type Env struct {
	Services
	Settings  *settings.Settings // to read; save changes them for good
	Nodes     *node.Stack
	Theme     *ui.Theme // in the game's palette
	MenuTheme *ui.Theme // in the menus' palette

	gameToMenu     *palette.Lookup
	missing        map[string]bool // pictures that the log has named
	menuConsole    *dropDown       // nil until it is first opened
	wantsOtherData bool
}

// NewEnv loads the palettes and returns an environment with no screen yet. Close its Nodes when done.
func NewEnv(services Services) (*Env, error) {
	env := &Env{Services: services, Settings: services.Config.Settings, Nodes: &node.Stack{}, missing: map[string]bool{}}
	if err := env.loadLooks(); err != nil {
		return nil, err
	}
	return env, nil
}

// Handle passes an event to the screens.
func (env *Env) Handle(event input.Event) { env.Nodes.Handle(event) }

// WantsOtherData reports whether the screens ended because the user chose another data set.
func (env *Env) WantsOtherData() bool { return env.wantsOtherData }

// save changes settings and writes them to the config file. If that fails, they still hold for this run.
func (env *Env) save(change func(*settings.Settings)) { env.logUnsaved(env.Config.Update(change)) }

func (env *Env) logUnsaved(err error) {
	if err != nil {
		env.Log.Warn("the change holds for this run only", "error", err)
	}
}
