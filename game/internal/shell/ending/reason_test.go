package ending

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/hud"
	"github.com/panzer8/panzer8/game/unit"
)

func TestTheResultSaysWhoWonAndWhy(t *testing.T) {
	teamUp := func(w *world.World) { w.Players[0].Plan.Team, w.Players[1].Plan.Team = 2, 2 }
	for _, c := range []struct {
		arrange         func(w *world.World)
		verdict, reason string
	}{
		{func(*world.World) {}, "The winner is Ox", "After 10:00, the server ended the round in favour of Ox."},
		{func(w *world.World) { w.Winner = rules.Nobody }, "The round is over", "After 10:00, the round was ended without a winner."},
		{teamUp, "Your team has won!", "After 10:00, team 2 held 2 of 3 outposts, with 2 needed."},
		{func(w *world.World) {
			w.Alliances.Apply(rules.Pact{By: 0, With: 1})
			w.Alliances.Apply(rules.Pact{By: 1, With: 0})
		}, "You have won, with Ox!", "After 10:00, Ox's alliance held 2 of 3 outposts, with 2 needed."},
		{func(w *world.World) {
			teamUp(w)
			w.Rules.Type, w.Me = rules.FragsOrTime, rules.Nobody
		}, "Team 2 has won", "After 10:00, team 2 reached the limit of 10 frags."},
		{
			func(w *world.World) { w.Rules.Type, w.Me = rules.FragsOrTime, 1 },
			"You have won, Ox!", "Time ran out after 10 minutes, and Ox led with 6 points.",
		},
		{
			func(w *world.World) { w.Rules.ObjectiveTime, w.Players[1].Outposts = 10, 1 },
			"The winner is Ox", "Time ran out after 10 minutes, and Ox led with 1 outpost and 6 points.",
		},
	} {
		w := &world.World{
			Phase: world.RoundOver, Winner: 1, Clock: 10 * unit.Minute, Rules: rules.Terms{OutpostsToWin: 2, FragLimit: 10, TimeLimit: 10},
			Outposts: []world.Outpost{{Owner: 0}, {Owner: 1}, {Owner: rules.Nobody}},
			Players: []world.Player{
				{Name: "Fox", Status: wire.Playing, Tally: rules.Tally{Kills: 4}},
				{Name: "Ox", Status: wire.Playing, Tally: rules.Tally{Kills: 6}},
			},
		}
		c.arrange(w)
		assert.Equal(t, c.verdict, hud.Verdict(w))
		assert.Equal(t, c.reason, reason(w))
	}
}
