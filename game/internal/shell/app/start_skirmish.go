package app

import (
	"context"
	"errors"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/shell/play"
)

// PlaySkirmish goes straight into a skirmish, with no screen in between.
func (n *Navigator) PlaySkirmish(skirmish menus.Skirmish) error {
	game, err := n.skirmishJob(skirmish)(context.Background(), func(string, int) {})
	if err != nil {
		return err
	}
	screen, err := game.Start()
	if err != nil {
		return errors.Join(err, game.Closer.Close())
	}
	n.env.Nodes.Start(screen)
	return nil
}

// LoadSkirmish goes into a skirmish by way of the Loading screen.
func (n *Navigator) LoadSkirmish(skirmish menus.Skirmish) {
	n.Menus.Load(skirmish.Map, n.Menus.ShowSkirmish, n.skirmishJob(skirmish))
}

func (n *Navigator) skirmishJob(skirmish menus.Skirmish) menus.Job {
	options := server.Options{Settings: settingsFor(skirmish, n.env.Settings), Map: skirmish.Map, Seed: skirmish.Seed, Log: n.env.Log}
	return func(_ context.Context, report func(string, int)) (menus.Loaded, error) {
		report("Loading the map", 10)
		game, err := match.New(n.env.Data, options)
		if err != nil {
			return menus.Loaded{}, err
		}
		report("Loading tanks and effects", 60)
		return menus.Loaded{Closer: game, Start: func() (node.Node, error) { return n.playAgainst(skirmish.Bots, game) }}, nil
	}
}

// playAgainst seats the player, and then the bots. After an error the match is still the caller's.
func (n *Navigator) playAgainst(bots []rules.Difficulty, m *match.Match) (node.Node, error) {
	seat := n.newSeat("")
	seat.options.Spectate = false // the game starts at once, without the question for a flag
	session := play.Session{Client: m.Join(seat.options), Step: m.Step, Close: m.Close, Solo: true}
	if err := m.AddBots(bots); err != nil {
		return nil, errors.Join(err, seat.Close())
	}
	return seat.play(session, m.Server)
}

// settingsFor returns a copy of the settings for the skirmish's server. Extra slots leave each player as many units as before.
func settingsFor(s menus.Skirmish, chosen *settings.Settings) *settings.Settings {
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
