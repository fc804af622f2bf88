package match

import (
	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// flagTurn is long enough for a new flag to reach the others before the next slot looks.
const flagTurn = 3

// keepFlagApart makes a bot take another flag if somebody else flies its own. Call it once a tick.
// The slots take turns, so of two bots only one gives way.
func keepFlagApart(bot *client.Client, set *data.Set) {
	w := bot.World
	me := w.Player(w.Me)
	if me == nil || me.Status != wire.Playing || w.Tick%unit.Tick(len(w.Players)*flagTurn) != unit.Tick(w.Me)*flagTurn {
		return
	}
	if flownByAnother(w, &me.Flag) {
		bot.SetFlag(FreeFlag(set, w, me.Flag))
	}
}

// FreeFlag returns the wish if no other player flies it, and otherwise the first BotFlag of which that is true.
func FreeFlag(set *data.Set, w *world.World, wish wire.Flag) wire.Flag {
	for n := 0; n < rules.MostPlayers && flownByAnother(w, &wish); n++ {
		wish = BotFlag(set, n)
	}
	return wish
}

func flownByAnother(w *world.World, flag *wire.Flag) bool {
	for id := range w.Players {
		if other := &w.Players[id]; rules.PlayerID(id) != w.Me && other.Status.Present() && other.Flag == *flag {
			return true
		}
	}
	return false
}
