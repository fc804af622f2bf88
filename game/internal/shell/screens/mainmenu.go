package screens

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// ShowMain starts the title screen, where Enter begins a skirmish with the remembered choices.
func (env *Env) ShowMain() {
	m := env.newBareMenu("defaultMBstart.bmp")
	m.addTabs("Main")

	card := ui.Rect(330, 396, 340, 76)
	m.addPaper(card)
	f := m.form(card.Inset(paperMargin), 0)
	m.view.Add(&ui.Button{Rect: f.take(32), Text: "Play a skirmish (Enter)", Bold: true, OnClick: env.startSkirmish})
	m.view.Add(&ui.Label{Rect: f.take(controlHeight + 4), Text: env.RememberedSkirmish().summary(), Align: ui.Center})

	m.view.OnEnter = env.startSkirmish
	m.view.OnEsc = func() { env.confirm("Exit panzer8?", "Exit", env.Nodes.Quit, env.Nodes.CloseOverlay) }
	env.Nodes.Start(m)
}

func (s Skirmish) summary() string {
	switch len(s.Bots) {
	case 0:
		return s.Map + ", alone"
	case 1:
		return fmt.Sprintf("%s, one %s bot", s.Map, s.Bots[0])
	}
	return fmt.Sprintf("%s, %d bots", s.Map, len(s.Bots))
}
