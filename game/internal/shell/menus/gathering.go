package menus

import (
	"fmt"
	"image"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/lobby"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
)

// Gathering is a network game that waits for its host to start it.
type Gathering struct {
	Client  *client.Client // has joined
	Step    func() error   // lets a tick pass
	Close   func() error   // called unless Begin succeeds
	Begin   func() (node.Node, error)
	Back    func()
	Rejoin  func() // for a guest
	Address string // where the game is joined
	Sortie  Sortie // its Mission is nil in any other game

	// Only the host has these.
	Host     lobby.Host
	Settings *settings.Settings // the server's
	Notice   string             // how browsers join, if they can
}

// gatheringPage is the lobby of a network game.
type gatheringPage struct {
	*lobbyPage
	game  Gathering
	room  *lobby.Network
	tempo kit.Tempo

	begun, failed bool
}

// GatheringPage returns the lobby of a network game. It leads to the screen that Begin returns, once the game has started.
func (m *Menus) GatheringPage(game Gathering) node.Node {
	p := &gatheringPage{lobbyPage: m.newLobbyPaper(), game: game, tempo: kit.NormalTempo()}
	if game.Sortie.Mission != nil {
		p.addMission()
	}
	p.room = &lobby.Network{Client: game.Client, Host: game.Host, Chat: lobby.AddChat(p.Panel, p.lower, game.Client)}
	switch {
	case game.Sortie.Mission != nil && p.room.Leads():
		p.addStart("Start the mission")
	case game.Sortie.Mission != nil:
	case p.room.Leads():
		p.addHosting()
	default:
		p.addMap(p.room, p.toldGoal)
		p.board.AddSlots(p.upper)
		p.room.Chat.Notice("Choose your team, colour and start. The game begins when the host says so.")
	}
	p.addPlaque(image.Pt(p.area.Max.X, paperTop-kit.TabHeight), ui.Right, "Address: "+game.Address, m.Theme.Colors.Yellow)
	p.View.ShownWhile(func() bool { return p.download() != "" }, func() {
		notice := &ui.Label{Rect: ui.Rect(p.area.Min.X, paperTop-kit.TabHeight, p.area.Dx()/2, kit.TabHeight), Value: p.download}
		notice.Color = m.Theme.Colors.Yellow
		p.View.Add(notice)
	})
	p.addAction("Leave", p.confirmLeaving)
	p.View.OnEnter, p.View.OnEsc = nil, p.confirmLeaving // Enter is for the chat, and must not start a game by mistake
	return p
}

func (p *gatheringPage) addHosting() {
	p.addMap(p.room, p.chosenGoal)
	at := image.Pt(p.area.Min.X, paperTop-kit.TabHeight)
	players := p.AddTab(at, "Players", nil)
	rules := p.AddTab(image.Pt(players.Rect.Max.X+1, at.Y), "Rules", nil)
	players.OnClick = func() { players.Selected, rules.Selected = true, false }
	rules.OnClick = func() { players.Selected, rules.Selected = false, true }
	players.OnClick()
	p.View.ShownWhile(func() bool { return players.Selected }, func() { p.board.AddSlots(p.upper) })
	p.View.ShownWhile(func() bool { return rules.Selected }, func() { p.addRules(p.upper, p.tellServer, true) })
	p.addStart("Start the game")
}

func (p *gatheringPage) addStart(text string) {
	p.addAction(text, p.room.Start)
	if p.game.Notice != "" {
		p.room.Chat.Notice(p.game.Notice)
	}
}

func (p *gatheringPage) download() string {
	if step, percent := p.game.Client.Download(); step != "" {
		return fmt.Sprintf("%s: %d %%", step, percent)
	}
	return ""
}

func (p *gatheringPage) tellServer(key, value string) {
	if err := p.game.Settings.Set(key, value); err != nil {
		p.room.Chat.Notice(err.Error())
	}
}

// toldGoal words the server's terms. Their number of outposts holds only for the map that the lobby was opened on.
func (p *gatheringPage) toldGoal() string {
	w := p.game.Client.World
	terms := w.Rules
	if w.LobbyMap != w.Level.Name {
		terms.OutpostsToWin = 0
	}
	return goalOf(terms)
}

func (p *gatheringPage) confirmLeaving() {
	question := "Leave this lobby?"
	if p.room.Leads() {
		question = "Close this lobby, for everybody in it?"
	}
	p.Env.Confirm(question, "Leave", p.game.Back, p.Env.Nodes.CloseOverlay)
}

func (p *gatheringPage) Idle(elapsed time.Duration) {
	p.page.Idle(elapsed)
	for due := p.tempo.Due(elapsed); due > 0 && !p.begun && !p.failed; due-- {
		if err := p.tick(); err != nil {
			p.failed = true
			p.Env.Log.Info("disconnected", "reason", err)
			p.Env.TellDisconnected(err, p.game.Rejoin, p.game.Back)
		}
	}
}

func (p *gatheringPage) tick() error {
	if err := p.game.Step(); err != nil {
		return err
	}
	if p.game.Client.World.InLobby() {
		p.room.Chat.AfterTick()
		return nil
	}
	next, err := p.game.Begin()
	if p.begun = err == nil; p.begun {
		p.Env.Nodes.Start(next)
	}
	return err
}

func (p *gatheringPage) Needs() node.Needs {
	needs := p.page.Needs()
	if !p.failed {
		needs.Poll, needs.Live = unit.TickLength, true
	}
	return needs
}

func (p *gatheringPage) Close() {
	if p.begun {
		return
	}
	if err := p.game.Close(); err != nil {
		p.Env.Log.Warn("the lobby did not close cleanly", "error", err)
	}
}
