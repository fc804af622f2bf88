// Package modcheck finds those faults of a mod for which it takes the game itself: in Lua, in missions and in settings.
package modcheck

import (
	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/modding"
)

// Script compiles a Lua file of the data without running it. Of a mission it also reads the description, and loads the map.
func Script(set *data.Set, name string) error { return modding.CheckScript(set, name) }

// Settings returns why the game would refuse the settings, units or maps that a mod declares, or nil. It looks for no files.
func Settings(mod data.Mod) error { return modding.Fault(mod) }
