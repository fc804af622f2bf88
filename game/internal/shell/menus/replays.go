package menus

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// replaysPage lists the user's replays, to watch, keep or delete.
type replaysPage struct {
	*page
	entries []replay.Entry
	err     error
	listed  bool

	list *ui.List
	name *ui.InputField
}

// ShowReplays starts the Replays page.
func (m *Menus) ShowReplays() {
	const detailLines = 6
	p := &replaysPage{page: m.newPage("Replays")}
	rows := newForm(p.Panel, p.area, 48)
	p.list = &ui.List{
		Rect: rows.Take(p.area.Dy() - detailLines*ui.LineHeight - kit.RowPitch - 4),
		Columns: []ui.Column{
			{Title: "Date", Width: 136},
			{Title: "Map or name", Width: 186},
			{Title: "Length", Width: 66, Align: ui.Right},
			{Title: "Players", Width: 80, Align: ui.Center},
			{Title: "Winner", Width: 128},
		},
		OnSelect: p.choose, OnActivate: func(int) { p.watch() },
	}
	p.View.Add(p.list)
	p.name = &ui.InputField{Rect: rows.Row("Name"), MaxLength: 64}
	p.View.Add(p.name, &ui.Label{Rect: rows.Take(detailLines * ui.LineHeight), Value: p.details})
	p.View.Focus(p.list)

	p.addAction("Watch", p.watch)
	p.addAction("Keep", p.keep)
	p.addAction("Delete", p.confirmDelete)
	if m.InBrowser() {
		p.addAction("Download", p.download)
	}
	p.View.OnEnter = func() {
		if p.View.Focused() == ui.Focusable(p.name) {
			p.keep()
		} else {
			p.watch()
		}
	}
	m.Nodes.Start(p)
}

// Idle reads the folder only now: a match that this page has replaced has then finished its file.
func (p *replaysPage) Idle(elapsed time.Duration) {
	p.page.Idle(elapsed)
	if !p.listed {
		p.refresh(userdir.File{})
	}
}

// refresh lists the archive, and selects a file, or else the row that was selected.
func (p *replaysPage) refresh(file userdir.File) {
	selected := max(p.list.Selected(), 0)
	p.entries, p.err = p.menus.Archive.List()
	p.listed, p.list.Rows = true, nil
	for i, entry := range p.entries {
		p.list.Rows = append(p.list.Rows, p.rowOf(entry))
		if entry.File == file {
			selected = i
		}
	}
	p.choose(min(selected, len(p.entries)-1))
}

func (p *replaysPage) rowOf(entry replay.Entry) ui.Row {
	if entry.Err != nil {
		return ui.Row{Cells: []string{"unreadable", entry.Name()}, Faint: true}
	}
	title := entry.Title()
	if !p.menus.Archive.Expires(entry) {
		title = entry.Name()
	}
	return ui.Row{Faint: !p.menus.HasData(entry.Data), Cells: []string{
		replay.LocalDate(entry.Date), title, replay.Clock(entry.Length), strconv.Itoa(len(entry.Players)), cmp.Or(entry.Winner, "-"),
	}}
}

func (p *replaysPage) choose(index int) {
	p.list.Select(index)
	if p.name.SetText(""); index >= 0 {
		p.name.SetText(p.entries[index].Name())
	}
}

// selected returns nil if the list is empty.
func (p *replaysPage) selected() *replay.Entry {
	if index := p.list.Selected(); index >= 0 {
		return &p.entries[index]
	}
	return nil
}

func (p *replaysPage) details() string {
	entry := p.selected()
	switch {
	case p.err != nil:
		return kit.Sentence(p.err.Error())
	case entry == nil:
		text := "No replays yet. Each match that you play is recorded here, unless you turn that off in the Options. " +
			"Drop other people's replays on this window"
		if p.menus.InBrowser() {
			return text + "."
		}
		return text + ", or put them into " + p.menus.Archive.Folder.String()
	case entry.Err != nil:
		return kit.Sentence(entry.Err.Error())
	}
	const mostNames = 8
	lines := []string{entry.Title() + ": " + someNames(entry.Players, mostNames)}
	if !p.menus.InBrowser() {
		lines = append(lines, entry.File.String())
	}
	if p.menus.Archive.Expires(*entry) {
		keep := p.menus.Settings.Replay.Keep
		lines = slices.Insert(lines, 1, fmt.Sprintf("Only the newest %d recordings stay. Keep saves this one for good.", keep))
	}
	if entry.Fault != nil {
		lines = slices.Insert(lines, 1, kit.Sentence(entry.Fault.Error())+".")
	}
	return strings.Join(lines, "\n")
}

func (p *replaysPage) watch() {
	if entry := p.selected(); entry != nil {
		p.menus.Launcher.LoadReplay(*entry)
	}
}

func (p *replaysPage) download() {
	if entry := p.selected(); entry != nil {
		p.menus.Download(entry.File)
	}
}

// keep takes the selected replay out of the automatic ones, under the name in the field.
func (p *replaysPage) keep() {
	if entry := p.selected(); entry != nil {
		file, err := p.menus.Archive.Rename(entry.File, p.name.Text())
		if err != nil {
			p.menus.ShowProblem("Not renamed", err.Error())
			return
		}
		p.refresh(file)
		p.View.Focus(p.list)
	}
}

func (p *replaysPage) confirmDelete() {
	entry, m := p.selected(), p.menus
	if entry == nil {
		return
	}
	m.Confirm(fmt.Sprintf("Delete %q for good?", entry.Name()), "Delete", func() {
		m.Nodes.CloseOverlay()
		if err := entry.File.Remove(); err != nil {
			m.ShowProblem("Not deleted", err.Error())
		}
		p.refresh(userdir.File{})
	}, m.Nodes.CloseOverlay)
}
