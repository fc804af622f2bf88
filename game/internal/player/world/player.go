package world

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// Player is a slot. A freed one keeps its last name and tally.
type Player struct {
	Name   string
	Status wire.Status
	Flag   wire.Flag
	Plan   rules.Slot
	Color  rules.Color // no other slot has it
	Style  rules.Style // of its next units
	Mind   rules.Mind
	rules.Tally
	Units int // dying ones included
}

// Player returns a slot, or nil for Nobody.
func (w *World) Player(id rules.PlayerID) *Player {
	if int(id) >= len(w.Players) {
		return nil
	}
	return &w.Players[id]
}

// Ranking appends the players who are present to ids, best first. A team stands together, by the sum of its tallies.
func (w *World) Ranking(ids []rules.PlayerID) []rules.PlayerID {
	start := len(ids)
	for id := range w.Players {
		if w.Players[id].Status.Present() {
			ids = append(ids, rules.PlayerID(id))
		}
	}
	compareSides := w.Rules.Type.Compare
	if w.Phase == RoundOver {
		compareSides = w.Rules.CompareResults
	}
	slices.SortStableFunc(ids[start:], func(a, b rules.PlayerID) int {
		return cmp.Or(compareSides(w.SideTally(a), w.SideTally(b)), cmp.Compare(w.Players[a].Plan.Team, w.Players[b].Plan.Team),
			w.Rules.Type.Compare(w.Players[a].Tally, w.Players[b].Tally))
	})
	return ids
}

// known returns id if the game has such a slot, and Nobody otherwise.
func (w *World) known(id rules.PlayerID) rules.PlayerID {
	if w.Player(id) == nil {
		return rules.Nobody
	}
	return id
}

func (w *World) checkPlayers(ids ...rules.PlayerID) error {
	for _, id := range ids {
		if w.Player(id) == nil {
			return inconsistent(fmt.Sprintf("player %d in a game of %d", id, len(w.Players)))
		}
	}
	return nil
}

func (w *World) withPlayer(id rules.PlayerID, change func(*Player)) error {
	if err := w.checkPlayers(id); err != nil {
		return err
	}
	change(&w.Players[id])
	return nil
}

func (w *World) setPlayerState(p *Player, m *wire.PlayerState) {
	p.Name, p.Status, p.Tally = Printable(m.Name), m.Status, m.Tally
	p.Style, p.Mind = w.knownStyle(m.Style), min(m.Mind, rules.MindBot)
	if m.Status == wire.Free {
		w.Alliances.Forget(m.Player)
	} else {
		w.allyTeam(m.Player)
	}
}

func (w *World) score(m *wire.Score) error {
	if err := w.checkPlayers(m.Killer, m.Victim); err != nil {
		return err
	}
	if w.Phase == RoundOver || int(m.Type) >= len(w.Profiles) {
		return nil // NetPanzer's server goes on sending scores that it no longer counts
	}
	w.Players[m.Killer].Kills++
	w.Players[m.Victim].Losses++
	w.report(Event{Kind: Scored, Player: m.Killer, Other: m.Victim, Type: m.Type})
	return nil
}

func (w *World) applyPact(pact rules.Pact) error {
	if err := w.checkPlayers(pact.By, pact.With); err != nil {
		return err
	}
	w.Alliances.Apply(pact)
	if w.Teammates(pact.By, pact.With) {
		return nil // no news
	}
	kind := AllyOffered
	if pact.Break {
		kind = AllyWithdrawn
	}
	w.report(Event{Kind: kind, Player: pact.By, Other: pact.With})
	return nil
}

func (w *World) hear(m *wire.Chat) {
	w.report(Event{Kind: Said, Player: w.known(m.Player), Scope: m.Scope, Text: Printable(m.Text)})
}

// Printable drops control characters, so that a stranger's text stays text on a screen, in a log and in a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, text)
}
