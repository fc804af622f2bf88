// Package lobby is the parts of the page on which a game is planned: the slots, the map with its starts, and the chat.
// A skirmish, a host and a guest all see them; only the [Room] behind them differs.
package lobby

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// Room is a game that has not begun.
type Room interface {
	Map() string
	Places() []Place // by rules.PlayerID
	// Leads reports whether the user chooses the map and plans every slot, and not only their own seat.
	Leads() bool
	ChooseMap(name string)
	Plan(id rules.PlayerID, slot rules.Slot)
}

// Place is a slot, and who has it.
type Place struct {
	rules.Slot
	Person string // empty for a planned bot, and for nobody
	Mine   bool
}

// Taken reports whether somebody will play in the place.
func (p Place) Taken() bool { return p.Person != "" || p.Use == rules.SlotBot }

// Holder names who has the place, or says that nobody has.
func (p Place) Holder() string {
	if p.Person != "" {
		return p.Person
	}
	return useNames()[useOf(p.Slot)]
}

// useNames returns what a slot can be planned for: the uses, with a bot of each level in the place of rules.SlotBot.
func useNames() []string {
	return []string{"Open", "Closed", "Easy bot", "Normal bot", "Hard bot", "Expert bot"}
}

func useOf(slot rules.Slot) int {
	if slot.Use == rules.SlotBot {
		return int(rules.SlotBot) + int(slot.Difficulty)
	}
	return int(slot.Use)
}

// planner changes a room's plans so that no two places share a colour or a start.
type planner struct{ Room }

func (p planner) place(id rules.PlayerID) Place {
	if places := p.Places(); int(id) < len(places) {
		return places[id]
	}
	return Place{}
}

func (p planner) maySeat(id rules.PlayerID) bool {
	place := p.place(id)
	return place.Mine || place.Taken() && p.Leads()
}

func (p planner) colors() []rules.Color {
	var slots []rules.Slot
	for _, place := range p.Places() {
		slots = append(slots, place.Slot)
	}
	return rules.Colors(slots)
}

// startedBy returns who will begin at a start, or Nobody.
func (p planner) startedBy(start rules.Start) rules.PlayerID {
	return p.find(func(place Place) bool { return place.Taken() && start != rules.AnyStart && place.Start == start })
}

func (p planner) find(matches func(Place) bool) rules.PlayerID {
	if id := slices.IndexFunc(p.Places(), matches); id >= 0 {
		return rules.PlayerID(id)
	}
	return rules.Nobody
}

func (p planner) reseat(id rules.PlayerID, change func(*rules.Seat)) {
	slot := p.place(id).Slot
	change(&slot.Seat)
	p.Plan(id, slot)
}

// chooseUse plans a slot for one of useNames. One that is left empty gives its seat up.
func (p planner) chooseUse(id rules.PlayerID, use int) {
	place, slot := p.place(id), rules.Slot{Use: rules.SlotUse(use)}
	if level := use - int(rules.SlotBot); level >= 0 {
		slot = rules.Slot{Use: rules.SlotBot, Difficulty: rules.Difficulty(level), Seat: place.Seat}
	}
	if use != useOf(place.Slot) {
		p.Plan(id, slot)
	}
}

// chooseColor gives a place a colour. Whoever had chosen it gets the old one in exchange, if the user may decide that.
func (p planner) chooseColor(id rules.PlayerID, color rules.Color) {
	old := p.colors()[id]
	if rival := p.find(func(place Place) bool { return place.Color == color }); rival != rules.Nobody && rival != id {
		if !p.Leads() {
			return
		}
		p.reseat(rival, func(seat *rules.Seat) { seat.Color = old })
	}
	p.reseat(id, func(seat *rules.Seat) { seat.Color = color })
}

// chooseStart is chooseColor for a start.
func (p planner) chooseStart(id rules.PlayerID, start rules.Start) {
	old := p.place(id).Start
	if rival := p.startedBy(start); rival != rules.Nobody && rival != id {
		if !p.Leads() {
			return
		}
		p.reseat(rival, func(seat *rules.Seat) { seat.Start = old })
	}
	p.reseat(id, func(seat *rules.Seat) { seat.Start = start })
}

// chooseMap frees every start, since its number means another place on the new map.
func (p planner) chooseMap(name string) {
	if name == p.Map() {
		return
	}
	for id, place := range p.Places() {
		if place.Start != rules.AnyStart {
			p.reseat(rules.PlayerID(id), func(seat *rules.Seat) { seat.Start = rules.AnyStart })
		}
	}
	p.ChooseMap(name)
}
