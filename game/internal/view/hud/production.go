package hud

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

const (
	productionMargin = 8
	portraitSide     = 48
	portraitPitchX   = 72
	portraitPitchY   = 64

	productionNarrowest = 5 * portraitPitchX
)

// production is the window in which the owner of an outpost chooses what it builds.
type production struct {
	hud     *HUD
	view    *ui.View
	id      rules.OutpostID
	buttons []*ui.Button // by unit.Type
	types   int          // how many the world had when the window opened
	figures ui.Canvas
}

func (h *HUD) newProduction() *production {
	p := &production{hud: h, view: h.desktop.Add(&ui.View{Name: "production", Framed: true, Movable: true, Keyboard: true})}
	p.view.OnEsc = p.view.Hide
	return p
}

// OpenProduction opens the production window of one of the player's outposts, with its title at a point,
// or higher if that keeps it off the command panel.
func (h *HUD) OpenProduction(outpost rules.OutpostID, at image.Point) {
	p := h.production
	p.id, p.types = outpost, len(h.world.Profiles)
	if p.outpost() == nil || h.config.Client == nil {
		return
	}
	p.view.Clear()
	p.view.Title = p.outpost().Name
	size := p.build()
	p.view.Bounds = image.Rectangle{Max: size}.Add(at.Sub(image.Pt(size.X/2, ui.TitleHeight/2)))
	if deck := h.panel.deck; deck.Visible() {
		p.view.Bounds = p.view.Bounds.Sub(image.Pt(0, max(p.view.Bounds.Max.Y+2-deck.Bounds.Min.Y, 0)))
	}
	p.view.Show()
}

// outpost returns the window's outpost, or nil once it is not the player's or the unit types have changed.
func (p *production) outpost() *world.Outpost {
	w := p.hud.world
	if int(p.id) >= len(w.Outposts) || w.Me == rules.Nobody || w.Outposts[p.id].Owner != w.Me || len(w.Profiles) != p.types {
		return nil
	}
	return &w.Outposts[p.id]
}

// current returns the type that the outpost builds, or last built.
func (p *production) current() (kind unit.Type, producing bool) {
	outpost := p.outpost()
	if outpost == nil || int(outpost.Type) >= p.types {
		return 0, false
	}
	return outpost.Type, outpost.Producing
}

func (p *production) update() {
	if p.outpost() == nil {
		p.view.Hide()
	}
	kind, producing := p.current()
	for i, button := range p.buttons {
		button.Selected = producing && i == int(kind)
	}
}

// build fills the window and returns its size.
func (p *production) build() image.Point {
	columns := min(max((p.types+2)/3, productionNarrowest/portraitPitchX), 10)
	width := columns * portraitPitchX
	y := ui.TitleHeight + productionMargin
	row := func(height int) image.Rectangle {
		y += height + 4
		return ui.Rect(productionMargin, y-height-4, width, height)
	}
	p.view.Add(&ui.Label{Rect: row(12), Value: p.status})
	p.addPortraits(row((p.types+columns-1)/columns*portraitPitchY), columns)
	p.figures = ui.Canvas{Rect: row(figuresHeight), Paint: p.paintFigures}
	p.view.Add(&p.figures)
	if p.hud.world.Rules.GivingUp {
		p.addGivingUp(row(18))
	}
	p.addSwitches(row(18))
	return image.Pt(width+2*productionMargin, y+4)
}

func (p *production) addPortraits(area image.Rectangle, columns int) {
	p.buttons = nil
	for i, profile := range p.hud.world.Profiles {
		cell := ui.Rect(area.Min.X+i%columns*portraitPitchX, area.Min.Y+i/columns*portraitPitchY, portraitPitchX, portraitPitchY)
		button := &ui.Button{Rect: ui.Rect(cell.Min.X+(portraitPitchX-portraitSide)/2-1, cell.Min.Y, portraitSide+2, portraitSide+2)}
		button.OnClick = func() {
			p.hud.config.Client.Produce(p.id, unit.Type(i), true)
			p.view.Hide()
		}
		if portrait := p.hud.portrait(profile.Portrait); portrait != nil {
			button.Pictures = []*gfx.Surface{portrait}
		}
		cell.Min.Y = button.Rect.Max.Y
		p.buttons = append(p.buttons, button)
		p.view.Add(button, &ui.Label{Rect: cell, Text: profile.Name, Align: ui.Center})
	}
}

func (p *production) addSwitches(row image.Rectangle) {
	h := p.hud
	p.view.Add(
		&ui.CheckBox{
			Rect: ui.Rect(row.Min.X, row.Min.Y, 72, row.Dy()), Text: "Build",
			Value: func() bool {
				_, producing := p.current()
				return producing
			},
			OnChange: func(on bool) {
				kind, _ := p.current()
				h.config.Client.Produce(p.id, kind, on)
			},
		},
		&ui.CheckBox{
			Rect: ui.Rect(row.Min.X+88, row.Min.Y, 144, row.Dy()), Text: "Outpost labels",
			Value:    func() bool { return h.settings.Interface.ShowOutposts },
			OnChange: func(on bool) { h.save(func(s *settings.Settings) { s.Interface.ShowOutposts = on }) },
		},
		&ui.Button{Rect: ui.Rect(row.Max.X-80, row.Min.Y, 80, row.Dy()), Text: "Close", OnClick: p.view.Hide},
	)
}

// addGivingUp adds buttons that take two clicks each, since a slip could lose the round.
func (p *production) addGivingUp(row image.Rectangle) {
	const labelWidth, gap, question = 88, 4, "Really?"
	client, width := p.hud.config.Client, (row.Dx()-labelWidth-gap)/2
	p.view.Add(&ui.Label{Rect: ui.Rect(row.Min.X, row.Min.Y, labelWidth, row.Dy()), Text: "Give up"})
	add := func(left int, text string, giveUp func()) {
		button := &ui.Button{Rect: ui.Rect(left, row.Min.Y, width, row.Dy()), Text: text}
		button.OnClick = func() {
			if button.Text == question {
				giveUp()
				p.view.Hide()
			}
			button.Text, button.Bold = question, true
		}
		p.view.Add(button)
	}
	add(row.Min.X+labelWidth, "This outpost", func() { client.GiveUp(p.id) })
	add(row.Max.X-width, "All outposts", client.GiveUpAll)
}

func (p *production) status() string {
	w, outpost := p.hud.world, p.outpost()
	kind, producing := p.current()
	if !producing {
		return "Building nothing. Click a tank to start."
	}
	profile := &w.Profiles[kind]
	return fmt.Sprintf("%s in %s of %s. Units: %d/%d",
		profile.Name, clock(w.BuildTimeLeft(outpost)), clock(rules.BuildPeriod(profile)), p.hud.me().Units, w.UnitCap())
}

// drawTether ties the window to its factory by a line.
func (p *production) drawTether(screen *gfx.Surface) {
	if outpost := p.outpost(); outpost != nil && p.view.Visible() {
		factory, window := p.hud.config.Field.ToScreen(outpost.Location.Centre()), p.view.Bounds
		nearest := image.Pt(min(max(factory.X, window.Min.X), window.Max.X), min(max(factory.Y, window.Min.Y), window.Max.Y))
		screen.Line(nearest, factory, p.hud.theme.Colors.White)
	}
}
