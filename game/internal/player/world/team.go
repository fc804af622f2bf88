package world

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// InLobby reports whether the game waits for its host to start it.
func (w *World) InLobby() bool { return w.LobbyMap != "" }

// Teammates reports whether two players, either of whom may be Nobody, are in one team.
func (w *World) Teammates(one, other rules.PlayerID) bool {
	a, b := w.Player(one), w.Player(other)
	return a != nil && b != nil && a.Plan.Team.Shares(b.Plan.Team)
}

// Won reports whether the round is over and a player has won it: in person, in the winner's team, or as an ally whose
// outposts counted towards the win.
func (w *World) Won(id rules.PlayerID) bool {
	if w.Phase != RoundOver || w.Player(id) == nil || w.Player(w.Winner) == nil {
		return false
	}
	return id == w.Winner || w.Teammates(id, w.Winner) || w.Rules.Type.CountsOutposts() && w.Alliances.Allied(id, w.Winner)
}

// SideTally returns the sum of the tallies of a player's team, or that of a player who has none.
func (w *World) SideTally(id rules.PlayerID) (sum rules.Tally) {
	for other := range rules.PlayerID(len(w.Players)) {
		if p := &w.Players[other]; other == id || p.Status.Present() && w.Teammates(id, other) {
			sum = sum.Add(p.Tally)
		}
	}
	return sum
}

func (w *World) planSlot(m *wire.SlotPlan) error {
	if w.Player(m.Player) == nil || m.Team > rules.MostPlayers || m.Color > rules.MostPlayers {
		return inconsistent(fmt.Sprintf("a plan of %v for slot %d", m.Slot, m.Player))
	}
	plan := m.Slot
	plan.Use, plan.Difficulty = min(plan.Use, rules.SlotBot), min(plan.Difficulty, rules.Expert) // a later release may have more
	w.Players[m.Player].Plan = plan
	w.handOutColors()
	w.allyTeam(m.Player)
	return nil
}

func (w *World) handOutColors() {
	plans := make([]rules.Slot, len(w.Players))
	for i := range plans {
		plans[i] = w.Players[i].Plan
	}
	for i, color := range rules.Colors(plans) {
		w.Players[i].Color = color
	}
}

// allyTeam notes a player's alliances within its team. Pacts reach only those who make them, but teams are known to all.
func (w *World) allyTeam(id rules.PlayerID) {
	for mate := range rules.PlayerID(len(w.Players)) {
		if mate != id && w.Teammates(id, mate) {
			w.Alliances.Apply(rules.Pact{By: id, With: mate})
			w.Alliances.Apply(rules.Pact{By: mate, With: id})
		}
	}
}

func (w *World) seeBeacon(m *wire.Beacon) {
	if w.Player(m.Player) != nil && w.Level.Ground.Contains(m.Tile) {
		w.report(Event{Kind: Marked, Player: m.Player, At: m.Tile.Centre()})
	}
}
