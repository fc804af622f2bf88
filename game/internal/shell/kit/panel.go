package kit

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// Sizes in pixels. A page lies on a sheet of paper, below a row of tabs.
const (
	PaperWidth  = 640
	PaperHeight = 410
	PaperMargin = 10
	TabHeight   = 26
	tabPadding  = 9
)

// Panel is a node that consists of one view, which has the keyboard. Screens embed it and override what they need.
type Panel struct {
	node.Base
	Env     *Env
	Desktop ui.Desktop
	View    *ui.View
	// OnKey, if set, is offered each key first, and reports whether it took it.
	OnKey func(input.KeyEvent) bool
}

// NewPanel returns a panel that shows a view.
func NewPanel(env *Env, theme *ui.Theme, view *ui.View) *Panel {
	p := &Panel{Env: env, Desktop: ui.Desktop{Theme: theme, Clipboard: env.Clipboard}}
	p.Desktop.OnClick = func() { env.Sound.Play("menu") }
	view.Keyboard = true
	p.View = p.Desktop.Add(view)
	p.View.Show()
	p.Desktop.Resize(env.Nodes.Size())
	return p
}

// Idle implements node.Node.
func (p *Panel) Idle(elapsed time.Duration) { p.Desktop.Idle(elapsed) }

// Draw implements node.Node.
func (p *Panel) Draw(screen *gfx.Surface) { p.Desktop.Draw(screen) }

// Mouse implements node.Node.
func (p *Panel) Mouse(event input.MouseEvent) { p.Desktop.Mouse(event) }

// Text implements node.Node.
func (p *Panel) Text(typed string) { p.Desktop.Text(typed) }

// Key implements node.Node.
func (p *Panel) Key(event input.KeyEvent) {
	if p.OnKey == nil || !p.OnKey(event) {
		p.Desktop.Key(event)
	}
}

// Needs implements node.Node.
func (p *Panel) Needs() node.Needs {
	return node.Needs{Frames: p.Desktop.Held(), Text: p.Desktop.Typing()}
}

// AddPaper puts a white sheet with a steel rim into the view, for a page's controls to lie on.
func (p *Panel) AddPaper(area image.Rectangle) {
	const radius = 10
	colors := p.Desktop.Theme.Colors
	p.View.Add(&ui.Canvas{Rect: area, Paint: func(dst *gfx.Surface, _ ui.State) {
		sheet := image.Rectangle{Max: area.Size()}
		ui.Plate(dst, sheet, radius, colors.Gray192, colors.Gray32)
		ui.Plate(dst, sheet.Inset(3), radius-3, colors.White, colors.Gray128)
	}})
}

// AddTab puts a red button into the view, as wide as its text needs, with its top-left corner at a point.
func (p *Panel) AddTab(at image.Point, text string, onClick func()) *ui.Button {
	width := p.Desktop.Theme.Font.Width(text) + 2*tabPadding
	tab := &ui.Button{Rect: ui.Rect(at.X, at.Y, width, TabHeight), Text: text, Bold: true, OnClick: onClick}
	p.View.Add(tab)
	return tab
}

// AddTabLeftOf is AddTab with the top-right corner at a point.
func (p *Panel) AddTabLeftOf(at image.Point, text string, onClick func()) *ui.Button {
	tab := p.AddTab(at, text, onClick)
	tab.Rect = tab.Rect.Sub(image.Pt(tab.Rect.Dx(), 0))
	return tab
}

// AddText fills a page with lines that scroll.
func (p *Panel) AddText(page image.Rectangle, lines []string) {
	text := &ui.TextPage{Rect: page, Lines: lines}
	p.View.Add(text)
	p.View.Focus(text)
}
