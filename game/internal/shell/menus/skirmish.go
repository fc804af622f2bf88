package menus

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

const (
	mostSkirmishBots = 15
	longestName      = 20
)

// Skirmish is a game against bots, within this program.
type Skirmish struct {
	Map  string
	Bots []rules.Difficulty
	Seed uint64
}

// RememberedSkirmish returns the choices of last time, with a new seed. A map that the data lacks gives way to its default.
func (m *Menus) RememberedSkirmish() Skirmish {
	skirmish := Skirmish{Bots: m.Settings.Skirmish.Bots, Seed: rand.Uint64()}
	names := m.Data.MapNames()
	if at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, m.Settings.Skirmish.Map) }); at >= 0 {
		skirmish.Map = names[at]
	} else if defaults := server.DefaultMaps(m.Data); len(defaults) > 0 {
		skirmish.Map = defaults[0]
	}
	return skirmish
}

func (m *Menus) startSkirmish() { m.Launcher.LoadSkirmish(m.RememberedSkirmish()) }

// ShowSkirmish starts the page on which a skirmish is set up.
func (m *Menus) ShowSkirmish() {
	p := m.newPage("Skirmish")
	top := newForm(p.Panel, p.area, 0)
	top.Heading("MAP")
	maps := p.addMapChooser(top.Take(12*ui.RowHeight+4), m.RememberedSkirmish().Map, func(name string) {
		m.Save(func(s *settings.Settings) { s.Skirmish.Map = name })
	})

	leftArea, rightArea := kit.Halves(top.Free)
	left, right := newForm(p.Panel, leftArea, 112), newForm(p.Panel, rightArea, 112)
	left.Heading("PLAYERS")
	left.field("Your name", "player.name", longestName)
	left.addBots("Easy bots", rules.Easy)
	left.addBots("Normal bots", rules.Normal)
	left.addBots("Hard bots", rules.Hard)
	left.Take(0)
	left.Note(5, func() string { return goalOf(m.Settings.Game.Type) })
	right.Heading("RULES")
	right.addRules(maps)

	p.addAction("Play", m.startSkirmish)
	p.View.Focus(maps.list)
	m.Nodes.Start(p)
}

// addBots adds a stepper for the number of bots of one difficulty.
func (f *form) addBots(label string, difficulty rules.Difficulty) {
	others := func() []rules.Difficulty {
		return slices.DeleteFunc(slices.Clone(f.Env.Settings.Skirmish.Bots), func(bot rules.Difficulty) bool { return bot == difficulty })
	}
	f.View.Add(&ui.Stepper{
		Rect: f.Row(label), Max: mostSkirmishBots,
		Value: func() int { return len(f.Env.Settings.Skirmish.Bots) - len(others()) },
		OnChange: func(number int) {
			bots := append(others(), slices.Repeat([]rules.Difficulty{difficulty}, number)...)
			if len(bots) <= max(mostSkirmishBots, len(f.Env.Settings.Skirmish.Bots)) {
				f.Env.Save(func(s *settings.Settings) { s.Skirmish.Bots = bots })
			}
		},
	})
}

func goalOf(game rules.GameType) string {
	switch game {
	case rules.FragLimit:
		return "The round ends when somebody reaches the frag limit."
	case rules.TimeLimit:
		return "When the time is up, the player with the most points wins."
	}
	return "The first to hold the given share of the outposts wins. A tank on its helipad captures an outpost."
}
