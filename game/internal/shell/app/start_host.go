package app

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/shell/play"
)

// Host starts a game that others can join. Its server runs on a copy of the settings, so that what its admins
// change ends with the game.
func (n *Navigator) Host(first string) {
	options := server.Options{Settings: n.env.Settings.Clone(), Map: first, Seed: rand.Uint64(), Log: n.env.Log}
	if game := &options.Settings.Game; len(game.MapCycle) == 0 {
		game.MapCycle = []string{first}
	}
	n.Menus.Load(first, func() { n.Menus.ShowHost(first) }, func(_ context.Context, report func(string, int)) (menus.Loaded, error) {
		report("Loading the map and opening the port", 30)
		game, address, err := match.Host(n.env.Data, n.files, options)
		if err != nil {
			return menus.Loaded{}, err
		}
		return menus.Loaded{Closer: game, Start: func() (node.Node, error) {
			seat := n.newSeat("")
			return seat.play(play.Session{
				Client: game.Join(seat.options), Step: game.Step, Close: game.Close,
				Greeting: greetHost(options.Settings, address.Port()),
			}, game.Server)
		}}, nil
	})
}

func greetHost(settings *settings.Settings, port uint16) string {
	greeting := fmt.Sprintf("You are hosting on port %d. Leaving ends the game for everybody.", port)
	if settings.Server.Public && len(settings.Server.MasterServers) > 0 {
		greeting += " The game is public: the master servers list it."
	}
	return greeting
}
