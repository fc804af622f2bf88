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
	pageBackdrop   = "defaultMB.bmp"
)

// page is the frame that the pages of the menu share: the picture, the row of tabs and the version.
type page struct {
	*kit.Panel
	menus    *Menus
	area     image.Rectangle // where a page puts its components: 620 x 390
	backdrop *gfx.Surface
	actions  image.Point // the top-right corner for the next action

	gameColors bool
}

// newPage returns the frame with an empty page for the tab of the given name.
func (m *Menus) newPage(tab string) *page {
	m.GoHome()
	p := m.newBarePage(pageBackdrop)
	p.addPaper(ui.Rect(paperLeft, paperTop, kit.PaperWidth, kit.PaperHeight))
	p.addTabs(tab)
	return p
}

func (m *Menus) newBarePage(backdrop string) *page {
	return m.newFrame(m.MenuTheme, m.Picture(backdropFolder+backdrop))
}

// newPageInGameColors returns a bare page for what has to look as it does in a battle.
func (m *Menus) newPageInGameColors() *page {
	p := m.newFrame(m.Theme, m.InGameColors(m.Picture(backdropFolder+pageBackdrop)))
	p.gameColors = true
	return p
}

func (m *Menus) newFrame(theme *ui.Theme, backdrop *gfx.Surface) *page {
	place := func(screen image.Point) image.Rectangle {
		return ui.Centered(menuWidth, min(max(screen.Y, kit.MinHeight), menuHeight))(screen)
	}
	return &page{Panel: kit.NewPanel(m.Env, theme.OnPaper(), &ui.View{Name: "menu", Place: place}), backdrop: backdrop, menus: m}
}

// addPaper gives the page a sheet for its components, with the actions below it. Esc leads back to Main.
func (p *page) addPaper(paper image.Rectangle) {
	p.AddPaper(paper)
	p.area, p.actions = paper.Inset(kit.PaperMargin), paper.Max.Sub(image.Pt(kit.PaperMargin, 0))
	p.View.OnEsc = p.menus.ShowMain
}

// addPlaque puts a line of text on a dark plate, to be read on any picture. The point is the middle or the right end of its top.
func (p *page) addPlaque(at image.Point, align ui.Align, text string, ink palette.Index) {
	const padding, widest = 10, 590
	theme := p.View.Theme()
	width := min(theme.Font.Width(text)+2*padding, widest)
	if at.X -= width; align == ui.Center {
		at.X += width / 2
	}
	plate := ui.Rect(at.X, at.Y, width, kit.TabHeight-2)
	p.View.Add(
		&ui.Canvas{Rect: plate, Paint: func(dst *gfx.Surface, _ ui.State) {
			ui.Plate(dst, dst.Bounds(), 3, theme.Colors.Black, theme.Colors.Gray128)
		}},
		&ui.Label{Rect: plate, Text: text, Align: ui.Center, Color: ink},
	)
}

// addTabs adds the row of tabs. When all are there, they need narrower margins to stay above the paper.
func (p *page) addTabs(current string) {
	const narrower = 7
	at := image.Pt(paperLeft+kit.PaperMargin, paperTop-kit.TabHeight)
	for _, tab := range menuTabs() {
		if tab.online() && !p.menus.Online {
			continue
		}
		button := p.AddTab(at, tab.name, func() { tab.show(p.menus) })
		if button.Selected = tab.name == current; p.menus.Online {
			button.Rect.Max.X -= narrower
		}
		at.X = button.Rect.Max.X + 1
	}
	if !p.menus.InBrowser() {
		exit := p.AddTabLeftOf(image.Pt(paperLeft+kit.PaperWidth-kit.PaperMargin, at.Y), "Exit", p.menus.Nodes.Quit)
		exit.Rect.Min.X = max(exit.Rect.Min.X, at.X)
	}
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
	needs.Menu, needs.MenuColors = true, !p.gameColors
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
