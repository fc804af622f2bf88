package app

import (
	"context"
	"math/rand/v2"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/node"
)

// PlayMission goes straight into a mission, with no screen in between.
func (n *Navigator) PlayMission(sortie menus.Sortie, seed uint64) error {
	return n.startAtOnce(n.missionJob(sortie, seed))
}

// LoadMission goes into a mission by way of the Loading screen.
func (n *Navigator) LoadMission(sortie menus.Sortie) {
	n.Menus.Load(sortie.Title, func() { n.Menus.ShowCampaign(sortie.ID) }, n.missionJob(sortie, rand.Uint64()))
}

func (n *Navigator) missionJob(sortie menus.Sortie, seed uint64) menus.Job {
	options, err := server.ForMission(sortie.Attempt, sortie.Map, soloSettings(n.env.Settings))
	options.Seed, options.Log = seed, n.env.Log
	return func(_ context.Context, report func(string, int)) (menus.Loaded, error) {
		if err != nil {
			return menus.Loaded{}, err
		}
		report("Loading the map", 10)
		game, err := match.New(sortie.Data, options)
		if err != nil {
			return menus.Loaded{}, err
		}
		report("Loading tanks and effects", 60)
		return n.loadedOn(sortie.Data, game, func() (node.Node, error) { return n.joinAlone(game, options.Settings) }), nil
	}
}

// Autoplay hands the player's side of the mission on screen to its walkthrough. What that achieves is not recorded.
func (n *Navigator) Autoplay() error {
	n.seated.piloted = true
	_, err := n.seated.skirmish.Autoplay()
	return err
}

// HostMission opens the lobby of a mission that friends can join.
func (n *Navigator) HostMission(sortie menus.Sortie) {
	back := func() { n.Menus.ShowCampaign(sortie.ID) }
	options, err := server.ForMission(sortie.Attempt, sortie.Map, n.env.Settings)
	if err != nil {
		n.env.ShowProblem("Not hosted", err.Error())
		return
	}
	options.Seed, options.Log, options.Lobby = rand.Uint64(), n.env.Log, true
	n.host(sortie.Title, sortie.Data, options, back)
}
