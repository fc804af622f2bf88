package kit

import (
	"fmt"
	"strings"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// Action is a button or a tab, and what it does.
type Action struct {
	Text string
	Do   func()
}

// ShowProblem lays a message over the current screen.
func (env *Env) ShowProblem(title, text string) {
	env.Ask(title, text, Action{"Ok", env.Nodes.CloseOverlay})
}

// Confirm asks a question whose answers are the verb and Cancel.
func (env *Env) Confirm(question, verb string, yes, no func()) {
	env.Ask(verb, question, Action{verb, yes}, Action{"Cancel", no})
}

// Ask lays a dialog over the current screen. Enter gives the first answer, and Esc the last.
func (env *Env) Ask(title, text string, answers ...Action) {
	const width, margin, buttonWidth, mostLines = 440, 16, 96, 24
	theme := env.CurrentTheme()
	lines := min(len(theme.Font.Wrap(text, width-2*margin)), mostLines)
	body := ui.Rect(margin, ui.TitleHeight+margin, width-2*margin, lines*ui.LineHeight)

	dialog := NewPanel(env, theme, &ui.View{
		Name: "dialog", Title: title, Framed: true, Place: ui.Centered(width, body.Max.Y+TabHeight+2*margin),
		OnEnter: answers[0].Do, OnEsc: answers[len(answers)-1].Do,
	})
	dialog.Desktop.Backdrop = settings.BackdropBlack
	dialog.View.Add(&ui.Label{Rect: body, Text: Sentence(text), Align: ui.Center})
	x := (width - len(answers)*(buttonWidth+margin) + margin) / 2
	for i, a := range answers {
		area := ui.Rect(x+i*(buttonWidth+margin), body.Max.Y+margin, buttonWidth, TabHeight)
		dialog.View.Add(&ui.Button{Rect: area, Text: a.Text, Bold: i == 0, OnClick: a.Do})
	}
	env.Nodes.Overlay(dialog)
}

// Sentence starts the text of an error with a capital, unless it starts with something like a file name.
func Sentence(text string) string {
	word, _, _ := strings.Cut(text, " ")
	if word == "" || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Count writes a number with its noun in the right form.
func Count(number int, noun string) string {
	if number != 1 {
		noun += "s"
	}
	return fmt.Sprint(number, " ", noun)
}
