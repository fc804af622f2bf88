package screens

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

const replayDate = "2006-01-02 15:04"

// replaysPage lists the user's replays, to watch, keep or delete.
type replaysPage struct {
	*menu
	archive replay.Archive
	entries []replay.Entry
	err     error
	listed  bool

	list *ui.List
	name *ui.InputField
}

func (env *Env) showReplays() {
	const detailLines = 6
	p := &replaysPage{menu: env.newMenu("Replays"), archive: replay.Archive{Folder: env.Files.Replays()}}
	rows := p.form(p.page, 48)
	p.list = &ui.List{
		Rect: rows.take(p.page.Dy() - detailLines*ui.LineHeight - rowPitch - 4),
		Columns: []ui.Column{
			{Title: "Date", Width: 136},
			{Title: "Map or name", Width: 186},
			{Title: "Length", Width: 66, Align: ui.Right},
			{Title: "Players", Width: 80, Align: ui.Center},
			{Title: "Winner", Width: 128},
		},
		OnSelect: p.choose, OnActivate: func(int) { p.watch() },
	}
	p.view.Add(p.list)
	p.name = &ui.InputField{Rect: rows.row("Name"), MaxLength: 64}
	p.view.Add(p.name, &ui.Label{Rect: rows.take(detailLines * ui.LineHeight), Value: p.details})
	p.view.Focus(p.list)

	p.addAction("Watch", p.watch)
	p.addAction("Keep", p.keep)
	p.addAction("Delete", p.confirmDelete)
	p.view.OnEnter = func() {
		if p.view.Focused() == ui.Focusable(p.name) {
			p.keep()
		} else {
			p.watch()
		}
	}
	env.Nodes.Start(p)
}

// Idle reads the folder only now: a match that this page has replaced has then finished its file.
func (p *replaysPage) Idle(elapsed time.Duration) {
	p.menu.Idle(elapsed)
	if !p.listed {
		p.refresh(userdir.File{})
	}
}

// refresh lists the archive, and selects a file, or else the row that was selected.
func (p *replaysPage) refresh(file userdir.File) {
	selected := max(p.list.Selected(), 0)
	p.entries, p.err = p.archive.List()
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
	title := entry.Map.Name
	if !p.archive.Expires(entry) {
		title = entry.Name()
	}
	return ui.Row{Faint: entry.Data != p.env.Data.Base(), Cells: []string{
		entry.Date.Local().Format(replayDate), title, replay.Clock(entry.Length), strconv.Itoa(len(entry.Players)), cmp.Or(entry.Winner, "-"),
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
		return sentence(p.err.Error())
	case entry == nil:
		return "No replays yet. Each match that you play is recorded here, unless you turn that off in the Options. " +
			"Put other people's replays into " + p.archive.Folder.String()
	case entry.Err != nil:
		return sentence(entry.Err.Error())
	}
	const mostNames = 8
	players := strings.Join(entry.Players[:min(len(entry.Players), mostNames)], ", ")
	if more := len(entry.Players) - mostNames; more > 0 {
		players += fmt.Sprintf(" and %d more", more)
	}
	lines := []string{entry.Map.Name + ": " + players, entry.File.String()}
	if p.archive.Expires(*entry) {
		lines = slices.Insert(lines, 1, fmt.Sprintf("Only the newest %d recordings stay. Keep saves this one for good.", p.env.Settings.Replay.Keep))
	}
	if entry.Fault != nil {
		lines = slices.Insert(lines, 1, sentence(entry.Fault.Error())+".")
	}
	return strings.Join(lines, "\n")
}

func (p *replaysPage) watch() {
	entry, env := p.selected(), p.env
	if entry == nil {
		return
	}
	env.load(entry.Name(), env.showReplays, func(ctx context.Context, report func(string, int)) (loaded, error) {
		r, err := replay.Open(ctx, entry.File, env.Data.Level, func(percent int) { report("Reading the replay", percent) })
		if errors.Is(err, replay.ErrMap) && entry.Data != env.Data.Base() && entry.Data != data.Custom {
			err = fmt.Errorf("%w. Choose that data in the Options", err)
		}
		return loaded{start: func() (node.Node, error) { return env.newPlayback(r, 0) }}, err
	})
}

// keep takes the selected replay out of the automatic ones, under the name in the field.
func (p *replaysPage) keep() {
	if entry := p.selected(); entry != nil {
		file, err := p.archive.Rename(entry.File, p.name.Text())
		if err != nil {
			p.env.ShowProblem("Not renamed", err.Error())
			return
		}
		p.refresh(file)
		p.view.Focus(p.list)
	}
}

func (p *replaysPage) confirmDelete() {
	entry, env := p.selected(), p.env
	if entry == nil {
		return
	}
	env.confirm(fmt.Sprintf("Delete %q for good?", entry.Name()), "Delete", func() {
		env.Nodes.CloseOverlay()
		if err := entry.File.Remove(); err != nil {
			env.ShowProblem("Not deleted", err.Error())
		}
		p.refresh(userdir.File{})
	}, env.Nodes.CloseOverlay)
}
