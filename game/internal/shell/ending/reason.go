package ending

import (
	"fmt"
	"strings"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/unit"
)

// reason says why a round has ended. No message tells that, so it is read from the world at that moment.
func reason(w *world.World) string {
	const lag = 5 * unit.Second // by which a client's clock may trail the server's
	terms, when := &w.Rules, "After "+replay.Clock(w.Clock)
	if w.Player(w.Winner) == nil {
		return when + ", the round was ended without a winner."
	}
	var deeds []string
	if held := outpostsOfWinners(w); terms.Type.CountsOutposts() && held >= terms.OutpostsToWin {
		deeds = append(deeds, fmt.Sprintf("held %d of %s, with %d needed", held, kit.Count(len(w.Outposts), "outpost"), terms.OutpostsToWin))
	}
	side, tally := sideName(w), w.SideTally(w.Winner)
	if terms.Type.CountsFrags() && tally.Kills >= terms.FragLimit {
		deeds = append(deeds, "reached the limit of "+kit.Count(terms.FragLimit, "frag"))
	}
	switch {
	case len(deeds) > 0:
		return fmt.Sprintf("%s, %s %s.", when, side, strings.Join(deeds, ", and "))
	case terms.Minutes() > 0 && w.Clock+lag >= unit.Tick(terms.Minutes())*unit.Minute:
		lead := kit.Count(tally.Points(), "point")
		if terms.Type.CountsOutposts() {
			lead = kit.Count(tally.Outposts, "outpost") + " and " + lead
		}
		return fmt.Sprintf("Time ran out after %s, and %s led with %s.", kit.Count(terms.Minutes(), "minute"), side, lead)
	}
	return fmt.Sprintf("%s, the server ended the round in favour of %s.", when, side)
}

func outpostsOfWinners(w *world.World) (held int) {
	for i := range w.Outposts {
		if owner := w.Outposts[i].Owner; w.Won(owner) {
			held++
		}
	}
	return held
}

func sideName(w *world.World) string {
	winner := w.Player(w.Winner)
	if winner.Plan.Team != rules.NoTeam {
		return fmt.Sprint("team ", winner.Plan.Team)
	}
	for id := range rules.PlayerID(len(w.Players)) {
		if id != w.Winner && w.Won(id) {
			return winner.Name + "'s alliance"
		}
	}
	return winner.Name
}
