package menus

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// addRules adds the eight rows that say how a round is played and won, on the map that maps shows.
func (f *form) addRules(maps *mapChooser) {
	f.choice("Game type", "game.gametype", numbered("Objective", "Frag limit", "Time limit"))
	f.stepper("Outposts", "game.occupationpercentage", steps{5, 100, 5}, func(percent int) string {
		return fmt.Sprintf("%d%%: %d of %d", percent, rules.OutpostsToWin(maps.info.Outposts, percent), maps.info.Outposts)
	})
	f.stepper("Frag limit", "game.fraglimit", steps{5, 1000, 5}, withUnit("frags"))
	f.stepper("Time limit", "game.timelimit", steps{5, 240, 5}, withUnit("minutes"))
	f.stepper("Units", "game.maxunits", steps{20, 1000, 5}, func(units int) string {
		return fmt.Sprintf("%d: %d each", units, units/f.Env.Settings.Game.MaxPlayers)
	})
	f.choice("Clouds", "game.cloudcoverage", []option{
		{"None", "0"}, {"Few", "10"}, {"Broken", "30"}, {"Many", "80"}, {"Overcast", "160"},
	})
	f.choice("Wind", "game.windspeed", []option{
		{"Calm", "12"}, {"Breezy", "30"}, {"Brisk", "54"}, {"Heavy", "90"}, {"Storm", "120"},
	})
	f.Check("Power-ups", "game.powerups")
}
