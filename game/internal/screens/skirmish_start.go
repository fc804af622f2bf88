package screens

import (
	"context"
	"errors"
	"slices"
	"strings"
)

// Skirmish is a game against bots, within this program.
type Skirmish struct {
	Map  string
	Bots []string // the level of each
}

// rememberedSkirmish returns the choices of last time. A map that this data set lacks gives way to its default.
func (env *Env) rememberedSkirmish() Skirmish {
	chosen, names := env.Settings.Skirmish, env.Data.MapNames()
	for _, wanted := range slices.Concat([]string{chosen.Map, "Two clans"}, names) {
		if at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, wanted) }); at >= 0 {
			return Skirmish{Map: names[at], Bots: chosen.Bots}
		}
	}
	return Skirmish(chosen)
}

// StartSkirmish loads a skirmish and goes into play.
func (env *Env) StartSkirmish(skirmish Skirmish) {
	env.load(skirmish.Map, env.showSkirmish, func(context.Context, func(string, int)) (loaded, error) {
		return loaded{}, errors.ErrUnsupported
	})
}
