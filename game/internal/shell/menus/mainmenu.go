package menus

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// ShowMain starts the title screen, where Enter begins a skirmish with the remembered choices.
func (m *Menus) ShowMain() {
	p := m.newBarePage("defaultMBstart.bmp")
	p.addTabs("Main")

	card := ui.Rect(330, 396, 340, 76)
	p.AddPaper(card)
	f := newForm(p.Panel, card.Inset(kit.PaperMargin), 0)
	p.View.Add(&ui.Button{Rect: f.Take(32), Text: "Play a skirmish (Enter)", Bold: true, OnClick: m.startSkirmish})
	p.View.Add(&ui.Label{Rect: f.Take(kit.ControlHeight + 4), Text: m.RememberedSkirmish().summary(), Align: ui.Center})

	p.View.OnEnter = m.startSkirmish
	p.View.OnEsc = func() { m.Confirm("Exit panzer8?", "Exit", m.Nodes.Quit, m.Nodes.CloseOverlay) }
	m.Nodes.Start(p)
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
