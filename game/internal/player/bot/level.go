package bot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/unit"
)

// Level is how well a bot plays.
type Level uint8

// The levels.
const (
	Easy Level = iota
	Normal
	Hard
)

// LevelNames returns the levels' names, from Easy up.
func LevelNames() []string { return []string{"easy", "normal", "hard"} }

func (l Level) String() string { return LevelNames()[l] }

// ParseLevel returns the level of a name, in any letter case.
func ParseLevel(name string) (Level, error) {
	i := slices.Index(LevelNames(), strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		return 0, fmt.Errorf("%q is no bot level: choose easy, normal or hard", name)
	}
	return Level(i), nil
}

// ParseLevels reads a number of normal bots, such as "3", or a list of levels, such as "hard,easy".
func ParseLevels(text string) ([]Level, error) {
	if count, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
		if count < 0 || count > console.MostPlayers {
			return nil, fmt.Errorf("%d bots: the number must be 0 to %d", count, console.MostPlayers)
		}
		return slices.Repeat([]Level{Normal}, count), nil
	}
	var levels []Level
	for name := range strings.SplitSeq(text, ",") {
		level, err := ParseLevel(name)
		if err != nil {
			return nil, err
		}
		levels = append(levels, level)
	}
	return levels, nil
}

// skill is all that tells the levels apart. None gets more units, or knows more, than a person would.
type skill struct {
	ordersPerMinute int       // an order to a group counts once, as one click does
	planInterval    unit.Tick // how often it looks at the whole map
	mostSquads      int       // how many things it keeps in mind at once
	breather        unit.Tick // how long it is content after taking an outpost, which gives a newcomer time to learn
	wary            bool      // it garrisons its outposts when losing one more would lose the round
	gunnery         bool      // it focuses fire, leads targets and dodges missiles
}

func (l Level) skill() skill {
	return [...]skill{
		Easy:   {ordersPerMinute: 10, planInterval: 6 * unit.Second, mostSquads: 2, breather: 3 * unit.Minute},
		Normal: {ordersPerMinute: 40, planInterval: 3 * unit.Second, mostSquads: 5},
		Hard:   {ordersPerMinute: 180, planInterval: unit.Second, mostSquads: 24, wary: true, gunnery: true},
	}[l]
}
