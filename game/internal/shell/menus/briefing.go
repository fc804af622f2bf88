package menus

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/briefing"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

// Sortie is a mission that is ready to be played.
type Sortie struct {
	mission.Attempt
	Map  string
	Data *data.Set // that has the map
}

// SortieOn returns an attempt at a catalogue's mission. The map counts only if the mission names none, and may then be empty
// for the one that the Campaign page shows.
func (m *Menus) SortieOn(catalogue *mission.Catalogue, attempt mission.Attempt, mapName string) Sortie {
	if mapName = cmp.Or(attempt.Map, mapName); mapName == "" {
		if remembered := m.Settings.Mission.Map; slices.ContainsFunc(m.missionMaps(catalogue), sameName(remembered)) {
			mapName = remembered
		} else {
			mapName = cmp.Or(server.DefaultMaps(catalogue.Data(attempt.Mission, ""))...)
		}
	}
	return Sortie{Attempt: attempt, Map: mapName, Data: catalogue.Data(attempt.Mission, mapName)}
}

// missionMaps lists the maps for a mission that names none. The skirmish's is among them even if it is a generated one.
func (m *Menus) missionMaps(catalogue *mission.Catalogue) []string {
	maps := catalogue.Maps()
	if own := m.skirmishMap(); !slices.ContainsFunc(maps, sameName(own)) {
		maps = append(maps, own)
	}
	return maps
}

// newSortie takes the remembered difficulty and map.
func (m *Menus) newSortie(catalogue *mission.Catalogue, wanted *mission.Mission) Sortie {
	level := mission.Difficulty(slices.Index(mission.DifficultyNames(), m.Settings.Mission.Difficulty))
	return m.SortieOn(catalogue, mission.Attempt{Mission: wanted, Difficulty: level}, "")
}

// showTutorial starts the briefing of the first lesson.
func (m *Menus) showTutorial() {
	catalogue := m.Missions()
	if first := m.Progress.Suggested(catalogue.Missions); first != nil {
		m.ShowBriefing(m.newSortie(catalogue, first))
	} else {
		m.ShowCampaign("")
	}
}

// ShowBriefing starts the page that comes before a mission, in the look of the mission's data.
func (m *Menus) ShowBriefing(sortie Sortie) {
	page, err := m.Wearing(sortie.Data, func() (node.Node, error) { return m.briefingPage(sortie), nil })
	if err != nil {
		m.ShowProblem("No briefing", err.Error())
		return
	}
	m.Nodes.Start(page)
}

func (m *Menus) briefingPage(sortie Sortie) *page {
	p := m.newLobbyPaper()
	story := addBriefing(p.Panel, sortie, p.area, p.area.Dy(), p.area.Dy())
	back := func() { m.ShowCampaign(sortie.ID) }
	p.addAction("Start the mission", func() { m.Launcher.LoadMission(sortie) })
	p.addAction("Back", back)
	p.View.OnEsc = back
	p.View.Focus(story)
	return p.page
}

// addBriefing puts the map into the left of an area, and the title and the story into so much of the height beside it.
func addBriefing(p *kit.Panel, sortie Sortie, area image.Rectangle, mapSide, height int) *briefing.Story {
	theme := p.View.Theme()
	f := p.Form(ui.Rect(area.Min.X+mapSide+kit.ColumnGap, area.Min.Y, area.Dx()-mapSide-kit.ColumnGap, height), 0)
	title := theme.Title(sortie.Title, 2, theme.Colors.Red, theme.Colors.White)
	if title.Width() <= f.Free.Dx() {
		p.View.Add(&ui.Canvas{Rect: f.Take(title.Height()), Paint: func(dst *gfx.Surface, _ ui.State) { dst.BlitKeyed(title, image.Point{}) }})
	} else {
		p.View.Add(&ui.Label{Rect: f.Take(2 * ui.LineHeight), Text: sortie.Title, Color: theme.Colors.Red})
	}
	p.View.Add(&ui.Label{Rect: f.Take(kit.ControlHeight + 2), Text: sortie.facts(), Color: theme.Faint})
	ground := briefing.Survey(sortie.Data, sortie.Map, mapSide, theme)
	return briefing.Add(p, sortie.Mission, ground, ui.Rect(area.Min.X, area.Min.Y, mapSide, mapSide), f.Free)
}

func (s Sortie) facts() string {
	facts := []string{kit.Sentence(s.Difficulty.String())}
	if s.Par > 0 {
		facts = append(facts, "par "+replay.Clock(s.Par))
	}
	if s.Mission.Map == "" {
		facts = append(facts, "on "+s.Map)
	}
	return strings.Join(facts, ", ")
}

// showBriefing lays the briefing over its mission.
func (g *GameMenu) showBriefing() {
	const mapSide = 280
	p, area := g.newSheet("Briefing")
	p.View.Focus(addBriefing(p, g.game.Sortie, area, mapSide, area.Dy()))
	p.View.OnEnter = g.env.Nodes.CloseOverlay
	g.env.Nodes.Overlay(p)
}

// addMission makes the lobby that of a mission: its briefing, who has come, and the chat.
func (p *gatheringPage) addMission() {
	const mapSide, storyHeight = 320, 290
	sortie, area := p.game.Sortie, p.area
	addBriefing(p.Panel, sortie, area, mapSide, storyHeight)
	p.View.Add(&ui.Label{Rect: image.Rect(area.Min.X, area.Min.Y+mapSide+6, area.Min.X+mapSide, area.Max.Y), Value: p.company})
	p.lower = image.Rect(area.Min.X+mapSide+kit.ColumnGap, area.Min.Y+storyHeight+6, area.Max.X, area.Max.Y)
}

// company says who is in a mission's lobby.
func (p *gatheringPage) company() string {
	w := p.game.Client.World
	var names []string
	for i := range w.Players[:min(p.game.Sortie.Players, len(w.Players))] {
		if player := &w.Players[i]; player.Status.Present() {
			names = append(names, player.Name)
		}
	}
	text := "Here: " + strings.Join(names, ", ")
	switch free := p.game.Sortie.Players - len(names); {
	case !p.room.Leads():
		return text + "\nThe mission begins when the host says so."
	case free > 0:
		return fmt.Sprintf("%s\nThere is room for %d more, who join by the address above.", text, free)
	}
	return text
}
