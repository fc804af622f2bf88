package main

import (
	"cmp"

	"github.com/panzer8/panzer8/game/internal/screens"
)

// firstScreen starts the main menu or, with --map or --bots, a skirmish. What the flags leave open is as last time.
func (f *flags) firstScreen(env *screens.Env) error {
	if f.Map == "" && f.Bots == nil {
		env.ShowMain()
		return nil
	}
	skirmish := env.RememberedSkirmish()
	skirmish.Map = cmp.Or(f.Map, skirmish.Map)
	if f.Bots != nil {
		skirmish.Bots = f.Bots.levels
	}
	if f.Seed != nil {
		skirmish.Seed = *f.Seed
	}
	return env.PlaySkirmish(skirmish)
}
