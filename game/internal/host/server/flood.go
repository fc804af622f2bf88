package server

import (
	"github.com/panzer8/panzer8/game/unit"
)

const (
	burstTicks = 10 // an unused allowance is kept for this long

	// A guest whose messages have waited for catchUpAfter may send as many as any game.anticheat allows, which is more
	// than a hand can click. One whose messages still wait after floodAfter is therefore no person.
	catchUpAfter = 5 * unit.Second
	floodAfter   = 15 * unit.Second
	laxest       = 5
)

// allowance limits the messages of a guest. Those beyond it wait, so a flood delays only its sender.
type allowance struct {
	left   int
	behind unit.Tick // for how long messages have been waiting
	army   int       // the most units that those can be orders to
}

// renew adds the share of one tick. At the usual strictness of 3, that is 15 orders a second to each unit.
func (a *allowance) renew(units, strictness int) {
	const least = 4
	if a.behind == 0 || units > a.army {
		a.army = units
	}
	if a.behind >= catchUpAfter {
		strictness = laxest
	}
	share := least + a.army*5*strictness/int(unit.Second)
	a.left = min(a.left+share, share*burstTicks)
}
