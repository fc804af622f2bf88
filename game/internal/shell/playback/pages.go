package playback

import (
	_ "embed"
	"fmt"
	"image"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx/input"
)

//go:embed help.txt
var helpText string

// page is one of the overlays of a playback, and the key that opens and closes it.
type page struct {
	name string
	key  input.Key
	fill func(*sheet)
}

func (p *Screen) pages() []page {
	keys := &p.env.Settings.Keys
	return []page{
		{"Menu", input.KeyEsc, (*sheet).fillMenu},
		{"Players", keys.Ranking, (*sheet).fillPlayers},
		{"Units", "U", (*sheet).fillUnits},
		{"Outposts", "B", (*sheet).fillOutposts},
		{"Events", "E", (*sheet).fillEvents},
		{"Graph", "G", (*sheet).fillGraph},
		{"Help", keys.Help, (*sheet).fillHelp},
	}
}

// pageOf returns the page that a key opens, or nil.
func (p *Screen) pageOf(key input.Key) *page {
	for _, page := range p.pages() {
		if page.key == key {
			return &page
		}
	}
	return nil
}

// sheet shows a page over the replay, which runs on.
type sheet struct {
	*kit.Panel
	playback *Screen
	area     image.Rectangle // where the page puts its components
	refresh  func()          // optional: follows the replay, once a frame
}

func (p *Screen) showMenu() { p.showPage(*p.pageOf(input.KeyEsc)) }

func (p *Screen) showPage(current page) {
	var tabs []kit.Action
	for _, other := range p.pages() {
		tabs = append(tabs, kit.Action{Text: other.name, Do: func() { p.showPage(other) }})
	}
	s := &sheet{playback: p}
	s.Panel, s.area = kit.NewSheet(p.env, current.name, tabs, []kit.Action{{Text: "Close", Do: p.env.Nodes.CloseOverlay}})
	s.OnKey = s.pageKey
	current.fill(s)
	s.Idle(0)
	p.env.Nodes.Overlay(s)
}

// pageKey lets a page's key open it from any other page, and close it when it is open. In the menu, Tab moves between the controls.
func (s *sheet) pageKey(event input.KeyEvent) bool {
	p := s.playback
	page := p.pageOf(event.Key)
	switch {
	case event.Pressed(p.env.Settings.Keys.Pause):
		p.togglePause()
	case page == nil || !event.Pressed(page.key) || page.key == input.KeyEsc || page.key == input.KeyTab && s.View.Name == "Menu":
		return false
	case page.name == s.View.Name:
		p.env.Nodes.CloseOverlay()
	default:
		p.showPage(*page)
	}
	return true
}

func (s *sheet) Idle(elapsed time.Duration) {
	s.Panel.Idle(elapsed)
	if s.refresh != nil {
		s.refresh()
	}
}

func (s *sheet) fillHelp() { s.AddText(s.area, kit.HelpLines(helpText, &s.Env.Settings.Keys)) }

func (s *sheet) fillMenu() {
	p, env := s.playback, s.Env
	left, right := kit.Halves(s.area)

	actions := s.Form(left, 64)
	actions.Heading("Playback")
	s.View.Add(&ui.Stepper{
		Rect: actions.Row("Speed"), Min: slowest, Max: fastest, Step: 1,
		Format: func(int) string { return p.tempo.Factor() },
		Value:  func() int { return p.tempo.Doublings }, OnChange: func(doublings int) { p.tempo.Doublings = doublings },
	}, &ui.CheckBox{
		Rect: actions.Take(kit.ControlHeight), Text: "Paused",
		Value: func() bool { return p.tempo.Paused }, OnChange: func(on bool) { p.tempo.Paused = on },
	})
	buttons := []kit.Action{
		{Text: "Watch from the start", Do: s.closing(func() { p.seek(0) })},
		{Text: "Go to the biggest fight", Do: s.closing(p.goToBiggestFight)},
		{Text: "Follow the action", Do: s.closing(p.camera.followAction)},
		{Text: "Options", Do: func() { p.links.Options(p.showMenu) }},
		{Text: "Leave for the list of replays", Do: p.links.Leave},
	}
	if !env.InBrowser() {
		buttons = append(buttons, kit.Action{Text: "Exit panzer8", Do: env.Nodes.Quit})
	}
	for _, button := range buttons {
		s.View.Add(&ui.Button{Rect: actions.Take(kit.TabHeight), Text: button.Text, OnClick: button.Do})
	}

	labels := s.Form(right, 0)
	labels.Heading("Show")
	labels.Check("Flags", "interface.show_flags")
	labels.Check("Names", "interface.show_names")
	labels.Check("Health", "interface.show_health")
	labels.Heading("This replay")
	s.View.Add(&ui.Label{Rect: labels.Free, Text: describeReplay(p.replay)})
}

// closing returns an action that also closes the page, so that its effect can be seen.
func (s *sheet) closing(action func()) func() {
	return func() {
		action()
		s.Env.Nodes.CloseOverlay()
	}
}

func (p *Screen) goToBiggestFight() {
	if fight, found := p.replay.BiggestFight(); found {
		p.goTo(fight)
	} else {
		p.hud.Print("This replay has no big fight")
	}
}

func describeReplay(r *replay.Replay) string {
	text := fmt.Sprintf("%s\nRecorded %s\nLasts %s", r.Map.Name, replay.LocalDate(r.Date), replay.Clock(r.End))
	if r.Fault != nil {
		text += "\n\n" + kit.Sentence(r.Fault.Error())
	}
	return text
}
