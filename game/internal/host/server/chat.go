package server

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	talkInterval     = 700 * time.Millisecond
	talkBurst        = 10 // the banners of NetPanzer's /say have seven lines
	mostRefusedChats = 20 // in a row
	motdInterval     = 10 * unit.Minute
)

func (s *Server) hear(p *peer, request *wire.ChatRequest) {
	if request.Scope != wire.ToAll && request.Scope != wire.ToAllies || !s.mayTalk(p) {
		return
	}
	text := printable(request.Text)
	switch {
	case isCommand(text):
		s.obey(p, text)
	case strings.TrimSpace(text) == "":
	case utf8.RuneCountInString(text) > wire.MaxChat:
		p.tell(fmt.Sprintf("That line is too long: the limit is %d characters.", wire.MaxChat))
	case p.muted:
		p.tell("You are muted.")
	default:
		s.relay(p, request.Scope, text)
	}
}

// isCommand also takes a login that lacks its slash, rather than tell everybody the password.
func isCommand(text string) bool {
	text = strings.ToLower(strings.TrimSpace(text))
	return strings.HasPrefix(text, "/") || strings.HasPrefix(strings.TrimPrefix(text, "server "), "adminlogin ")
}

func (s *Server) mayTalk(p *peer) bool {
	if p.role != guest || p.chats.AllowN(s.clock(), 1) {
		p.refusedChats = 0
		return true
	}
	switch p.refusedChats++; p.refusedChats {
	case 1:
		p.tell("Not so fast: that line was not sent.")
	case mostRefusedChats:
		s.drop(p, wire.AlertKicked, "kicked for flooding the chat")
	}
	return false
}

func (s *Server) relay(from *peer, scope wire.Scope, text string) {
	line := &wire.Chat{Scope: scope, Player: from.id, Text: text}
	if scope == wire.ToAll {
		s.log.Info("chat", "name", from.name, "text", text)
		s.broadcast(line)
		return
	}
	for p := range s.players() {
		if p == from || s.round.sim.Allied(from.id, p.id) {
			p.send(line)
		}
	}
}

// say speaks to everybody as the server.
func (s *Server) say(text string) { s.broadcast(serverLines(text)...) }

// tell speaks to one peer as the server.
func (p *peer) tell(text string) { p.send(serverLines(text)...) }

func serverLines(text string) []wire.Message {
	const longest = 8 * wire.MaxChat
	var lines []wire.Message
	for line := range strings.Lines(fmt.Sprintf("%.*s", longest, text)) {
		for piece := range slices.Chunk([]rune(printable(line)), wire.MaxChat) {
			lines = append(lines, &wire.Chat{Scope: wire.FromServer, Player: rules.Nobody, Text: string(piece)})
		}
	}
	return lines
}

func (s *Server) sendMotd(p *peer) {
	if p.role == guest {
		p.tell(s.settings.Server.Motd)
	}
}

func (s *Server) repeatMotd() {
	if s.now%motdInterval == 0 {
		for p := range s.players() {
			s.sendMotd(p)
		}
	}
}
