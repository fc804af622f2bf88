package main

import (
	"cmp"
	"context"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/screens"
)

// runPlay opens the window: on the main menu, or with --map or --bots in a skirmish.
func runPlay(ctx context.Context, a *app) error {
	if a.flags.Map == "" && a.flags.Bots == nil {
		return a.openWindow(ctx, nil)
	}
	return a.openWindow(ctx, func(env *screens.Env) error {
		skirmish := screens.Skirmish{Map: cmp.Or(a.flags.Map, env.RememberedSkirmish().Map), Bots: []rules.Difficulty{rules.Normal}, Seed: a.seed()}
		if a.flags.Bots != nil {
			skirmish.Bots = a.flags.Bots.difficulties
		}
		return env.PlaySkirmish(skirmish)
	})
}

// openWindow runs the screens, beginning with what first starts. Nil stands for the main menu.
func (a *app) openWindow(ctx context.Context, first func(*screens.Env) error) error {
	config, err := a.loadConfig("client.cfg")
	if config == nil {
		return err
	}
	if faults := err; faults != nil {
		a.log.Warn("the config file has faults, and is left as it is", "error", faults)
		if first == nil { // started from a desktop, the program has no terminal to say so in
			first = func(env *screens.Env) error {
				env.ShowMain()
				env.ShowProblem("The config file has faults", faults.Error())
				return nil
			}
		}
	}
	return runWindow(ctx, windowed{
		Config: config, Files: a.files, Log: a.log, Version: version(), Map: a.flags.Map, First: first,
		Record:   replay.NewSeries(a.flags.Replays.Record),
		OpenData: func() (*data.Set, error) { return a.openData(config.Settings) },
	})
}
