package screens

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// The smallest buffer that every screen fits on.
const (
	MinWidth  = 800
	MinHeight = 540
)

// The menu's picture is 800 x 600. On a lower screen it loses rows above its footer, where no control lies.
const (
	menuWidth, menuHeight = 800, 600
	footerHeight          = 21

	paperLeft, paperTop     = 80, 80
	paperWidth, paperHeight = 640, 410
	paperMargin             = 10

	backdropFolder = "pics/backgrounds/menus/menu/"
)

// menu is the frame that the pages of the menu share: the picture, the row of tabs and the version.
type menu struct {
	*panel
	page     image.Rectangle // where a page puts its components: 620 x 390
	backdrop *gfx.Surface
	version  string
	actions  image.Point // the top-right corner for the next action
}

// newMenu returns the frame with an empty page for the tab of the given name. Esc leads back to Main.
func (env *Env) newMenu(tab string) *menu {
	m := env.newBareMenu("defaultMB.bmp")
	paper := ui.Rect(paperLeft, paperTop, paperWidth, paperHeight)
	m.addPaper(paper)
	m.addTabs(tab)
	m.page, m.actions = paper.Inset(paperMargin), paper.Max.Sub(image.Pt(paperMargin, 0))
	m.view.OnEsc = env.ShowMain
	return m
}

func (env *Env) newBareMenu(backdrop string) *menu {
	place := func(screen image.Point) image.Rectangle {
		return ui.Centered(menuWidth, min(max(screen.Y, MinHeight), menuHeight))(screen)
	}
	return &menu{
		panel:    env.newPanel(env.MenuTheme.OnPaper(), &ui.View{Name: "menu", Place: place}),
		backdrop: env.picture(backdropFolder + backdrop),
		version:  "panzer8 " + env.Version,
	}
}

func (m *menu) addTabs(current string) {
	at := image.Pt(paperLeft+paperMargin, paperTop-tabHeight)
	for _, tab := range menuTabs() {
		if tab.online() && !m.env.Online {
			continue
		}
		button := m.addTab(at, tab.name, func() { tab.show(m.env) })
		button.Selected = tab.name == current
		at.X = button.Rect.Max.X + 1
	}
	m.addTabLeftOf(image.Pt(paperLeft+paperWidth-paperMargin, at.Y), "Exit", m.env.Nodes.Quit)
}

// addAction puts a red button below the page. The first is the rightmost, and is what Enter does.
func (m *menu) addAction(text string, action func()) *ui.Button {
	button := m.addTabLeftOf(m.actions, text, action)
	m.actions.X = button.Rect.Min.X - 1
	if m.view.OnEnter == nil {
		m.view.OnEnter = action
	}
	return button
}

func (m *menu) Needs() node.Needs {
	needs := m.panel.Needs()
	needs.MenuColors = true
	return needs
}

func (m *menu) Draw(screen *gfx.Surface) {
	theme := m.desktop.Theme
	screen.Fill(theme.Palette.Nearest(palette.RGB{}))
	m.desktop.Resize(screen.Size())
	frame := screen.Sub(m.view.Bounds)
	footer := ui.Rect(0, m.view.Bounds.Dy()-footerHeight, menuWidth, footerHeight)
	if m.backdrop != nil {
		frame.Blit(m.backdrop, image.Point{})
		frame.Sub(footer).Blit(m.backdrop, image.Pt(0, footerHeight-m.backdrop.Height()))
	}
	theme.Write(frame, ui.Rect(paperMargin, footer.Min.Y, 460, footerHeight), m.version, ui.Left, theme.Colors.Gray160)
	m.panel.Draw(screen)
}
