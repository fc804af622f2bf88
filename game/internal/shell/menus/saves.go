package menus

import (
	"fmt"
	"image"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/saves"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

// savesList shows the user's saved games, on a page of the menu or over a skirmish.
type savesList struct {
	menus   *Menus
	reopen  func() // shows the list anew, after a question has taken its place
	entries []saves.Entry
	err     error

	list    *ui.List
	picture *gfx.Surface // of the selected one
}

func (m *Menus) showSaves() {
	p := m.newPageInGameColors()
	p.addPaper(ui.Rect(paperLeft, paperTop, kit.PaperWidth, kit.PaperHeight))
	p.addTabs("Load")
	l := m.addSavesList(p.Panel, p.area, m.showSaves)
	p.addAction("Load game", l.load)
	p.addAction("Delete", l.confirmDelete)
	if m.InBrowser() {
		p.addAction("Download", l.download)
	}
	m.Nodes.Start(p)
}

// showSaves lays the list over a skirmish, with a line for the name under which to save that.
func (g *GameMenu) showSaves() {
	const buttonWidth, longestName = 76, 64
	p, area := g.newSheet("Saves")
	row := ui.Rect(area.Min.X, area.Max.Y-kit.RowPitch, area.Dx(), kit.RowPitch)
	area.Max.Y = row.Min.Y - 6
	l := g.menus.addSavesList(p, area, g.showSaves)
	addButton := func(text string, action func()) {
		row.Max.X -= buttonWidth + 4
		p.View.Add(&ui.Button{Rect: ui.Rect(row.Max.X+4, row.Min.Y, buttonWidth, row.Dy()), Text: text, Bold: true, OnClick: action})
	}
	p.View.EnabledWhile(func() bool { return l.selected() != nil }, func() {
		addButton("Delete", l.confirmDelete)
		addButton("Load", l.load)
	})
	p.View.EnabledWhile(func() bool { return !g.game.Over() }, func() {
		name := &ui.InputField{MaxLength: longestName}
		name.SetText(g.game.Name())
		save := func() { l.saveAs(name.Text(), g.game) }
		addButton("Save", save)
		name.Rect = p.Form(row.Inset(2), 72).Row("Save as")
		p.View.Add(name)
		if !g.game.Over() {
			p.View.Focus(name)
			p.View.OnEnter = save
		}
	})
	g.env.Nodes.Overlay(p)
}

func (m *Menus) addSavesList(p *kit.Panel, area image.Rectangle, reopen func()) *savesList {
	l := &savesList{menus: m, reopen: reopen}
	l.entries, l.err = m.Saves.List()
	side := area
	side.Min.X = area.Max.X - saves.ThumbnailWidth
	area.Max.X = side.Min.X - kit.PaperMargin
	l.list = &ui.List{
		Rect: area, Columns: []ui.Column{{Title: "Name", Width: 216}, {Title: "Saved", Width: 136}},
		OnSelect: l.choose, OnActivate: func(int) { l.load() },
	}
	for _, entry := range l.entries {
		row := ui.Row{Cells: []string{entry.Name(), "unreadable"}, Faint: entry.Err != nil || !m.HasData(entry.Data)}
		if entry.Err == nil {
			row.Cells[1] = replay.LocalDate(entry.Date)
		}
		l.list.Rows = append(l.list.Rows, row)
	}
	f := p.Form(side, 0)
	p.View.Add(l.list, &ui.Canvas{Rect: f.Take(saves.ThumbnailHeight), Paint: l.paintPicture})
	p.View.Add(&ui.Label{Rect: f.Free, Value: l.details})
	p.View.Focus(l.list)
	if len(l.entries) > 0 {
		l.choose(0)
	}
	return l
}

func (l *savesList) choose(index int) {
	l.list.Select(index)
	l.picture = l.entries[index].Picture(l.menus.Theme.Palette)
}

// selected returns nil if the list is empty.
func (l *savesList) selected() *saves.Entry {
	if index := l.list.Selected(); index >= 0 {
		return &l.entries[index]
	}
	return nil
}

func (l *savesList) paintPicture(dst *gfx.Surface, _ ui.State) {
	theme := l.menus.Theme
	dst.Fill(theme.Colors.Gray32)
	if l.picture == nil {
		theme.Write(dst, dst.Bounds(), "no picture", ui.Center, theme.Faint)
	} else {
		dst.Blit(l.picture, dst.Size().Sub(l.picture.Size()).Div(2))
	}
	dst.OutlineRect(dst.Bounds(), theme.Colors.Black)
}

func (l *savesList) details() string {
	const mostNames = 8
	entry := l.selected()
	switch {
	case l.err != nil:
		return kit.Sentence(l.err.Error())
	case entry == nil:
		return "No saved games yet. In a skirmish or a mission, press Esc and open Saves. It is also saved every five minutes, and when you exit."
	case entry.Err != nil:
		return kit.Sentence(entry.Err.Error())
	}
	text := fmt.Sprintf("%s\n%s played\n\n%s", entry.Title(), replay.Clock(entry.Clock), someNames(entry.Players, mostNames))
	if !l.menus.HasData(entry.Data) && entry.Data != data.Custom {
		text += fmt.Sprintf("\n\nSaved with the data set %s. Choose that in the Options.", entry.Data)
	}
	return text
}

// someNames lists the first of some names, and counts the rest.
func someNames(names []string, most int) string {
	text := strings.Join(names[:min(len(names), most)], ", ")
	if more := len(names) - most; more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text
}

func (l *savesList) fail(title string, err error) {
	l.menus.Ask(title, err.Error(), kit.Action{Text: "Ok", Do: l.reopen})
}

func (l *savesList) load() {
	if entry := l.selected(); entry != nil {
		if err := l.menus.Launcher.Resume(entry.File); err != nil {
			l.fail("Not loaded", err)
		}
	}
}

func (l *savesList) download() {
	if entry := l.selected(); entry != nil {
		l.menus.Download(entry.File)
	}
}

func (l *savesList) saveAs(name string, game Game) {
	file, err := l.menus.Saves.Named(name)
	write := func() {
		l.menus.Nodes.CloseOverlay()
		if err := game.Save(file); err != nil {
			l.fail("Not saved", err)
		}
	}
	switch {
	case err != nil:
		l.fail("Not saved", err)
	case file.Exists():
		l.menus.Confirm(fmt.Sprintf("There is a saved game called %q. Replace it?", strings.TrimSpace(name)), "Replace", write, l.reopen)
	default:
		write()
	}
}

func (l *savesList) confirmDelete() {
	entry := l.selected()
	if entry == nil {
		return
	}
	l.menus.Confirm(fmt.Sprintf("Delete %q for good?", entry.Name()), "Delete", func() {
		if err := entry.File.Remove(); err != nil {
			l.fail("Not deleted", err)
		} else {
			l.reopen()
		}
	}, l.reopen)
}
