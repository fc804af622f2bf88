package app

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/shell/play"
)

// PlaySkirmish goes straight into a skirmish, with no screen in between.
func (n *Navigator) PlaySkirmish(skirmish menus.Skirmish) error {
	return n.startAtOnce(n.skirmishJob(skirmish, n.env.Settings))
}

func (n *Navigator) startAtOnce(job menus.Job) error {
	game, err := job(context.Background(), func(string, int) {})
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
func (n *Navigator) LoadSkirmish(skirmish menus.Skirmish) { n.loadSkirmish(skirmish, n.env.Settings) }

func (n *Navigator) loadSkirmish(skirmish menus.Skirmish, chosen *settings.Settings) {
	n.Menus.Load(skirmish.Map, n.Menus.ShowSkirmish, n.skirmishJob(skirmish, chosen))
}

func (n *Navigator) skirmishJob(skirmish menus.Skirmish, chosen *settings.Settings) menus.Job {
	adapted := settingsFor(skirmish, chosen)
	options := server.Options{
		Settings: adapted, Map: skirmish.Map, Seed: skirmish.Seed, Log: n.env.Log, OneRound: true,
		Slots: skirmish.Slots[:max(min(len(skirmish.Slots), adapted.Game.MaxPlayers), playedSlots(skirmish.Slots))],
	}
	set := n.env.Data // a rematch stays on the data of the game before
	return func(_ context.Context, report func(string, int)) (menus.Loaded, error) {
		report("Loading the map", 10)
		game, err := match.New(set, options)
		if err != nil {
			return menus.Loaded{}, err
		}
		report("Loading tanks and effects", 60)
		return n.loadedOn(set, game, func() (node.Node, error) { return n.joinAlone(game, adapted) }), nil
	}
}

// loadedOn returns a job's result whose screen wears a data set.
func (n *Navigator) loadedOn(set *data.Set, closer io.Closer, start func() (node.Node, error)) menus.Loaded {
	return menus.Loaded{Closer: closer, Start: func() (node.Node, error) { return n.env.Wearing(set, start) }}
}

func (n *Navigator) joinAlone(game *match.Match, inForce *settings.Settings) (node.Node, error) {
	seat := n.newSeat("")
	seat.options.Spectate = false // the game starts at once, without the question for a flag
	return n.playAlone(seat, game, game.Join(seat.options), inForce)
}

// playAlone returns the play screen of a skirmish or a mission, whose server has the given settings.
// After an error the match is still the caller's.
func (n *Navigator) playAlone(seat *seat, m *match.Match, player *client.Client, inForce *settings.Settings) (node.Node, error) {
	w := player.World
	seat.skirmish = m
	seat.rematch = func() { n.loadSkirmish(again(w, w.Level.Name), inForce) }
	seat.nextMap = func() { n.loadSkirmish(again(w, mapAfter(w.Level.Name, n.env.Data.MapNames())), inForce) }
	if seat.sortie = n.sortieOf(m.Server); seat.sortie.Mission != nil {
		seat.rematch = seat.restart
	}
	return seat.play(play.Session{Client: player, Step: seat.stepSkirmish, Close: m.Close, Solo: true}, m.Server)
}

// again returns a new skirmish between the players of a world. Their starts hold only on the same map.
func again(w *world.World, mapName string) menus.Skirmish {
	skirmish := menus.Skirmish{Map: mapName, Seed: rand.Uint64()}
	for i := range w.Players {
		slot := w.Players[i].Plan
		if slot.Use == rules.SlotOpen && w.Players[i].Status.Present() && rules.PlayerID(i) != w.Me {
			slot.Use, slot.Difficulty = rules.SlotBot, rules.Normal // it joined unplanned, so its level is not known
		}
		if mapName != w.Level.Name {
			slot.Start = rules.AnyStart
		}
		skirmish.Slots = append(skirmish.Slots, slot)
	}
	skirmish.Slots[0], skirmish.Slots[w.Me] = skirmish.Slots[w.Me], skirmish.Slots[0]
	return skirmish
}

// mapAfter returns the map that follows another in a list that goes round, or the first if the list lacks that one.
func mapAfter(name string, maps []string) string {
	return maps[(slices.IndexFunc(maps, func(other string) bool { return strings.EqualFold(other, name) })+1)%len(maps)]
}

// playedSlots returns the number of slots up to the last that somebody plays in.
func playedSlots(slots []rules.Slot) int {
	for i, slot := range slices.Backward(slots) {
		if slot.Use == rules.SlotBot {
			return i + 1
		}
	}
	return min(len(slots), 1)
}

// soloSettings returns a copy of the settings without what is meant for a hosted game.
func soloSettings(chosen *settings.Settings) *settings.Settings {
	solo := chosen.Clone()
	solo.Server.Motd, solo.Server.Bots, solo.Server.Logging = "", 0, false
	return solo
}

// settingsFor returns the settings for a new skirmish's server. Extra slots leave each player as many units as before.
func settingsFor(s menus.Skirmish, chosen *settings.Settings) *settings.Settings {
	adapted := soloSettings(chosen)
	game := &adapted.Game
	game.MapCycle, game.ChangeFlagTime = []string{s.Map}, 0
	if players := min(playedSlots(s.Slots), rules.MostPlayers); players > game.MaxPlayers {
		const mostUnits = 65535
		game.MaxUnits, game.MaxPlayers = min(game.MaxUnits/game.MaxPlayers*players, mostUnits), players
	}
	return adapted
}
