package menus

import (
	"fmt"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/modding"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// modsPage lists the mods, and switches the installed ones on and off.
type modsPage struct {
	menus *Menus
	mods  []data.Mod
	list  *ui.List
}

func (m *Menus) showMods() { m.showMod("") }

// showMod starts the Mods page with the mod of a name selected, or else the first.
func (m *Menus) showMod(name string) {
	const listHeight = 200
	p := m.newPage("Options")
	p.View.OnEsc = m.ShowOptions
	page := &modsPage{menus: m, mods: m.Data.Mods()}
	f := p.Form(p.area, 0)
	page.list = &ui.List{
		Rect: f.Take(listHeight), Columns: []ui.Column{{Title: "Mod", Width: 280}, {Title: "Author", Width: 190}, {Title: "State", Width: 120}},
		OnActivate: func(int) { page.flip() },
	}
	for _, mod := range page.mods {
		page.list.Rows = append(page.list.Rows, ui.Row{Cells: []string{mod.Title, mod.Author, page.state(mod)}, Faint: !mod.InUse})
	}
	f.Take(kit.PaperMargin)
	p.View.Add(page.list, &ui.Label{Rect: f.Free, Value: page.details})
	p.View.Focus(page.list)
	if len(page.mods) > 0 {
		page.list.Select(max(slices.IndexFunc(page.mods, func(mod data.Mod) bool { return mod.Name == name }), 0))
	}
	p.View.EnabledWhile(page.canFlip, func() { p.addAction("On / Off", page.flip) })
	p.addAction("Look again", func() { m.Launcher.ChangeData((*Menus).showMods) })
	m.Nodes.Start(p)
}

func (p *modsPage) needsOtherBase(mod data.Mod) bool { return !mod.Suits(p.menus.Data.Base()) }

func (p *modsPage) state(mod data.Mod) string {
	switch {
	case p.needsOtherBase(mod):
		return "other data set"
	case modding.Fault(mod) != nil:
		return "faulty"
	case !mod.Installed:
		return "on, this time"
	case mod.InUse:
		return "on"
	}
	return "off"
}

// selected returns nil if there are no mods.
func (p *modsPage) selected() *data.Mod {
	if index := p.list.Selected(); index >= 0 {
		return &p.mods[index]
	}
	return nil
}

func (p *modsPage) canFlip() bool {
	mod := p.selected()
	return mod != nil && mod.Installed && (mod.Fault == nil || p.needsOtherBase(*mod))
}

func (p *modsPage) details() string {
	mod := p.selected()
	if mod == nil {
		return "No mods are installed. Put a mod's zip into this folder, and choose Look again:\n\n" + p.menus.ModsFolder.String()
	}
	lines := []string{mod.About}
	for _, list := range []struct {
		title string
		names []string
	}{{"Units", mod.Units}, {"Maps", mod.Maps}, {"Missions", mod.Missions}, {"Settings", mod.Settings}} {
		if len(list.names) > 0 {
			lines = append(lines, fmt.Sprintf("%s: %.68s", list.title, someNames(list.names, 3)))
		}
	}
	if fault := modding.Fault(*mod); fault != nil {
		lines = []string{kit.Sentence(fault.Error())}
	}
	return strings.TrimSpace(strings.Join(lines, "\n")) + "\nFile: " + mod.Name
}

// flip switches the selected mod. One for another base is switched on together with that.
func (p *modsPage) flip() {
	if !p.canFlip() {
		return
	}
	m, mod := p.menus, *p.selected()
	apply := func() {
		m.Save(func(s *settings.Settings) {
			s.Data.ModsOff = slices.DeleteFunc(slices.Clone(s.Data.ModsOff), sameName(mod.Name))
			if mod.InUse {
				s.Data.ModsOff = append(s.Data.ModsOff, mod.Name)
			} else if p.needsOtherBase(mod) {
				s.Data.Set = string(mod.Base)
			}
		})
		m.Launcher.ChangeData(func(m *Menus) { m.showMod(mod.Name) })
	}
	if p.needsOtherBase(mod) {
		m.Confirm(fmt.Sprintf("%s is made for the %s data. Change to that?", mod.Title, mod.Base), "Change", apply, m.Nodes.CloseOverlay)
		return
	}
	apply()
}
