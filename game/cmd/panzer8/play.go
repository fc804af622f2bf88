package main

import (
	"cmp"
	"context"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/save"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/app"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// runPlay opens the window: on the main menu, with --load in a saved game, with --mission in that, or with --map or --bots in a new skirmish.
func runPlay(ctx context.Context, p *program) error {
	if path := p.flags.Saves.Load; path != "" {
		file := userdir.Named(path)
		if _, err := save.Describe(file); err != nil { // before a window opens
			return err
		}
		return p.openWindow(ctx, p.piloting(func(n *app.Navigator) error { return n.Resume(file) }))
	}
	if p.flags.Mission.Mission != "" {
		return p.openWindow(ctx, p.piloting(p.playMission))
	}
	if p.flags.Map == "" && p.flags.Bots == nil {
		return p.openWindow(ctx, nil)
	}
	return p.openWindow(ctx, func(n *app.Navigator) error {
		wanted := settings.Skirmish{Bots: []rules.Difficulty{rules.Normal}, Slots: p.flags.teamSlots()}
		if p.flags.Bots != nil {
			wanted.Bots = p.flags.Bots.difficulties
		}
		return n.PlaySkirmish(menus.Skirmish{
			Map: cmp.Or(p.flags.Map, n.Menus.RememberedSkirmish().Map), Slots: wanted.Plan(), Seed: p.seed(),
		})
	})
}

// checkChoice looks for the mission and the map that the flags name.
func (p *program) checkChoice(set *data.Set, chosen *settings.Settings) error {
	if p.flags.Mission.Mission == "" {
		return p.checkMap(set)
	}
	return p.withMission(set, chosen, func(_ mission.Attempt, home *data.Set) error { return p.checkMap(home) })
}

func (p *program) checkMap(set *data.Set) error {
	if p.flags.Map == "" {
		return nil
	}
	_, err := set.MapInfo(p.flags.Map)
	return err
}

func (p *program) playMission(n *app.Navigator) error {
	catalogue := n.Menus.Missions()
	attempt, err := p.flags.attempt(catalogue)
	if err != nil {
		return err
	}
	return n.PlayMission(n.Menus.SortieOn(catalogue, attempt, p.flags.Map), p.seed())
}

// piloting makes a first screen follow --autoplay.
func (p *program) piloting(first func(*app.Navigator) error) func(*app.Navigator) error {
	return func(n *app.Navigator) error {
		if err := first(n); err != nil || !p.flags.Mission.Autoplay {
			return err
		}
		return n.Autoplay()
	}
}

// openWindow runs the screens, beginning with what first starts. Nil stands for the main menu.
func (p *program) openWindow(ctx context.Context, first func(*app.Navigator) error) error {
	fit, err := p.enterSurroundings()
	if err != nil {
		return err
	}
	config, err := p.loadConfig("client.cfg")
	if config == nil {
		return err
	}
	if faults := err; faults != nil {
		p.log.Warn("the config file has faults, and is left as it is", "error", faults)
		if first == nil { // started from a desktop, the program has no terminal to say so in
			first = func(n *app.Navigator) error {
				n.Menus.ShowMain()
				n.Menus.ShowProblem("The config file has faults", faults.Error())
				return nil
			}
		}
	}
	return app.Run(ctx, fit(app.Options{
		Config: config, Files: p.files, Log: p.log, Version: version(), First: first,
		Check:  func(set *data.Set) error { return p.checkChoice(set, config.Settings) },
		Record: replay.NewSeries(p.flags.Replays.Record), Online: true, LAN: master.LocalNetwork(),
		OpenData:  func() (*data.Set, error) { return data.Open(p.dataOptions(config.Settings)) },
		ApplyMods: func(mods []data.Mod) error { return p.mods.Replace(config.Settings, mods, p.flags.Set, p.log) }, Watch: p.flags.Watch,
	}))
}
