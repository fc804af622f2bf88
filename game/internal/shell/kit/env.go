// Package kit is what the screens are built from: the services that all of them share, and panels, forms, dialogs and the
// drop-down console. It knows none of the screens.
package kit

import (
	"log/slog"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/palette"
)

// The smallest buffer that every screen fits on.
const (
	MinWidth  = 800
	MinHeight = 540
)

// Services is what the program opens for its screens.
type Services struct {
	Data      *data.Set
	Config    *settings.Config
	Sound     *sound.Mixer // nil is silent
	Clipboard ui.Clipboard // optional
	Browser   Browser      // nil on a desktop
	Log       *slog.Logger
}

// Env is what every screen has to work with. A screen that needs more, such as a way to another, is handed that by itself.
type Env struct {
	Services
	Settings  *settings.Settings // to read; Save and Set change them for good
	Nodes     *node.Stack
	Theme     *ui.Theme // in the game's palette
	MenuTheme *ui.Theme // in the menus' palette

	wardrobe
	gameToMenu *palette.Lookup
	missing    map[string]bool // pictures that the log has named
}

// NewEnv loads the palettes and returns an environment with no screen yet. Close it when done.
func NewEnv(services Services) (*Env, error) {
	env := &Env{Services: services, Settings: services.Config.Settings, Nodes: &node.Stack{}, missing: map[string]bool{}}
	env.chosen, env.modsOff, env.unworn = services.Data, env.Settings.Data.ModsOff, map[*data.Set]outfit{}
	if err := env.loadLooks(); err != nil {
		return nil, err
	}
	return env, nil
}

// Save changes settings and writes them to the config file. If that fails, they still hold for this run.
func (env *Env) Save(change func(*settings.Settings)) { env.logUnsaved(env.Config.Update(change)) }

// Set is Save for one setting, given by its key and as text.
func (env *Env) Set(key, value string) { env.logUnsaved(env.Config.Set(key, value)) }

func (env *Env) logUnsaved(err error) {
	if err != nil {
		env.Log.Warn("the change holds for this run only", "error", err)
	}
}
