package kit

import (
	"sync"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/palette"
)

// The menus and the skirmishes use the data that the player has chosen. Missions need the built-in set, so for as long as a
// game or a replay of that set is on, the screens wear it in place of the chosen one.

// outfit is all that the screens take from one data set.
type outfit struct {
	data             *data.Set
	theme, menuTheme *ui.Theme
	gameToMenu       *palette.Lookup
	game, menu       node.Look
	effects          sound.Effects
}

// wardrobe is the sets that the screens can wear.
type wardrobe struct {
	chosen  *data.Set
	modsOff []string
	unworn  map[*data.Set]outfit

	opening sync.Mutex
	builtin *data.Set // nil until it is needed beside the chosen set
}

// Chosen returns the data that the player has chosen, whatever the screens wear.
func (w *wardrobe) Chosen() *data.Set { return w.chosen }

// Builtin returns the built-in set with its mods, which may be the chosen one. Any goroutine may call it.
func (w *wardrobe) Builtin() (_ *data.Set, err error) {
	if w.chosen.Base() == data.Builtin {
		return w.chosen, nil
	}
	w.opening.Lock()
	defer w.opening.Unlock()
	if w.builtin == nil {
		w.builtin, err = mission.OpenBuiltin(w.modsOff)
	}
	return w.builtin, err
}

// DataFor returns the set for a saved game or a replay that was made on a base.
func (w *wardrobe) DataFor(base data.Base) (*data.Set, error) {
	if base == data.Builtin {
		return w.Builtin()
	}
	return w.chosen, nil
}

// HasData reports whether DataFor gives that base.
func (w *wardrobe) HasData(base data.Base) bool {
	return base == data.Builtin || base == w.chosen.Base()
}

// Missions reads the missions afresh, so that an author's changes show.
func (w *wardrobe) Missions() *mission.Catalogue {
	builtin, err := w.Builtin()
	if err != nil {
		catalogue := mission.Of(w.chosen)
		catalogue.Faults = append(catalogue.Faults, err)
		return catalogue
	}
	return mission.Of(w.chosen, builtin)
}

// Close closes the screens, and then the data that they have opened.
func (env *Env) Close() {
	env.Nodes.Close()
	if env.builtin != nil {
		_ = env.builtin.Close() // nothing was written to it
	}
}

// Wearing makes a screen with another set's data, colours and sounds, which stay until GoHome. The caller must start that
// screen at once. After an error all is as it was.
func (env *Env) Wearing(set *data.Set, build func() (node.Node, error)) (screen node.Node, err error) {
	before := env.worn()
	if err = env.wear(set); err == nil {
		screen, err = build()
	}
	if err != nil {
		env.putOn(before)
	}
	return screen, err
}

// GoHome takes the screens back to the chosen data, for a page of the menu that is about to start.
func (env *Env) GoHome() {
	if env.Data != env.chosen {
		env.unworn[env.Data] = env.worn()
		env.putOn(env.unworn[env.chosen])
	}
}

func (env *Env) wear(set *data.Set) error {
	env.unworn[env.Data] = env.worn()
	if ready, found := env.unworn[set]; found {
		env.putOn(ready)
		return nil
	}
	env.Data, env.gameToMenu = set, nil
	env.Sound.LoadEffects(set)
	return env.loadLooks()
}

func (env *Env) worn() outfit {
	return outfit{env.Data, env.Theme, env.MenuTheme, env.gameToMenu, env.Nodes.Game, env.Nodes.Menu, env.Sound.Effects()}
}

func (env *Env) putOn(o outfit) {
	env.Data, env.Theme, env.MenuTheme, env.gameToMenu = o.data, o.theme, o.menuTheme, o.gameToMenu
	env.Nodes.Game, env.Nodes.Menu = o.game, o.menu
	env.Sound.SetEffects(o.effects)
}
