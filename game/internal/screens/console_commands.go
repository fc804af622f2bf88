package screens

import (
	"github.com/panzer8/panzer8/game/internal/client"
	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/prompt"
	"github.com/panzer8/panzer8/game/internal/server"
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
	return []console.Command{{Name: "quit", Help: "Exit panzer8", Run: doing(env.Nodes.Quit)}}
}

func doing(action func()) func(console.Caller, string) error {
	return func(console.Caller, string) error {
		action()
		return nil
	}
}
