package screens

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

const (
	mostSkirmishBots = 15
	longestName      = 20
)

func (env *Env) showSkirmish() {
	m := env.newMenu("Skirmish")
	top := m.form(m.page, 0)
	top.heading("MAP")
	maps := m.addMapChooser(top.take(12*ui.RowHeight+4), env.RememberedSkirmish().Map, func(name string) {
		env.save(func(s *settings.Settings) { s.Skirmish.Map = name })
	})

	leftArea, rightArea := halves(top.free)
	left, right := m.form(leftArea, 112), m.form(rightArea, 112)
	left.heading("PLAYERS")
	left.field("Your name", "player.name", longestName)
	left.addBots("Easy bots", rules.Easy)
	left.addBots("Normal bots", rules.Normal)
	left.addBots("Hard bots", rules.Hard)
	left.take(0)
	left.note(5, func() string { return goalOf(env.Settings.Game.Type) })
	right.heading("RULES")
	right.addRules(maps)

	m.addAction("Play", env.startSkirmish)
	m.view.Focus(maps.list)
	env.Nodes.Start(m)
}

// addBots adds a stepper for the number of bots of one difficulty.
func (f *form) addBots(label string, difficulty rules.Difficulty) {
	others := func() []rules.Difficulty {
		return slices.DeleteFunc(slices.Clone(f.env.Settings.Skirmish.Bots), func(bot rules.Difficulty) bool { return bot == difficulty })
	}
	f.view.Add(&ui.Stepper{
		Rect: f.row(label), Max: mostSkirmishBots,
		Value: func() int { return len(f.env.Settings.Skirmish.Bots) - len(others()) },
		OnChange: func(number int) {
			bots := append(others(), slices.Repeat([]rules.Difficulty{difficulty}, number)...)
			if len(bots) <= max(mostSkirmishBots, len(f.env.Settings.Skirmish.Bots)) {
				f.env.save(func(s *settings.Settings) { s.Skirmish.Bots = bots })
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
