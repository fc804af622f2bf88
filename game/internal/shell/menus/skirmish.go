package menus

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/lobby"
	"github.com/panzer8/panzer8/game/mapgen"
)

const (
	skirmishSlots = 16
	longestName   = 20
)

// Skirmish is a game against bots, within this program.
type Skirmish struct {
	Map   string
	Slots []rules.Slot // the first is the player's
	Seed  uint64
}

// RememberedSkirmish returns the choices of last time, with a new seed.
func (m *Menus) RememberedSkirmish() Skirmish {
	return Skirmish{Map: m.skirmishMap(), Slots: m.Settings.Skirmish.Plan(), Seed: rand.Uint64()}
}

// skirmishMap returns the remembered map. One that the data lacks gives way to its default.
func (m *Menus) skirmishMap() string {
	if recipe, err := mapgen.ParseName(m.Settings.Skirmish.Map); err == nil {
		return recipe.Name()
	}
	names := m.Data.MapNames()
	if at := slices.IndexFunc(names, sameName(m.Settings.Skirmish.Map)); at >= 0 {
		return names[at]
	}
	return server.SkirmishMap(m.Data)
}

func (m *Menus) startSkirmish() { m.Launcher.LoadSkirmish(m.RememberedSkirmish()) }

// ShowSkirmish starts the lobby of a skirmish.
func (m *Menus) ShowSkirmish() {
	m.GoHome()
	p := m.newLobbyPaper()
	p.addTabs("Skirmish")
	p.addMap(&skirmishRoom{menus: m, mapName: m.skirmishMap()}, p.chosenGoal)
	p.board.AddSlots(p.upper)
	nameArea, paintArea := kit.Halves(p.lower)
	name := newForm(p.Panel, nameArea, 88)
	name.field("Your name", "player.name", longestName)
	newForm(p.Panel, paintArea, 88).addPaint()
	p.lower.Min.Y = name.Free.Min.Y + 4
	p.addRules(p.lower, nil, false)
	p.addAction("Play", m.startSkirmish)
	m.Nodes.Start(p)
}

// skirmishRoom is a lobby that lives in the settings, so that each choice is remembered.
type skirmishRoom struct {
	menus   *Menus
	mapName string
}

func (r *skirmishRoom) Map() string { return r.mapName }

func (r *skirmishRoom) Leads() bool { return true }

func (r *skirmishRoom) ChooseMap(name string) {
	r.mapName = name
	r.menus.Save(func(s *settings.Settings) { s.Skirmish.Map = name })
}

func (r *skirmishRoom) slots() []rules.Slot {
	slots := r.menus.Settings.Skirmish.Plan()
	return append(slots, make([]rules.Slot, max(skirmishSlots-len(slots), 0))...)[:min(max(len(slots), skirmishSlots), rules.MostPlayers)]
}

func (r *skirmishRoom) Places() (places []lobby.Place) {
	for _, slot := range r.slots() {
		places = append(places, lobby.Place{Slot: slot})
	}
	places[0].Person, places[0].Mine = cmp.Or(r.menus.Settings.Player.Name, "Player"), true
	return places
}

func (r *skirmishRoom) Plan(id rules.PlayerID, slot rules.Slot) {
	slots := r.slots()
	slots[id] = slot
	r.menus.Save(func(s *settings.Settings) { s.Skirmish.SetPlan(slots) })
}
