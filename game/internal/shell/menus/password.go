package menus

import (
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

const longestPassword = 31 // of a game, on the wire

// PasswordPage returns the screen that asks for a server's password. With refused it says that the last one was wrong.
func (m *Menus) PasswordPage(server string, refused bool, join func(password string), back func()) node.Node {
	const width, height = 440, 100
	p := m.newBarePage(pageBackdrop)
	paper := ui.Rect((menuWidth-width)/2, paperTop+120, width, height)
	p.AddPaper(paper)
	p.actions, p.View.OnEsc = paper.Max, back
	p.actions.X -= kit.PaperMargin

	notice := &ui.Label{Text: "This game needs a password."}
	if refused {
		notice.Text, notice.Color = "That password is wrong.", p.Desktop.Theme.Accent
	}
	f := newForm(p.Panel, paper.Inset(2*kit.PaperMargin), 80)
	f.Heading(server)
	notice.Rect = f.Take(kit.ControlHeight)
	field := &ui.InputField{Rect: f.Row("Password"), MaxLength: longestPassword, Secret: true}
	p.View.Add(notice, field)
	p.View.Focus(field)
	p.addAction("Join", func() { join(field.Text()) })
	p.addAction("Cancel", back)
	return p
}
