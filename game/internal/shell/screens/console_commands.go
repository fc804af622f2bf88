package screens

import (
	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/shell/prompt"
	"github.com/panzer8/panzer8/gfx/input"
)

// newGamePrompt returns the commands of a game. Host is nil for a remote server.
func (env *Env) newGamePrompt(player *client.Client, host *server.Server) *prompt.Prompt {
	game := prompt.Game{Client: player, Scripts: env.Data, Log: env.Log, Quit: env.Nodes.Quit}
	if host != nil {
		game.Host = host.Console
	}
	leave := console.Command{Name: "disconnect", Help: "Leave the game for the main menu", Run: doing(env.ShowMain)}
	return prompt.InGame(env.Config, game, append(env.windowCommands(), leave)...)
}

// windowCommands returns the commands that work on every screen.
func (env *Env) windowCommands() []console.Command {
	commands := []console.Command{{Name: "quit", Help: "Exit panzer8", Run: doing(env.Nodes.Quit)}}
	if env.Online {
		commands = append(commands, console.Command{
			Name: "connect", Args: "HOST[:PORT]", Help: "Join a server", Run: env.connectCommand,
			Suggest: func() []string { return env.Settings.Join.Favourites },
		})
	}
	return commands
}

func (env *Env) connectCommand(_ console.Caller, text string) error {
	address, err := remote.ParseAddress(text)
	if err == nil {
		env.Connect(address)
	}
	return err
}

// Key lets the console key work in the menus, unless it is being typed into a field or is the page's to take.
func (m *menu) Key(event input.KeyEvent) {
	env := m.env
	switch {
	case m.onKey != nil && m.onKey(event):
	case event.Pressed(env.Settings.Keys.Console) && !m.desktop.Typing():
		if env.menuConsole == nil {
			env.menuConsole = env.newDropDown(prompt.New(env.Config, env.windowCommands()...))
		}
		env.Nodes.Overlay(env.menuConsole.open())
	default:
		m.desktop.Key(event)
	}
}

func doing(action func()) func(console.Caller, string) error {
	return func(console.Caller, string) error {
		action()
		return nil
	}
}
