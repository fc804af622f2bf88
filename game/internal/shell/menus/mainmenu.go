package menus

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// ShowMain starts the title screen, where Enter begins a skirmish with the remembered choices. It offers the tutorial until
// there is a medal.
func (m *Menus) ShowMain() {
	m.GoHome()
	p := m.newTitlePage()
	p.addTabs("Main")

	const choiceHeight, cardBottom = 60, 500
	latest, saved := m.Saves.Latest(m.HasData)
	card := image.Rect(370, cardBottom-2*choiceHeight-16, 710, cardBottom)
	if saved {
		card.Min.Y -= choiceHeight
	}
	p.AddPaper(card)
	f := newForm(p.Panel, card.Inset(kit.PaperMargin), 0)
	addChoice := func(text, about string, action func()) {
		p.View.Add(&ui.Button{Rect: f.Take(32), Text: text, Bold: true, OnClick: action})
		p.View.Add(&ui.Label{Rect: f.Take(kit.ControlHeight + 4), Text: about, Align: ui.Center})
	}
	if saved {
		addChoice("Continue", fmt.Sprintf("%.24s, %s played", latest.Title(), replay.Clock(latest.Clock)), func() {
			if err := m.Launcher.Resume(latest.File); err != nil {
				m.ShowProblem("Not loaded", err.Error())
			}
		})
	}
	key, missions := input.Key("C"), m.showCampaignPage
	if fault := m.Progress.Refresh(); fault != nil {
		addChoice("Campaign (C)", "The progress file cannot be read", missions)
	} else if m.Progress.Medals() == 0 {
		key, missions = "T", m.showTutorial
		addChoice("Play the tutorial (T)", "New here? Three short lessons", missions)
	} else {
		addChoice("Campaign (C)", kit.Count(m.Progress.Medals(), "medal")+" so far", missions)
	}
	p.OnKey = func(event input.KeyEvent) bool {
		if event.Pressed(key) {
			missions()
		}
		return event.Pressed(key)
	}
	addChoice("Play a skirmish (Enter)", m.RememberedSkirmish().summary(), m.startSkirmish)

	p.View.OnEnter = m.startSkirmish
	if !m.InBrowser() {
		p.View.OnEsc = func() { m.Confirm("Exit panzer8?", "Exit", m.Nodes.Quit, m.Nodes.CloseOverlay) }
	}
	m.Nodes.Start(p)
}

// newTitlePage names this program and credits NetPanzer. NetPanzer's own title picture names that game and its version,
// so over its data the name is painted on the plain picture.
func (m *Menus) newTitlePage() *page {
	const titleMiddle, creditTop = 158, 222
	backdrop, colors := "defaultMBstart.bmp", m.MenuTheme.Colors
	var title *gfx.Surface
	if base := m.Data.Base(); base != data.Builtin && base != data.Custom {
		backdrop, title = pageBackdrop, m.MenuTheme.Title("PANZER8", 9, colors.Red, colors.White)
	}
	p := m.newBarePage(backdrop)
	if title != nil {
		area := title.Bounds().Add(image.Pt(menuWidth/2, titleMiddle).Sub(title.Size().Div(2)))
		p.View.Add(&ui.Canvas{Rect: area, Paint: func(dst *gfx.Surface, _ ui.State) { dst.BlitKeyed(title, image.Point{}) }})
	}
	p.addPlaque(image.Pt(menuWidth/2, creditTop), ui.Center, "Based on NetPanzer, by Pyrosoft and the NetPanzer project", colors.White)
	return p
}

func (s Skirmish) summary() string {
	var bots []rules.Slot
	allies := 0
	for _, slot := range s.Slots {
		if slot.Use == rules.SlotBot {
			if bots = append(bots, slot); slot.Team.Shares(s.Slots[0].Team) {
				allies++
			}
		}
	}
	switch {
	case len(bots) == 0:
		return s.Map + ", alone"
	case allies > 0:
		return fmt.Sprintf("%s, %d against %d", s.Map, allies+1, len(bots)-allies)
	case len(bots) == 1:
		return fmt.Sprintf("%s, one %s bot", s.Map, bots[0].Difficulty)
	}
	return fmt.Sprintf("%s, %d bots", s.Map, len(bots))
}
