package server

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	talkInterval    = 700 * time.Millisecond
	talkBurst       = 10                     // the banners of NetPanzer's /say have seven lines
	refusalInterval = 250 * time.Millisecond // lines that are refused more often than this are a flood
	refusalBurst    = 20
	motdInterval    = 10 * unit.Minute
)

func (s *Server) hear(p *peer, request *wire.ChatRequest) {
	if request.Scope != wire.ToAll && request.Scope != wire.ToAllies || !s.mayTalk(p) {
		return
	}
	text := printable(request.Text)
	switch {
	case strings.HasPrefix(strings.TrimSpace(text), "/"):
		s.obey(p, text)
	case slashlessLogin.MatchString(text):
		s.logIn(p, strings.TrimSpace(slashlessLogin.ReplaceAllString(text, "")))
	case console.MayHoldPassword(text), s.isAdmin(p) && holdsWord(text, s.settings.Game.AdminPass):
		p.tell(`That line may hold a password, so it was not sent. Commands start with "/server".`)
	case strings.TrimSpace(text) == "":
	case utf8.RuneCountInString(text) > wire.MaxChat:
		p.tell(fmt.Sprintf("That line is too long: the limit is %d characters.", wire.MaxChat))
	case p.muted:
		p.tell("You are muted.")
	default:
		s.relay(p, request.Scope, text)
	}
}

// slashlessLogin matches the start of a login that has anything or nothing in the place of its slash.
var slashlessLogin = regexp.MustCompile(`(?i)^\W*(server\W*)?adminlogin\pZ`)

// holdsWord ignores letter case, and finds no empty word. Only an admin's lines are searched for the password: withholding
// anybody's would let two players try passwords faster than a login allows.
func holdsWord(text, word string) bool {
	found, _ := regexp.MatchString(`(?i)(^|\W)`+regexp.QuoteMeta(word)+`($|\W)`, text) // fails only for a word that nobody could send
	return word != "" && found
}

func (s *Server) mayTalk(p *peer) bool {
	switch {
	case p.role != guest || p.chats.AllowN(s.clock(), 1):
		p.toldToSlow = false
		return true
	case !p.refusedChats.AllowN(s.clock(), 1):
		s.drop(p, wire.AlertKicked, "kicked for flooding the chat")
	case !p.toldToSlow:
		p.toldToSlow = true
		p.tell("Not so fast: that line was not sent.")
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
func (s *Server) say(text string) {
	plain, marked := serverLines(text, rules.Nobody), serverLines(text, wire.Everybody)
	for _, p := range s.peers {
		switch {
		case p.phase != joined:
		case p.extras:
			p.send(marked...)
		default:
			p.send(plain...)
		}
	}
}

// tell speaks to one peer as the server.
func (p *peer) tell(text string) { p.send(serverLines(text, rules.Nobody)...) }

func serverLines(text string, mark rules.PlayerID) []wire.Message {
	const longest = 8 * wire.MaxChat
	var lines []wire.Message
	for line := range strings.Lines(fmt.Sprintf("%.*s", longest, text)) {
		for piece := range slices.Chunk([]rune(printable(line)), wire.MaxChat) {
			lines = append(lines, &wire.Chat{Scope: wire.FromServer, Player: mark, Text: string(piece)})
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
