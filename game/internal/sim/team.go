package sim

import "github.com/panzer8/panzer8/game/internal/rules"

// teammates reports whether two slots, either of which may be Nobody, are players of one team.
func (s *Sim) teammates(one, other rules.PlayerID) bool {
	return s.teamOf(one).Shares(s.teamOf(other))
}

func (s *Sim) teamOf(id rules.PlayerID) rules.Team {
	if p := s.playing(id); p != nil {
		return p.seat.Team
	}
	return rules.NoTeam
}

// joinTeam allies a newcomer with the rest of its team. These are ordinary pacts, so NetPanzer's clients show them too.
func (s *Sim) joinTeam(id rules.PlayerID) {
	for mate := range rules.PlayerID(len(s.players)) {
		if mate != id && s.teammates(id, mate) {
			s.makePact(rules.Pact{By: id, With: mate})
			s.makePact(rules.Pact{By: mate, With: id})
		}
	}
}

// sideTally returns the sum of a team's tallies, or that of a player who has no team.
func (s *Sim) sideTally(id rules.PlayerID) rules.Tally {
	sum := s.players[id].tally
	if s.players[id].seat.Team == rules.NoTeam {
		return sum
	}
	for mate := range rules.PlayerID(len(s.players)) {
		if mate != id && s.teammates(id, mate) {
			sum = sum.Add(s.players[mate].tally)
		}
	}
	return sum
}
