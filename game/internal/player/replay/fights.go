package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/unit"
)

// A fight is a run of losses close to each other in place and time.
const (
	fightReach   = 700 // pixels from its first loss
	fightLull    = 8 * unit.Second
	longestFight = 40 * unit.Second
	bigFight     = 5 // losses
)

// fights are those that may still go on.
type fights []fight

type fight struct {
	Moment
	losers []string
}

func (f *fights) add(w *world.World, loss *world.Event) {
	const mostAtOnce, mostLosers = 64, 4
	i := slices.IndexFunc(*f, func(open fight) bool { return open.At.DistanceSquared(loss.At) < fightReach*fightReach })
	if i < 0 {
		if i = len(*f); i == mostAtOnce {
			return
		}
		*f = append(*f, fight{Moment: Moment{Kind: Fight, Tick: w.Tick, At: loss.At}})
	}
	open := &(*f)[i]
	open.Until, open.Losses = w.Tick, open.Losses+1
	if name := nameOf(w, loss.Player); len(open.losers) < mostLosers && !slices.Contains(open.losers, name) {
		open.losers = append(open.losers, name)
	}
}

// ended drops the fights that are over, and returns the big ones among them.
func (f *fights) ended(now unit.Tick) (big []Moment) {
	*f = slices.DeleteFunc(*f, func(open fight) bool {
		over := now-open.Until >= fightLull || now-open.Tick >= longestFight
		if over && open.Losses >= bigFight {
			open.Text = fmt.Sprintf("Fight: %d tanks lost by %s", open.Losses, strings.Join(open.losers, ", "))
			big = append(big, open.Moment)
		}
		return over
	})
	return big
}
