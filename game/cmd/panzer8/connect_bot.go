package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/bot"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// runBot plays on a remote server until that lets go of the bot, or ctx ends. Only failing to join is an error.
func runBot(ctx context.Context, p *program) error {
	config, err := p.loadConfig("bot.cfg")
	if err != nil {
		return err
	}
	set, err := p.openData(config.Settings)
	if err != nil {
		return err
	}
	defer set.Close()

	difficulty, seed := rules.Normal, p.seed()
	if p.flags.Bots != nil {
		difficulty = p.flags.Bots.difficulties[0]
	}
	recorder := p.newRecorder(set, config.Settings, nil)
	defer recorder.Close()
	options := p.botOptions(set, config.Settings, seed)
	game, err := remote.Join(ctx, *p.flags.Join.Bot, recorder.Attach(options), nil)
	switch {
	case errors.Is(err, context.Canceled):
		return nil
	case errors.Is(err, client.ErrPassword):
		return fmt.Errorf("%w: give the bot the right one with --set game.gamepass=WORD, or in bot.cfg", err)
	case err != nil:
		return err
	}
	w, brain := game.Client.World, bot.New(game.Client, difficulty, &bot.Atlas{}, seed)
	if options.Spectate {
		game.Client.SetFlag(match.FreeFlag(set, w, options.Flag))
	}
	p.log.Info("joined", "server", p.flags.Join.Bot.HostPort, "map", w.Level.Name, "level", difficulty)
	reason := game.Run(ctx, func() {
		brain.Step()
		p.logBotNews(w)
	})
	p.log.Info("disconnected", "reason", reason)
	return game.Close()
}

// botOptions takes the name and the flag from the settings, or else from those of the bots.
func (p *program) botOptions(set *data.Set, chosen *settings.Settings, seed uint64) client.Options {
	const namesToChooseFrom = 16
	n := int(seed % namesToChooseFrom)
	holdings := remote.Holdings{Data: set, Files: p.files}
	options := client.Options{
		Name: chosen.Player.Name, Bot: true, Password: chosen.Game.GamePass, Flag: match.BotFlag(set, n),
		Levels: holdings.Level, Shelf: holdings,
	}
	if options.Name == "" || options.Name == settings.Defaults().Player.Name {
		options.Name = bot.Name(n)
	}
	if picture, err := set.Flag(chosen.Player.Flag); err == nil {
		options.Flag = client.FlagOf(picture)
	} else {
		options.Spectate = true // until it has seen which flags are taken
	}
	return options
}

func (p *program) logBotNews(w *world.World) {
	for _, event := range w.Events {
		switch {
		case event.Kind == world.Captured && event.Player == w.Me:
			p.log.Info("captured", "outpost", w.Outposts[event.Outpost].Name)
		case event.Kind == world.RoundEnded:
			p.log.Info("round over", "won", event.Player == w.Me)
		case event.Kind == world.Said && event.Scope == wire.FromServer:
			p.log.Info("the server says", "text", event.Text)
		}
	}
}
