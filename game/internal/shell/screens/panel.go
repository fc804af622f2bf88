package screens

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// panel is a node that consists of one view, which has the keyboard. Screens embed it and override what they need.
type panel struct {
	node.Base
	env     *Env
	desktop ui.Desktop
	view    *ui.View
	// onKey, if set, is offered each key first, and reports whether it took it.
	onKey func(input.KeyEvent) bool
}

func (env *Env) newPanel(theme *ui.Theme, view *ui.View) *panel {
	p := &panel{env: env, desktop: ui.Desktop{Theme: theme, Clipboard: env.Clipboard}}
	p.desktop.OnClick = func() { env.Sound.Play("menu") }
	view.Keyboard = true
	p.view = p.desktop.Add(view)
	p.view.Show()
	p.desktop.Resize(env.Nodes.Size())
	return p
}

func (p *panel) Idle(elapsed time.Duration)   { p.desktop.Idle(elapsed) }
func (p *panel) Draw(screen *gfx.Surface)     { p.desktop.Draw(screen) }
func (p *panel) Mouse(event input.MouseEvent) { p.desktop.Mouse(event) }
func (p *panel) Text(typed string)            { p.desktop.Text(typed) }

func (p *panel) Key(event input.KeyEvent) {
	if p.onKey == nil || !p.onKey(event) {
		p.desktop.Key(event)
	}
}

func (p *panel) Needs() node.Needs {
	return node.Needs{Frames: p.desktop.Held(), Text: p.desktop.Typing()}
}

// addPaper puts a white sheet into the view, for a page's controls to lie on.
func (p *panel) addPaper(area image.Rectangle) {
	const radius = 10
	colors := p.desktop.Theme.Colors
	p.view.Add(&ui.Canvas{Rect: area, Paint: func(dst *gfx.Surface, _ ui.State) {
		ui.Plate(dst, image.Rectangle{Max: area.Size()}, radius, colors.White, colors.Gray128)
	}})
}

const (
	tabHeight  = 26
	tabPadding = 9
)

// addTab puts a red button into the view, as wide as its text needs, with its top-left corner at a point.
func (p *panel) addTab(at image.Point, text string, onClick func()) *ui.Button {
	width := p.desktop.Theme.Font.Width(text) + 2*tabPadding
	tab := &ui.Button{Rect: ui.Rect(at.X, at.Y, width, tabHeight), Text: text, Bold: true, OnClick: onClick}
	p.view.Add(tab)
	return tab
}

// addTabLeftOf is addTab with the top-right corner at a point.
func (p *panel) addTabLeftOf(at image.Point, text string, onClick func()) *ui.Button {
	tab := p.addTab(at, text, onClick)
	tab.Rect = tab.Rect.Sub(image.Pt(tab.Rect.Dx(), 0))
	return tab
}
