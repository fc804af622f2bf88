package menus

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/briefing"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/progress"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

const campaignColumn, campaignMapSide = 272, 200

// campaignPage lists the missions with the player's medals, and after them the scripts that have faults.
type campaignPage struct {
	*page
	catalogue *mission.Catalogue
	fault     error // of the progress file

	list    *ui.List
	preview *briefing.Map // nil while a fault is selected
}

func (m *Menus) showCampaignPage() { m.ShowCampaign("") }

// ShowCampaign starts the Campaign page. It selects the mission of an ID, or else the one to go on with.
func (m *Menus) ShowCampaign(id string) {
	m.GoHome()
	p := &campaignPage{page: m.newLobbyPaper().page, catalogue: m.Missions(), fault: m.Progress.Refresh()}
	p.addTabs("Campaign")
	left, right := p.area, p.area
	right.Min.X = right.Max.X - campaignColumn
	left.Max.X = right.Min.X - kit.ColumnGap
	p.addChoices(newForm(p.Panel, left, 88))
	p.addDetails(p.Form(right, 0))
	p.addActions()

	wanted, err := p.catalogue.Find(id)
	if err != nil {
		wanted = m.Progress.Suggested(p.catalogue.Missions)
	}
	p.list.Select(max(slices.Index(p.catalogue.Missions, wanted), 0))
	p.refresh()
	p.View.Focus(p.list)
	m.Nodes.Start(p)
}

func (p *campaignPage) addChoices(f *form) {
	const noteLines = 6
	p.list = &ui.List{
		Rect: f.Take(f.Free.Dy() - kit.RowPitch - noteLines*ui.LineHeight - 8),
		Columns: []ui.Column{
			{Title: "Medal", Width: 48}, {Title: "Mission", Width: 102}, {Width: 210}, {Title: "Best", Width: 72, Align: ui.Right},
		},
		OnSelect: func(int) { p.refresh() }, OnActivate: func(int) { p.brief() },
	}
	p.fillList()
	p.View.Add(p.list)

	levelArea, mapArea := kit.Halves(f.Take(kit.ControlHeight))
	level := newForm(p.Panel, levelArea, 88)
	level.OnChange = func(string, string) { p.fillList() }
	level.choice("Difficulty", "mission.difficulty", []option{{"Easy", "easy"}, {"Normal", "normal"}, {"Hard", "hard"}})
	maps := p.menus.missionMaps(p.catalogue)
	p.View.ShownWhile(func() bool { return p.selected() != nil && p.selected().Map == "" }, func() {
		p.View.Add(&ui.Choice{
			Rect: p.Form(mapArea, 32).Row("Map"), Options: maps,
			Value: func() int { return slices.IndexFunc(maps, sameName(p.sortie().Map)) },
			OnChange: func(index int) {
				p.menus.Save(func(s *settings.Settings) { s.Mission.Map = maps[index] })
				p.fillList()
				p.refresh()
			},
		})
	})
	note := &ui.Label{Rect: f.Free, Value: p.medalRules, Color: p.View.Theme().Faint}
	if p.fault != nil {
		note.Value, note.Text, note.Color = nil, kit.Sentence(p.fault.Error())+".", p.menus.Theme.Colors.DarkRed
	}
	p.View.Add(note)
}

func (p *campaignPage) fillList() {
	all, number := p.catalogue.Missions, map[string]int{}
	p.list.Rows = nil
	for _, m := range all {
		series := kit.Sentence(m.Series)
		if number[m.Series]++; m.Series != mission.Extra && m.Series != mission.Survival {
			series = fmt.Sprintf("%.9s %d", series, number[m.Series])
		}
		sortie := p.menus.newSortie(p.catalogue, m)
		key := progress.KeyOf(sortie.Attempt, sortie.Map)
		row := ui.Row{Cells: []string{"", series, m.Title, bestOf(p.menus.Progress.Best(key))}}
		if row.Faint = p.menus.Progress.LockedBy(all, m) != nil; row.Faint {
			row.Cells[3] = "locked"
		}
		var medals []progress.Medal
		for key.Difficulty = mission.Easy; key.Difficulty <= mission.Hard; key.Difficulty++ {
			medals = append(medals, p.menus.Progress.Best(key).Medal)
		}
		row.Icon = briefing.Coins(p.View.Theme(), medals...)
		p.list.Rows = append(p.list.Rows, row)
	}
	for _, fault := range p.catalogue.Faults {
		file, _, _ := strings.Cut(fault.Error(), ":")
		p.list.Rows = append(p.list.Rows, ui.Row{Cells: []string{"", "Has a fault", file}, Faint: true})
	}
}

func bestOf(record progress.Record) string {
	switch {
	case record.Wave > 0:
		return fmt.Sprint("wave ", record.Wave)
	case record.Won():
		return replay.Clock(record.Time)
	}
	return ""
}

func (p *campaignPage) addDetails(f *kit.Form) {
	p.View.ShownWhile(func() bool { return p.selected() == nil }, func() {
		p.View.Add(&ui.Label{Rect: f.Free, Value: p.scriptFault, Color: p.menus.Theme.Colors.DarkRed})
	})
	p.View.ShownWhile(func() bool { return p.selected() != nil }, func() {
		picture := f.Take(campaignMapSide)
		picture.Min.X, picture.Max.X = picture.Min.X+(campaignColumn-campaignMapSide)/2, picture.Max.X-(campaignColumn-campaignMapSide)/2
		p.View.Add(&ui.Canvas{Rect: picture, Paint: func(dst *gfx.Surface, _ ui.State) { p.preview.Paint(dst, nil, nil) }})
		p.View.Add(&ui.Label{Rect: f.Take(kit.ControlHeight), Value: func() string { return strings.ToUpper(p.selected().Title) }, Align: ui.Center})
		p.View.Add(&ui.Label{Rect: f.Free, Value: p.details})
	})
}

func (p *campaignPage) addActions() {
	m := p.menus
	p.View.EnabledWhile(func() bool { return p.selected() != nil && p.lockedBy() == nil }, func() { p.addAction("Briefing", p.brief) })
	if m.Online {
		p.View.EnabledWhile(func() bool { return p.selected() != nil && p.selected().Players > 1 }, func() {
			p.addAction("Host for friends", func() { m.Launcher.HostMission(p.sortie()) })
		})
	}
	if errors.Is(p.fault, progress.ErrDamaged) {
		p.addAction("Start a new file", func() {
			m.Confirm("Keep the damaged file under another name, and start a new one?", "Start anew", p.setAside, m.Nodes.CloseOverlay)
		})
	}
}

func (p *campaignPage) setAside() {
	aside, err := p.menus.Progress.SetAside()
	p.menus.ShowCampaign("")
	if err != nil {
		p.menus.ShowProblem("No new file", err.Error())
	} else {
		p.menus.ShowProblem("A new file", "The damaged one is kept as "+aside.String()+".")
	}
}

// selected returns nil for a fault, or an empty list.
func (p *campaignPage) selected() *mission.Mission {
	if index := p.list.Selected(); index >= 0 && index < len(p.catalogue.Missions) {
		return p.catalogue.Missions[index]
	}
	return nil
}

func (p *campaignPage) sortie() Sortie { return p.menus.newSortie(p.catalogue, p.selected()) }

func (p *campaignPage) lockedBy() *mission.Mission {
	return p.menus.Progress.LockedBy(p.catalogue.Missions, p.selected())
}

func (p *campaignPage) refresh() {
	if p.preview = nil; p.selected() != nil {
		sortie := p.sortie()
		p.preview = briefing.Survey(sortie.Data, sortie.Map, campaignMapSide, p.View.Theme())
	}
}

func (p *campaignPage) details() string {
	m := p.selected()
	lines := []string{m.Summary, ""}
	if before := p.lockedBy(); before != nil {
		lines = append(lines, fmt.Sprintf("To open it, win %s.", before.Title))
	} else if len(m.NewUnits) > 0 {
		lines = append(lines, "New: "+strings.Join(m.NewUnits, ", "))
	}
	if m.Players > 1 {
		lines = append(lines, fmt.Sprintf("Alone, or up to %d together over the network.", m.Players))
	}
	return strings.Join(lines, "\n")
}

func (p *campaignPage) scriptFault() string {
	if index := p.list.Selected() - len(p.catalogue.Missions); index >= 0 {
		return "This script is left out.\n\n" + p.catalogue.Faults[index].Error()
	}
	return "There are no missions in the data."
}

func (p *campaignPage) medalRules() string {
	const slots = "The three medals of a row are for easy, normal and hard. "
	switch m := p.selected(); {
	case m == nil:
		return ""
	case m.Series == mission.Survival:
		return fmt.Sprintf("%sEach map has its own: bronze for reaching wave %d, silver for wave %d and gold for wave %d.",
			slots, progress.WavesPerMedal, 2*progress.WavesPerMedal, 3*progress.WavesPerMedal)
	case m.Par == 0:
		return slots + "A win earns silver, and gold if all bonus objectives are done."
	default:
		return fmt.Sprintf("%sA win earns bronze. It rises a step for a time within %s, and another if all bonus objectives are done.",
			slots, replay.Clock(m.Par))
	}
}

func (p *campaignPage) brief() {
	if p.selected() != nil && p.lockedBy() == nil {
		p.menus.ShowBriefing(p.sortie())
	}
}
