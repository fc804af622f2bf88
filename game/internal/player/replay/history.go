package replay

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// History is an overview of a whole replay.
type History struct {
	Moments []Moment // in order
	Timeline

	rounds []world.Summary
}

// MomentKind is what happened at a Moment.
type MomentKind uint8

// The kinds of moment. The first two have a place.
const (
	Capture MomentKind = iota
	Fight
	Round // one ends, or the next begins
	Talk  // chat, alliances, arrivals and departures
)

// Moment is something worth going back to.
type Moment struct {
	Kind   MomentKind
	Tick   unit.Tick
	Text   string
	At     terrain.Pixel
	Player rules.PlayerID // who captured
	Until  unit.Tick      // the end of a fight
	Losses int            // of a fight
}

// What a History holds at most. What comes later is left out.
const (
	mostMoments = 10000 // of talk, and as many of the rest
	mostRounds  = 1000
)

// survey gathers a History.
type survey struct {
	History
	fights fights
	talk   int // how many moments are
}

func (s *survey) observe(w *world.World) {
	for i := range w.Events {
		s.note(w, &w.Events[i])
	}
	for _, fight := range s.fights.ended(w.Tick) {
		s.add(fight)
	}
	s.Observe(w)
}

func (s *survey) note(w *world.World, event *world.Event) {
	moment := Moment{Kind: Talk, Tick: w.Tick, At: event.At, Player: event.Player}
	switch event.Kind {
	case world.Destroyed:
		s.fights.add(w, event)
	case world.Captured:
		if event.Player != rules.Nobody && int(event.Outpost) < len(w.Outposts) {
			moment.Kind, moment.Text = Capture, nameOf(w, event.Player)+" captures "+w.Outposts[event.Outpost].Name
		}
	case world.RoundEnded:
		moment.Kind, moment.Text = Round, nameOf(w, event.Player)+" wins the round"
		if len(s.rounds) < mostRounds {
			s.rounds = append(s.rounds, w.Summary())
		}
	case world.LevelChanged:
		moment.Kind, moment.Text = Round, "A round on "+w.Level.Name
	case world.Said:
		if moment.Text = nameOf(w, event.Player) + ": " + event.Text; event.Scope == wire.FromServer {
			moment.Text = "Server: " + event.Text
		}
	case world.PlayerAlert:
		if moment.Text = event.Text + " leaves"; event.Alert == wire.AlertJoined {
			moment.Text = event.Text + " joins"
		}
	case world.AllyOffered:
		if w.Alliances.Allied(event.Player, event.Other) {
			moment.Text = fmt.Sprintf("%s and %s become allies", nameOf(w, event.Player), nameOf(w, event.Other))
		}
	}
	if moment.Text != "" {
		s.add(moment)
	}
}

func nameOf(w *world.World, id rules.PlayerID) string {
	if player := w.Player(id); player != nil {
		return player.Name
	}
	return "Nobody"
}

func (s *survey) add(moment Moment) {
	switch {
	case moment.Kind == Talk && s.talk < mostMoments:
		s.Moments, s.talk = append(s.Moments, moment), s.talk+1
	case moment.Kind != Talk && len(s.Moments)-s.talk < mostMoments:
		s.Moments = append(s.Moments, moment)
	}
}

func (s *survey) finish() History {
	for _, fight := range s.fights.ended(longest + fightLull) {
		s.add(fight)
	}
	slices.SortStableFunc(s.Moments, func(a, b Moment) int { return cmp.Compare(a.Tick, b.Tick) })
	return s.History
}

// BiggestFight returns the fight with the most losses, if there is a fight.
func (h *History) BiggestFight() (fight Moment, found bool) {
	for _, moment := range h.Moments {
		if moment.Losses > fight.Losses {
			fight, found = moment, true
		}
	}
	return fight, found
}
