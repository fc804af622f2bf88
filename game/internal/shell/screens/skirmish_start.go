package screens

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/node"
)

// Skirmish is a game against bots, within this program.
type Skirmish struct {
	Map  string
	Bots []rules.Difficulty
	Seed uint64
}

// RememberedSkirmish returns the choices of last time, with a new seed. A map that the data lacks gives way to its default.
func (env *Env) RememberedSkirmish() Skirmish {
	skirmish := Skirmish{Bots: env.Settings.Skirmish.Bots, Seed: rand.Uint64()}
	names := env.Data.MapNames()
	if at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, env.Settings.Skirmish.Map) }); at >= 0 {
		skirmish.Map = names[at]
	} else if defaults := server.DefaultMaps(env.Data); len(defaults) > 0 {
		skirmish.Map = defaults[0]
	}
	return skirmish
}

// PlaySkirmish goes straight into a skirmish, with no screen in between.
func (env *Env) PlaySkirmish(skirmish Skirmish) error {
	game, err := env.skirmishJob(skirmish)(context.Background(), func(string, int) {})
	if err != nil {
		return err
	}
	play, err := game.start()
	if err != nil {
		return errors.Join(err, game.closer.Close())
	}
	env.Nodes.Start(play)
	return nil
}

// startSkirmish loads the remembered skirmish behind the Loading screen, and goes into play.
func (env *Env) startSkirmish() {
	skirmish := env.RememberedSkirmish()
	env.load(skirmish.Map, env.showSkirmish, env.skirmishJob(skirmish))
}

func (env *Env) skirmishJob(skirmish Skirmish) loadJob {
	options := server.Options{Settings: skirmish.adapt(env.Settings), Map: skirmish.Map, Seed: skirmish.Seed, Log: env.Log}
	return func(_ context.Context, report func(string, int)) (loaded, error) {
		report("Loading the map", 10)
		game, err := match.New(env.Data, options)
		if err != nil {
			return loaded{}, err
		}
		report("Loading tanks and effects", 60)
		return loaded{closer: game, start: func() (node.Node, error) { return env.playMatch(game, true, skirmish.Bots) }}, nil
	}
}

// adapt returns a copy of the settings for the skirmish's server. Extra slots leave each player as many units as before.
func (s Skirmish) adapt(chosen *settings.Settings) *settings.Settings {
	adapted := chosen.Clone()
	adapted.Server.Motd, adapted.Server.Bots, adapted.Server.Logging = "", 0, false
	game := &adapted.Game
	game.MapCycle, game.ChangeFlagTime = []string{s.Map}, 0
	if players := min(len(s.Bots)+1, rules.MostPlayers); players > game.MaxPlayers {
		const mostUnits = 65535
		game.MaxUnits, game.MaxPlayers = min(game.MaxUnits/game.MaxPlayers*players, mostUnits), players
	}
	return adapted
}
