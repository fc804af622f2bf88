package screens

import (
	"strings"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// answer is a button of a dialog.
type answer struct {
	text   string
	action func()
}

// ShowDisconnected darkens the game and says why it is over. Ok leads to the main menu.
func (env *Env) ShowDisconnected(reason string) {
	env.ask("Disconnected", reason, answer{"Ok", env.ShowMain})
}

// ShowProblem lays a message over the current screen.
func (env *Env) ShowProblem(title, text string) {
	env.ask(title, text, answer{"Ok", env.Nodes.CloseOverlay})
}

func (env *Env) confirm(question, verb string, yes, no func()) {
	env.ask(verb, question, answer{verb, yes}, answer{"Cancel", no})
}

// ask lays a dialog over the current screen. Enter gives the first answer, and Esc the last.
func (env *Env) ask(title, text string, answers ...answer) {
	const width, margin, buttonWidth, mostLines = 440, 16, 96, 24
	theme := env.CurrentTheme()
	lines := min(len(theme.Font.Wrap(text, width-2*margin)), mostLines)
	body := ui.Rect(margin, ui.TitleHeight+margin, width-2*margin, lines*ui.LineHeight)

	dialog := env.newPanel(theme, &ui.View{
		Name: "dialog", Title: title, Framed: true, Place: ui.Centered(width, body.Max.Y+tabHeight+2*margin),
		OnEnter: answers[0].action, OnEsc: answers[len(answers)-1].action,
	})
	dialog.desktop.Backdrop = settings.BackdropBlack
	dialog.view.Add(&ui.Label{Rect: body, Text: sentence(text), Align: ui.Center})
	x := (width - len(answers)*(buttonWidth+margin) + margin) / 2
	for i, a := range answers {
		area := ui.Rect(x+i*(buttonWidth+margin), body.Max.Y+margin, buttonWidth, tabHeight)
		dialog.view.Add(&ui.Button{Rect: area, Text: a.text, Bold: i == 0, OnClick: a.action})
	}
	env.Nodes.Overlay(dialog)
}

// sentence starts the text of an error with a capital, unless it starts with something like a file name.
func sentence(text string) string {
	word, _, _ := strings.Cut(text, " ")
	if word == "" || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
