package prompt

import (
	"fmt"
	"io/fs"
	"log/slog"
	"strings"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/script"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/unit"
)

// Game is what the prompt of a running game works with.
type Game struct {
	Client *client.Client
	// Host returns the console of the server, if that is in this program. It is nil for a remote one.
	Host    func() *console.Console
	Scripts fs.FS // the data, which may hold scripts/usercommands.lua
	Log     *slog.Logger
	Quit    func()
}

type game struct {
	Game
	config    *settings.Config
	commands  []console.Command // those of the screen
	scripted  *script.Commands
	show      func(string) // where the last command was typed; its script's tasks answer there too
	countdown console.Countdown
}

// InGame returns the prompt of a game. Call its Tick after each step of the client.
func InGame(config *settings.Config, options Game, commands ...console.Command) *Prompt {
	p := newPrompt()
	p.game = &game{Game: options, config: config, commands: commands, show: p.record}
	p.LoadScripts()
	return p
}

// LoadScripts runs the script of the user's commands anew, and offers those with the game's own.
func (p *Prompt) LoadScripts() {
	g, config := p.game, p.game.config
	p.console = newConsole(config, windowSections(config.Settings), g.commands)
	var err error
	if g.scripted, err = script.LoadUserCommands(g.Scripts, config.Settings, scriptUser{g}, g.Log); err != nil {
		g.Log.Warn("script failed", "error", err)
		p.record(err.Error())
	}
	// Of two commands with one name, the first is kept.
	p.console.Add(console.Command{Name: "server", Args: "COMMAND", Help: "Give the server an admin's command", Run: g.toServer})
	p.console.Add(g.scripted.List()...)
	p.console.Add(g.chatCommands()...)
	p.console.Add(g.hostCommands()...)
}

func windowSections(settings *settings.Settings) (sections []string) {
	for _, setting := range settings.All() {
		if !isServerSection(setting.Section()) {
			sections = append(sections, setting.Section())
		}
	}
	return sections
}

// Tick lets running commands go on, and copies the tick's chat into the transcript: a remote server answers that way.
func (p *Prompt) Tick() {
	g, w := p.game, p.game.Client.World
	g.scripted.Advance(unit.TickLength)
	if line, due := g.countdown.Tick(); due {
		g.Client.Say(wire.ToAll, line)
	}
	for _, event := range w.Events {
		if event.Kind != world.Said {
			continue
		}
		speaker := "Server"
		if player := w.Player(event.Player); player != nil && event.Scope != wire.FromServer {
			speaker = player.Name
		}
		p.record(speaker + ": " + event.Text)
	}
}

// CountFromFive counts down in public chat, unless the player is counting down already.
func (p *Prompt) CountFromFive() error {
	return p.game.countdown.Start("5...", "4...", "3...", "2...", "1...", "Go!")
}

func (g *game) toServer(caller console.Caller, line string) error {
	switch {
	case line == "":
		return console.ErrUsage
	case g.Host != nil:
		return g.Host().Run(caller, line)
	}
	return g.say(wire.ToAll, "/"+strings.TrimPrefix(line, "/"))
}

// hostCommands lets the host leave out the word "server".
func (g *game) hostCommands() []console.Command {
	if g.Host == nil {
		return nil
	}
	commands := g.Host().Commands()
	for i, command := range commands {
		commands[i].Run = func(caller console.Caller, args string) error { return g.toServer(caller, command.Name+" "+args) }
	}
	return commands
}

// chatCommands stand in for those of scripts/usercommands.lua.
func (g *game) chatCommands() []console.Command {
	saying := func(scope wire.Scope) func(console.Caller, string) error {
		return func(_ console.Caller, text string) error { return g.say(scope, text) }
	}
	return []console.Command{
		{Name: "say", Args: "TEXT", Help: "Say something to everybody", Run: saying(wire.ToAll)},
		{Name: "teamsay", Args: "TEXT", Help: "Say something to your allies", Run: saying(wire.ToAllies)},
		g.countdown.Command("Go!"),
	}
}

func (g *game) say(scope wire.Scope, text string) error {
	switch length := len([]rune(text)); {
	case length == 0:
		return console.ErrUsage
	case length > wire.MaxChat:
		return fmt.Errorf("not sent: a line holds %d characters, and this one has %d", wire.MaxChat, length)
	}
	g.Client.Say(scope, text)
	return nil
}

// scriptUser is the game as the user's script sees it.
type scriptUser struct{ game *game }

func (u scriptUser) Say(text string)     { u.say(wire.ToAll, text) }
func (u scriptUser) TeamSay(text string) { u.say(wire.ToAllies, text) }
func (u scriptUser) Show(text string)    { u.game.show(text) }
func (u scriptUser) Quit()               { u.game.Quit() }

func (u scriptUser) say(scope wire.Scope, text string) {
	if err := u.game.say(scope, text); err != nil && text != "" {
		u.Show(err.Error())
	}
}
