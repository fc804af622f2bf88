package menus

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
)

// addGoal adds the rules that can change while people wait in a lobby. Those that the game type ignores are greyed.
func (f *form) addGoal(outposts func() int) {
	inForce := func() rules.GameType { return termsOn(f.Env.Settings, outposts()).Type }
	f.choice("Game type", "game.gametype", numbered("Objective", "Frag limit", "Time limit", "Outposts + frags", "Frags or time"))
	f.View.EnabledWhile(func() bool { return inForce().CountsOutposts() }, func() {
		f.stepper("Outposts", "game.occupationpercentage", steps{5, 100, 5}, func(percent int) string {
			return fmt.Sprintf("%d%%: %d of %d", percent, rules.OutpostsToWin(outposts(), percent), outposts())
		})
		f.stepper("Ends after", "game.objectivetime", steps{0, 240, 5}, func(minutes int) string {
			if minutes == 0 {
				return "No limit"
			}
			return kit.Count(minutes, "minute")
		})
	})
	f.View.EnabledWhile(func() bool { return inForce().CountsFrags() }, func() {
		f.stepper("Frag limit", "game.fraglimit", steps{5, 1000, 5}, withUnit("frags"))
	})
	f.View.EnabledWhile(func() bool { return inForce().CountsTime() }, func() {
		f.stepper("Time limit", "game.timelimit", steps{5, 240, 5}, func(minutes int) string { return kit.Count(minutes, "minute") })
	})
	f.choice("Respawn", "game.respawntype", numbered("In turn", "At random", "Somewhere else"))
	f.Check("Power-ups", "game.powerups")
	f.Check("Alliances beyond the teams", "game.allowallies")
}

// addGround adds the rules that a player is told once, on joining.
func (f *form) addGround() {
	f.stepper("Units", "game.maxunits", steps{20, 1000, 5}, func(units int) string {
		return fmt.Sprintf("%d: %d each", units, units/f.Env.Settings.Game.MaxPlayers)
	})
	f.choice("Rules of", "game.rules", []option{{"The data set", "auto"}, {"NetPanzer 0.8", "0.8"}, {"NetPanzer 0.9", "0.9"}})
	var styles []option
	for _, name := range f.Env.Data.MapStyles() {
		styles = append(styles, option{name, name})
	}
	f.choice("Map style", "game.mapstyle", styles)
	f.choice("Clouds", "game.cloudcoverage", []option{
		{"None", "0"}, {"Few", "10"}, {"Broken", "30"}, {"Many", "80"}, {"Overcast", "160"},
	})
	f.choice("Wind", "game.windspeed", []option{
		{"Calm", "12"}, {"Breezy", "30"}, {"Brisk", "54"}, {"Heavy", "90"}, {"Storm", "120"},
	})
}

// termsOn returns what the settings come to on a map with so many outposts. Without any, frags decide.
func termsOn(chosen *settings.Settings, outposts int) rules.Terms {
	game := &chosen.Game
	terms := rules.Terms{
		Type: game.Type, FragLimit: game.FragLimit, TimeLimit: game.TimeLimit,
		OutpostsToWin: rules.OutpostsToWin(outposts, game.OccupationPercent),
	}
	if terms.Type.CountsOutposts() && (outposts == 0 || !game.EnableBases) {
		terms.Type = rules.FragLimit
	}
	if terms.Type.CountsOutposts() {
		terms.ObjectiveTime = game.ObjectiveTime
	}
	return terms
}

// goalOf says how a game is won. An OutpostsToWin of 0 is not known yet.
func goalOf(terms rules.Terms) string {
	outposts, frags, minutes := "enough outposts", kit.Count(terms.FragLimit, "tank"), kit.Count(terms.TimeLimit, "minute")
	if terms.OutpostsToWin > 0 {
		outposts = kit.Count(terms.OutpostsToWin, "outpost")
	}
	var orTime string
	if terms.ObjectiveTime > 0 {
		orTime = ", or lead after " + kit.Count(terms.ObjectiveTime, "minute")
	}
	switch terms.Type {
	case rules.FragLimit:
		return fmt.Sprintf("Be the first side to destroy %s.", frags)
	case rules.TimeLimit:
		return fmt.Sprintf("Have the most points after %s.", minutes)
	case rules.ObjectiveAndFrags:
		return fmt.Sprintf("Lead when one side holds %s and one has destroyed %s%s.", outposts, frags, orTime)
	case rules.FragsOrTime:
		return fmt.Sprintf("Destroy %s first, or have the most points after %s.", frags, minutes)
	}
	return fmt.Sprintf("Hold %s, the white boxes%s. A tank on its helipad captures one.", outposts, orTime)
}
