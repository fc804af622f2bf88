package menus

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/gfx/input"
)

// GameMenu is the options, the keys, the help and the saved games, as sheets over a game or a replay.
type GameMenu struct {
	env   *kit.Env
	exits func() []kit.Action
	menus *Menus
	game  Game // zero over a replay
}

// Game is what the menu knows of the game beneath it.
type Game struct {
	Over       func() bool // the round has ended
	ShowResult func()

	Leave func()

	// Only a mission has these, and a guest cannot restart it.
	Sortie  Sortie
	Restart func()

	// Only a game that is played alone has these.
	Save func(userdir.File) error
	Name func() string // suggests one for a saved game
}

func (g Game) solo() bool { return g.Save != nil }

// OverGame returns the menu of a game, from which the player can leave it.
func (m *Menus) OverGame(game Game) *GameMenu {
	g := &GameMenu{env: m.Env, menus: m, game: game}
	exit := func(verb, question string, yes func()) kit.Action {
		if game.solo() && game.Over() { // there is nothing left to lose
			return kit.Action{Text: verb, Do: yes}
		}
		return kit.Action{Text: verb, Do: func() { m.Confirm(question, verb, yes, g.ShowOptions) }}
	}
	g.exits = func() []kit.Action {
		const question = "Leave this game for the menu?"
		var exits []kit.Action
		if !m.InBrowser() {
			exits = append(exits, exit("Exit", "Leave this game and exit panzer8?", m.Nodes.Quit))
		}
		if game.Over() {
			return append(exits, exit("Menu", question, game.Leave), kit.Action{Text: "Result", Do: game.ShowResult})
		}
		exits = append(exits, exit("Resign", question, game.Leave))
		if game.Restart != nil {
			exits = append(exits, exit("Restart", "Play this mission again from its beginning?", game.Restart))
		}
		return exits
	}
	return g
}

// OverReplay returns the menu of a replay, whose tab Back calls back.
func (m *Menus) OverReplay(back func()) *GameMenu {
	return &GameMenu{env: m.Env, exits: func() []kit.Action { return []kit.Action{{Text: "Back", Do: back}} }}
}

func (g *GameMenu) newSheet(current string) (*kit.Panel, image.Rectangle) {
	tabs := []kit.Action{
		{Text: "Close", Do: g.env.Nodes.CloseOverlay},
		{Text: "Options", Do: g.ShowOptions},
		{Text: "Keys", Do: g.showKeys},
		{Text: "Help", Do: g.ShowHelp},
	}
	if g.game.solo() {
		tabs = append(tabs, kit.Action{Text: "Saves", Do: g.showSaves})
	}
	if g.game.Sortie.Mission != nil {
		tabs = append(tabs, kit.Action{Text: "Briefing", Do: g.showBriefing})
	}
	return kit.NewSheet(g.env, current, tabs, g.exits())
}

// ShowOptions lays the options over the current screen.
func (g *GameMenu) ShowOptions() {
	p, area := g.newSheet("Options")
	addOptions(p, area)
	g.env.Nodes.Overlay(p)
}

func (g *GameMenu) showKeys() {
	p, area := g.newSheet("Keys")
	addKeys(p, area)
	g.env.Nodes.Overlay(p)
}

// ShowHelp lays the list of controls over the current screen. The help key closes it again.
func (g *GameMenu) ShowHelp() {
	nodes, keys := g.env.Nodes, &g.env.Settings.Keys
	p, area := g.newSheet("Help")
	p.AddText(area, kit.HelpLines(helpText, keys))
	p.View.OnEnter = nodes.CloseOverlay
	p.OnKey = func(event input.KeyEvent) bool {
		closes := event.Pressed(keys.Help)
		if closes {
			nodes.CloseOverlay()
		}
		return closes
	}
	nodes.Overlay(p)
}
