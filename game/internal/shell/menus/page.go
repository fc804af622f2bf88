package menus

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

// The menu's picture is 800 x 600. On a lower screen it loses rows above its footer, where no control lies.
const (
	menuWidth, menuHeight = 800, 600
	footerHeight          = 21

	paperLeft, paperTop = 80, 80

	backdropFolder = "pics/backgrounds/menus/menu/"
)

// page is the frame that the pages of the menu share: the picture, the row of tabs and the version.
type page struct {
	*kit.Panel
	menus    *Menus
	area     image.Rectangle // where a page puts its components: 620 x 390
	backdrop *gfx.Surface
	actions  image.Point // the top-right corner for the next action
}

// newPage returns the frame with an empty page for the tab of the given name. Esc leads back to Main.
func (m *Menus) newPage(tab string) *page {
	p := m.newBarePage("defaultMB.bmp")
	paper := ui.Rect(paperLeft, paperTop, kit.PaperWidth, kit.PaperHeight)
	p.AddPaper(paper)
	p.addTabs(tab)
	p.area, p.actions = paper.Inset(kit.PaperMargin), paper.Max.Sub(image.Pt(kit.PaperMargin, 0))
	p.View.OnEsc = m.ShowMain
	return p
}

func (m *Menus) newBarePage(backdrop string) *page {
	place := func(screen image.Point) image.Rectangle {
		return ui.Centered(menuWidth, min(max(screen.Y, kit.MinHeight), menuHeight))(screen)
	}
	return &page{
		Panel:    kit.NewPanel(m.Env, m.MenuTheme.OnPaper(), &ui.View{Name: "menu", Place: place}),
		backdrop: m.Picture(backdropFolder + backdrop),
		menus:    m,
	}
}

func (p *page) addTabs(current string) {
	at := image.Pt(paperLeft+kit.PaperMargin, paperTop-kit.TabHeight)
	for _, tab := range menuTabs() {
		if tab.online() && !p.menus.Online {
			continue
		}
		button := p.AddTab(at, tab.name, func() { tab.show(p.menus) })
		button.Selected = tab.name == current
		at.X = button.Rect.Max.X + 1
	}
	p.AddTabLeftOf(image.Pt(paperLeft+kit.PaperWidth-kit.PaperMargin, at.Y), "Exit", p.menus.Nodes.Quit)
}

// addAction puts a red button below the page. The first is the rightmost, and is what Enter does.
func (p *page) addAction(text string, action func()) *ui.Button {
	button := p.AddTabLeftOf(p.actions, text, action)
	p.actions.X = button.Rect.Min.X - 1
	if p.View.OnEnter == nil {
		p.View.OnEnter = action
	}
	return button
}

func (p *page) Needs() node.Needs {
	needs := p.Panel.Needs()
	needs.MenuColors = true
	return needs
}

func (p *page) Draw(screen *gfx.Surface) {
	theme := p.Desktop.Theme
	screen.Fill(theme.Palette.Nearest(palette.RGB{}))
	p.Desktop.Resize(screen.Size())
	frame := screen.Sub(p.View.Bounds)
	footer := ui.Rect(0, p.View.Bounds.Dy()-footerHeight, menuWidth, footerHeight)
	if p.backdrop != nil {
		frame.Blit(p.backdrop, image.Point{})
		frame.Sub(footer).Blit(p.backdrop, image.Pt(0, footerHeight-p.backdrop.Height()))
	}
	theme.Write(frame, ui.Rect(kit.PaperMargin, footer.Min.Y, 460, footerHeight), "panzer8 "+p.menus.Version, ui.Left, theme.Colors.Gray160)
	p.Panel.Draw(screen)
}

// Key lets the console key work in the menus, unless it is being typed into a field or is the page's to take.
func (p *page) Key(event input.KeyEvent) {
	switch {
	case p.OnKey != nil && p.OnKey(event):
	case event.Pressed(p.Env.Settings.Keys.Console) && !p.Desktop.Typing():
		p.menus.console.Open()
	default:
		p.Desktop.Key(event)
	}
}
