package bot

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// skill is all that tells the difficulties apart. None gets more units, or knows more, than a person would.
type skill struct {
	ordersPerMinute int       // an order to a group counts once, as one click does
	planInterval    unit.Tick // how often it looks at the whole map
	mostSquads      int       // how many things it keeps in mind at once
	breather        unit.Tick // how long it is content after taking an outpost, which gives a newcomer time to learn
	defiance        unit.Tick // for how long into a round being behind does not change its plans
	greed           int       // what a power-up is worth to it, beyond its temperament
	longestErrand   unit.Tick // how far it drives for a power-up
	homeGuard       bool      // it guards enough outposts in the opening to keep a rush from winning
	wary            bool      // it garrisons its outposts when losing one more would lose the round
	gunnery         bool      // it focuses fire, leads targets and dodges missiles
	tactics         bool      // it handles tanks one by one, builds counters and attacks from two sides
}

func skillOf(difficulty rules.Difficulty) skill {
	const errand, minute = 40 * unit.Second, unit.Minute
	return [...]skill{
		rules.Easy: {
			ordersPerMinute: 10, planInterval: 6 * unit.Second, mostSquads: 2, defiance: 10 * minute, longestErrand: errand,
			breather: 3 * minute,
		},
		rules.Normal: {
			ordersPerMinute: 40, planInterval: 3 * unit.Second, mostSquads: 5, defiance: 10 * minute, longestErrand: errand,
			homeGuard: true,
		},
		rules.Hard: {
			ordersPerMinute: 180, planInterval: unit.Second, mostSquads: 24, defiance: 20 * minute, longestErrand: errand,
			homeGuard: true, wary: true, gunnery: true,
		},
		rules.Expert: {
			ordersPerMinute: 300, planInterval: unit.Second, mostSquads: 24, defiance: 20 * minute, longestErrand: 2 * errand,
			greed: 5, homeGuard: true, wary: true, gunnery: true, tactics: true,
		},
	}[difficulty]
}
