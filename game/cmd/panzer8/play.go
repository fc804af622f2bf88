package main

import (
	"context"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/screens"
)

// runPlay opens the window: on the main menu, or with --map or --bots in a skirmish.
func runPlay(ctx context.Context, a *app) error {
	return a.openWindow(ctx, nil)
}

// openWindow runs the screens, beginning with what first starts. Nil stands for the main menu.
func (a *app) openWindow(ctx context.Context, first func(*screens.Env) error) error {
	config, err := a.loadConfig("client.cfg")
	if config == nil {
		return err
	}
	if err != nil {
		a.log.Warn("the config file has faults, and is left as it is", "error", err)
	}
	return runWindow(ctx, windowed{
		Config: config, Log: a.log, Version: version(), First: first,
		OpenData: func() (*data.Set, error) { return a.openData(config.Settings) },
	})
}
