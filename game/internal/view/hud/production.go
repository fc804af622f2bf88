package hud

import (
	"fmt"
	"image"
	"slices"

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
	offered []unit.Type
	buttons []*ui.Button // one for each of those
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
	if p.offered = h.buildable(); len(p.offered) == 0 {
		h.Print("There is nothing that you can build now.")
		return
	}
	h.config.Client.Report(rules.DeedOpenOutpost)
	p.view.Clear()
	p.view.Title = p.outpost().Name
	size := p.build()
	p.view.Bounds = image.Rectangle{Max: size}.Add(at.Sub(image.Pt(size.X/2, ui.TitleHeight/2)))
	p.view.Show()
	p.makeWay()
}

// buildable returns the types that the player may build.
func (h *HUD) buildable() (types []unit.Type) {
	for i := range h.world.Profiles {
		if h.world.MayBuild(unit.Type(i)) {
			types = append(types, unit.Type(i))
		}
	}
	return types
}

// makeWay lifts the window off the command panel and a mission's message, and moves it aside from the objectives.
func (p *production) makeWay() {
	h, bounds := p.hud, &p.view.Bounds
	if !p.view.Visible() {
		return
	}
	if deck := h.panel.deck; deck.Visible() {
		*bounds = bounds.Sub(image.Pt(0, max(bounds.Max.Y+2-deck.Bounds.Min.Y, 0)))
	}
	if h.radio.view.Visible() {
		*bounds = bounds.Sub(image.Pt(0, max(bounds.Max.Y+2-h.radio.place(h.screen).Min.Y, 0)))
	}
	if objectives := h.objectives.view; objectives.Visible() && bounds.Min.Y < objectives.Bounds.Max.Y {
		*bounds = bounds.Add(image.Pt(max(objectives.Bounds.Max.X+2-bounds.Min.X, 0), 0))
	}
	p.view.Raise()
}

// offersWhatIsAllowed turns false when a mission has changed what may be built.
func (p *production) offersWhatIsAllowed() bool {
	for i := range p.types {
		if p.hud.world.MayBuild(unit.Type(i)) != slices.Contains(p.offered, unit.Type(i)) {
			return false
		}
	}
	return true
}

func (p *production) produce(kind unit.Type, on bool) {
	client := p.hud.config.Client
	if client.Produce(p.id, kind, on); on {
		client.Report(rules.DeedBuild)
	}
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
	if outpost == nil || len(p.offered) == 0 {
		return 0, false
	}
	if !slices.Contains(p.offered, outpost.Type) {
		return p.offered[0], false
	}
	return outpost.Type, outpost.Producing
}

func (p *production) update() {
	if p.outpost() == nil || !p.offersWhatIsAllowed() {
		p.view.Hide()
	}
	kind, producing := p.current()
	for i, button := range p.buttons {
		button.Selected = producing && i < len(p.offered) && p.offered[i] == kind
	}
}

// build fills the window and returns its size.
func (p *production) build() image.Point {
	columns := min(max((len(p.offered)+2)/3, productionNarrowest/portraitPitchX), 10)
	width := columns * portraitPitchX
	y := ui.TitleHeight + productionMargin
	row := func(height int) image.Rectangle {
		y += height + 4
		return ui.Rect(productionMargin, y-height-4, width, height)
	}
	p.view.Add(&ui.Label{Rect: row(12), Value: p.status})
	p.addPortraits(row((len(p.offered)+columns-1)/columns*portraitPitchY), columns)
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
	for i, kind := range p.offered {
		profile := &p.hud.world.Profiles[kind]
		cell := ui.Rect(area.Min.X+i%columns*portraitPitchX, area.Min.Y+i/columns*portraitPitchY, portraitPitchX, portraitPitchY)
		button := &ui.Button{Rect: ui.Rect(cell.Min.X+(portraitPitchX-portraitSide)/2-1, cell.Min.Y, portraitSide+2, portraitSide+2)}
		button.OnClick = func() {
			p.produce(kind, true)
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
				p.produce(kind, on)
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
