package screens

import (
	_ "embed"
	"fmt"
	"image"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx/input"
)

//go:embed playback_help.txt
var playbackHelp string

// playbackPage is one of the overlays of a playback, and the key that opens and closes it.
type playbackPage struct {
	name string
	key  input.Key
	fill func(*playbackOverlay)
}

func (p *playback) pages() []playbackPage {
	keys := &p.env.Settings.Keys
	return []playbackPage{
		{"Menu", input.KeyEsc, (*playbackOverlay).fillMenu},
		{"Players", keys.Ranking, (*playbackOverlay).fillPlayers},
		{"Units", "U", (*playbackOverlay).fillUnits},
		{"Outposts", "B", (*playbackOverlay).fillOutposts},
		{"Events", "E", (*playbackOverlay).fillEvents},
		{"Graph", "G", (*playbackOverlay).fillGraph},
		{"Help", keys.Help, (*playbackOverlay).fillHelp},
	}
}

// pageOf returns the page that a key opens, or nil.
func (p *playback) pageOf(key input.Key) *playbackPage {
	for _, page := range p.pages() {
		if page.key == key {
			return &page
		}
	}
	return nil
}

// playbackOverlay shows a page over the replay, which runs on.
type playbackOverlay struct {
	*panel
	playback *playback
	area     image.Rectangle // where the page puts its components
	refresh  func()          // optional: follows the replay, once a frame
}

func (p *playback) showPage(current playbackPage) {
	env := p.env
	o := &playbackOverlay{playback: p, panel: env.newPanel(env.Theme.OnPaper(), &ui.View{
		Name: current.name, Place: ui.Centered(paperWidth, tabHeight+paperHeight), OnEsc: env.Nodes.CloseOverlay,
	})}
	paper := ui.Rect(0, tabHeight, paperWidth, paperHeight)
	o.addPaper(paper)
	o.area = paper.Inset(paperMargin)

	at := image.Pt(paperMargin, 0)
	for _, page := range p.pages() {
		tab := o.addTab(at, page.name, func() { p.showPage(page) })
		tab.Selected, at.X = page.name == current.name, tab.Rect.Max.X+1
	}
	o.addTabLeftOf(image.Pt(paperWidth-paperMargin, 0), "Close", env.Nodes.CloseOverlay)
	o.onKey = o.pageKey
	current.fill(o)
	o.Idle(0)
	env.Nodes.Overlay(o)
}

// pageKey lets the keys of the pages work on each other's. In the menu, Tab moves between the controls.
func (o *playbackOverlay) pageKey(event input.KeyEvent) bool {
	p := o.playback
	page := p.pageOf(event.Key)
	switch {
	case event.Pressed(p.env.Settings.Keys.Pause):
		p.togglePause()
	case page == nil || !event.Pressed(page.key) || page.key == input.KeyEsc || page.key == input.KeyTab && o.view.Name == "Menu":
		return false
	case page.name == o.view.Name:
		p.env.Nodes.CloseOverlay()
	default:
		p.showPage(*page)
	}
	return true
}

func (o *playbackOverlay) Idle(elapsed time.Duration) {
	o.panel.Idle(elapsed)
	if o.refresh != nil {
		o.refresh()
	}
}

func (o *playbackOverlay) fillHelp() { o.addText(o.area, o.env.controlLines(playbackHelp)) }

func (o *playbackOverlay) fillMenu() {
	p, env := o.playback, o.env
	left, right := halves(o.area)

	actions := o.form(left, 64)
	actions.heading("Playback")
	o.view.Add(&ui.Stepper{
		Rect: actions.row("Speed"), Min: slowestPlayback, Max: fastestPlayback, Step: 1,
		Format: func(int) string { return p.pace.factor() },
		Value:  func() int { return p.pace.doublings }, OnChange: func(doublings int) { p.pace.doublings = doublings },
	}, &ui.CheckBox{
		Rect: actions.take(controlHeight), Text: "Paused",
		Value: func() bool { return p.pace.paused }, OnChange: func(on bool) { p.pace.paused = on },
	})
	for _, button := range []answer{
		{"Watch from the start", o.closing(func() { p.seek(0) })},
		{"Go to the biggest fight", o.closing(p.goToBiggestFight)},
		{"Follow the action", o.closing(p.camera.followAction)},
		{"Options", env.ShowOptions},
		{"Leave for the list of replays", env.showReplays},
		{"Exit panzer8", env.Nodes.Quit},
	} {
		o.view.Add(&ui.Button{Rect: actions.take(tabHeight), Text: button.text, OnClick: button.action})
	}

	labels := o.form(right, 0)
	labels.heading("Show")
	labels.check("Flags", "interface.show_flags")
	labels.check("Names", "interface.show_names")
	labels.check("Health", "interface.show_health")
	labels.heading("This replay")
	o.view.Add(&ui.Label{Rect: labels.free, Text: describeReplay(p.replay)})
}

// closing returns an action that also closes the page, so that its effect can be seen.
func (o *playbackOverlay) closing(action func()) func() {
	return func() {
		action()
		o.env.Nodes.CloseOverlay()
	}
}

func (p *playback) goToBiggestFight() {
	if fight, found := p.replay.BiggestFight(); found {
		p.goTo(fight)
	} else {
		p.hud.Print("This replay has no big fight")
	}
}

func describeReplay(r *replay.Replay) string {
	text := fmt.Sprintf("%s\nRecorded %s\nLasts %s", r.Map.Name, r.Date.Local().Format(replayDate), replay.Clock(r.End))
	if r.Fault != nil {
		text += "\n\n" + sentence(r.Fault.Error())
	}
	return text
}
