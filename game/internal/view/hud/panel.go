package hud

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/controls"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// Commander is the player's hand on the battle. *controls.Controls implements it.
type Commander interface {
	Selection() []unit.ID
	SelectType(kind unit.Type, drop bool)
	Stop()
	Aim() controls.Aim
	ToggleAim(aim controls.Aim)
	LookAt(place terrain.Pixel)
}

const (
	panelRim     = 7
	deckHeight   = 124
	deckWidest   = 680
	buttonHeight = 17
)

// panel is the command panel: along the bottom a deck with orders and the selection, and in the corner the ledger of outposts.
type panel struct {
	hud       *HUD
	deck      *ui.View
	buttons   []*orderButton
	selection *selection
	ledger    *ledger
}

// SetCommander brings the command panel, and lets messages lead to their places.
func (h *HUD) SetCommander(commander Commander) { h.commander = commander }

func (h *HUD) newPanel() *panel {
	p := &panel{hud: h, selection: h.newSelection(), ledger: h.newLedger()}
	p.deck = h.desktop.Add(&ui.View{Name: "command panel", Place: p.place})
	p.deck.Add(h.steel.plate(), &p.selection.cameos, &p.selection.figures)

	keys := &h.settings.Keys
	selected := func() bool { return len(h.commander.Selection()) > 0 }
	p.addButton("Stop", 54, &keys.Stop, func() { h.commander.Stop() }).usable = selected
	p.addAimButton("Attack-move", 110, &keys.AttackMove, controls.AimAttackMove).usable = selected
	p.addAimButton("Beacon", 70, &keys.Beacon, controls.AimBeacon).usable = func() bool { return h.world.Extras }
	p.deck.ShownWhile(func() bool { return p.buttons[len(p.buttons)-1].Rect.Max.X < p.selection.figures.Rect.Min.X }, func() {
		p.addButton("Hide", 52, &keys.Panel, p.toggle) // where there is room for it
	})
	return p
}

func (p *panel) addButton(text string, width int, key *input.Key, onClick func()) *orderButton {
	left := panelRim
	if len(p.buttons) > 0 {
		left = p.buttons[len(p.buttons)-1].Rect.Max.X
	}
	button := p.hud.steelButton(ui.Rect(left, panelRim, width, buttonHeight), text, onClick)
	button.key = key
	p.buttons = append(p.buttons, button)
	p.deck.Add(button)
	return button
}

func (p *panel) addAimButton(text string, width int, key *input.Key, aim controls.Aim) *orderButton {
	button := p.addButton(text, width, key, func() { p.hud.commander.ToggleAim(aim) })
	button.lit = func() bool { return p.hud.commander.Aim() == aim }
	return button
}

// place puts the deck between the minimap and the ledger, and shares its width out.
func (p *panel) place(screen image.Point) image.Rectangle {
	const gap, figuresWidth = 2, 186
	room := screen.X - minimapSide - ledgerWidth
	width := min(room, deckWidest)
	inside := ui.Rect(0, 0, width, deckHeight).Inset(panelRim)
	divide := inside.Max.X - figuresWidth
	p.selection.figures.Rect = image.Rect(divide, inside.Min.Y, inside.Max.X, inside.Max.Y)
	p.selection.cameos.Rect = image.Rect(inside.Min.X, inside.Min.Y+buttonHeight+gap, divide-gap, inside.Max.Y)
	return ui.Rect(minimapSide+(room-width)/2, screen.Y-deckHeight, width, deckHeight)
}

func (p *panel) toggle() {
	h := p.hud
	h.save(func(s *settings.Settings) { s.Interface.ShowPanel = !s.Interface.ShowPanel })
	if !h.settings.Interface.ShowPanel && h.settings.Keys.Panel != "" {
		h.Print(fmt.Sprintf("%s brings the command panel back.", h.settings.Keys.Panel))
	}
}

func (p *panel) update() {
	h := p.hud
	shown := h.commander != nil && h.settings.Interface.ShowPanel && h.playing() && h.world.Phase == world.Playing
	if shown != p.deck.Visible() {
		p.deck.Toggle()
		p.ledger.view.Toggle()
	}
	if shown {
		p.selection.update()
		p.ledger.update()
	}
}

// onRim reports whether a point lies on the panel's frame along the edges of the screen, where there is nothing to click.
func (p *panel) onRim(at image.Point) bool {
	onPanel := p.deck.Visible() && (at.In(p.deck.Bounds) || at.In(p.ledger.view.Bounds))
	return onPanel && !at.In(image.Rectangle{Max: p.hud.screen}.Inset(panelRim))
}

// orderButton is a button on a steel plate. It names the key that does the same, if there is one.
type orderButton struct {
	ui.Button
	steel       *steel
	key         *input.Key
	usable, lit func() bool // optional
}

func (h *HUD) steelButton(area image.Rectangle, text string, onClick func()) *orderButton {
	return &orderButton{steel: h.steel, Button: ui.Button{Rect: area, Text: text, OnClick: onClick}}
}

// Draw implements ui.Component.
func (b *orderButton) Draw(dst *gfx.Surface, _ *ui.Theme, state ui.State) {
	s, face := b.steel, b.Rect.Inset(1)
	fill, upper, lower, ink, keyInk := s.light, s.glint, s.shade, s.ink, s.amber
	switch {
	case b.usable != nil && !b.usable():
		fill, upper, ink, keyInk = s.face, s.light, s.faint, s.faint
	case state.Pressed || b.lit != nil && b.lit():
		fill, upper, lower, ink = s.shade, s.well, s.glint, s.amber
	case state.Hover:
		ink = s.amber
	}
	dst.FillRect(b.Rect, s.black)
	dst.FillRect(face, fill)
	bevel(dst, face, upper, lower)
	label := face.Inset(3)
	if b.key == nil {
		s.write(dst, label, b.Text, ui.Center, ink)
		return
	}
	s.write(dst, label, b.Text, ui.Left, ink)
	if key := string(*b.key); s.font.Width(b.Text)+s.font.Width(key) < label.Dx() {
		s.write(dst, label, key, ui.Right, keyInk)
	}
}
