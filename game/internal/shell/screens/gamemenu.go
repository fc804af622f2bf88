package screens

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx/input"
)

// newGameMenu returns the frame of the pages that Esc lays over a game, and the area for the named page.
func (env *Env) newGameMenu(current string) (*panel, image.Rectangle) {
	p := env.newPanel(env.CurrentTheme().OnPaper(), &ui.View{
		Name: "game menu", Place: ui.Centered(paperWidth, tabHeight+paperHeight), OnEsc: env.Nodes.CloseOverlay,
	})
	paper := ui.Rect(0, tabHeight, paperWidth, paperHeight)
	p.addPaper(paper)

	at := image.Pt(paperMargin, 0)
	for _, tab := range []answer{
		{"Close", env.Nodes.CloseOverlay}, {"Options", env.ShowOptions}, {"Keys", env.showKeys}, {"Help", env.ShowHelp},
	} {
		button := p.addTab(at, tab.text, tab.action)
		button.Selected = tab.text == current
		at.X = button.Rect.Max.X + 1
	}
	if watched, ok := env.Nodes.Current().(*playback); ok {
		p.addTabLeftOf(image.Pt(paperWidth-paperMargin, 0), "Back", func() { watched.showPage(*watched.pageOf(input.KeyEsc)) })
		return p, paper.Inset(paperMargin)
	}
	resign := func() { env.confirm("Leave this game for the main menu?", "Resign", env.ShowMain, env.ShowOptions) }
	exit := func() { env.confirm("Leave this game and exit panzer8?", "Exit", env.Nodes.Quit, env.ShowOptions) }
	exitTab := p.addTabLeftOf(image.Pt(paperWidth-paperMargin, 0), "Exit", exit)
	p.addTabLeftOf(exitTab.Rect.Min.Sub(image.Pt(1, 0)), "Resign", resign)
	return p, paper.Inset(paperMargin)
}
