package server

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
)

const longestName = 24

// slot is one player number.
type slot struct {
	peer        *peer // stays until its departure has been announced
	plan        rules.Slot
	status      wire.Status
	farewell    wire.Alert
	flagChanges int
}

// players yields everybody who holds a slot, by number.
func (s *Server) players() iter.Seq[*peer] {
	return func(yield func(*peer) bool) {
		for _, slot := range s.slots {
			if slot.peer != nil && slot.peer.phase == joined && !yield(slot.peer) {
				return
			}
		}
	}
}

// HasPlayers reports whether anybody holds a slot, be it a bot.
func (s *Server) HasPlayers() bool { return s.findPlayer(func(*peer) bool { return true }) != nil }

// player returns who holds a slot, or nil.
func (s *Server) player(id rules.PlayerID) *peer {
	if int(id) < len(s.slots) && s.slots[id].peer != nil && s.slots[id].peer.phase == joined {
		return s.slots[id].peer
	}
	return nil
}

// findPlayer returns the first player who matches, or nil.
func (s *Server) findPlayer(matches func(*peer) bool) *peer {
	for p := range s.players() {
		if matches(p) {
			return p
		}
	}
	return nil
}

func (s *Server) nameOf(id rules.PlayerID) string {
	if p := s.player(id); p != nil {
		return p.name
	}
	return "nobody"
}

func (s *Server) freeSlot(p *peer) (id rules.PlayerID, free bool) {
	if p.role == plannedBot {
		return p.plannedFor, s.slots[p.plannedFor].peer == nil
	}
	i := slices.IndexFunc(s.slots, func(slot slot) bool { return slot.peer == nil && slot.plan.Use == rules.SlotOpen })
	return rules.PlayerID(i), i >= 0
}

func (s *Server) stateOf(id rules.PlayerID) *wire.PlayerState {
	state := &wire.PlayerState{Player: id, Name: fmt.Sprint("Player ", id), Status: s.slots[id].status, Tally: s.round.sim.Tally(id)}
	if p := s.slots[id].peer; p != nil {
		state.Name, state.Style, state.Mind = p.name, p.style, p.mind
	}
	return state
}

// announceDepartures frees the slots of those who are gone. Clients must have heard first that their outposts are neutral.
func (s *Server) announceDepartures() {
	for i := range s.slots {
		if slot := &s.slots[i]; slot.peer != nil && slot.peer.phase == gone {
			slot.status = wire.Free
			s.broadcast(s.stateOf(slot.peer.id), &wire.ConnectAlert{Player: slot.peer.id, Alert: slot.farewell})
			if slot.peer.role == plannedBot && slot.farewell == wire.AlertKicked { // or it would come straight back
				slot.plan.Use = rules.SlotOpen
				s.broadcast(&wire.SlotPlan{Player: slot.peer.id, Slot: slot.plan})
			}
			slot.peer = nil
		}
	}
}

// uniqueName makes a name fit for lists, logs and status replies, and different from everybody else's.
func (s *Server) uniqueName(wanted string) string {
	wanted = cmp.Or(strings.Join(strings.Fields(strings.ReplaceAll(printable(wanted), `\`, "/")), " "), "Player")
	name := strings.TrimSpace(fmt.Sprintf("%.*s", longestName, wanted))
	for n := 1; s.findPlayer(func(p *peer) bool { return wire.SameName(p.name, name) }) != nil; n++ {
		suffix := fmt.Sprintf("(%d)", n) // it must lie in the part that every client is told
		name = strings.TrimSpace(strings.ToValidUTF8(wanted[:min(len(wanted), wire.NameRoom-len(suffix))], "")) + suffix
	}
	return name
}

// printable drops control and invisible characters.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, text)
}
