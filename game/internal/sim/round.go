package sim

import (
	"cmp"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

type round struct {
	over    bool
	winner  rules.PlayerID
	endedAt unit.Tick
}

// Clock returns how long the round has been played.
func (s *Sim) Clock() unit.Tick {
	if s.round.over {
		return s.round.endedAt
	}
	return s.now
}

// Result reports whether the round is over, and who won it, if anybody.
func (s *Sim) Result() (winner rules.PlayerID, over bool) { return s.round.winner, s.round.over }

// End ends the round. Fighting goes on, but nothing counts and nobody respawns.
func (s *Sim) End(winner rules.PlayerID) {
	if !s.round.over {
		s.round = round{over: true, winner: winner, endedAt: s.now}
	}
}

// Terms returns what this round is played for. Outposts that no unit can reach are not needed to win,
// and an objective game in which none can be taken is played to the frag limit.
func (s *Sim) Terms() rules.Terms {
	capturable := 0
	for i := range s.outposts {
		if _, inPlay := s.outposts[i].zone(s.game.CaptureMode); inPlay {
			capturable++
		}
	}
	terms := rules.Terms{
		Type: s.game.Type, FragLimit: s.game.FragLimit, TimeLimit: s.game.TimeLimit,
		OutpostsToWin: min(rules.OutpostsToWin(len(s.outposts), s.game.OccupationPercent), capturable),
		OutpostLimit:  s.game.BaseLimit, Zone: s.game.CaptureMode,
		Outposts: len(s.outposts) > 0, Alliances: s.game.AllowAllies, QuickEast: s.quickEast(), GivingUp: true,
	}
	if s.staging.on {
		terms.Type, terms.GivingUp = rules.MissionGame, false
	} else if s.game.Type.CountsOutposts() && capturable == 0 {
		terms.Type = rules.FragLimit
	}
	if terms.Type.CountsOutposts() {
		terms.ObjectiveTime = s.game.ObjectiveTime
	}
	return terms
}

// judgeRound ends the round when its game type says so. The winner is the best ranked of those who met the condition;
// NetPanzer names the best ranked of all, who need not be the one who reached the frag limit.
func (s *Sim) judgeRound() {
	if s.round.over || s.staging.on {
		return
	}
	terms := s.Terms()
	timeIsUp := terms.Minutes() > 0 && s.now >= unit.Tick(terms.Minutes())*unit.Minute
	var holders, killers, winners playerSet
	for id := range rules.PlayerID(len(s.players)) {
		if s.players[id].playing && terms.Type.CountsOutposts() && s.heldWithAllies(id) >= terms.OutpostsToWin {
			holders |= only(id)
		}
		if s.players[id].playing && terms.Type.CountsFrags() && s.sideTally(id).Kills >= terms.FragLimit {
			killers |= only(id)
		}
	}
	switch {
	case timeIsUp, holders != 0 && killers != 0:
		winners = ^winners // the ranking decides
	case terms.Type != rules.ObjectiveAndFrags:
		winners = holders | killers
	}
	if winners != 0 {
		s.End(s.bestOf(winners, &terms))
	}
}

// bestOf compares players by their sides, and within a team by themselves. It returns Nobody if none of them plays.
func (s *Sim) bestOf(players playerSet, terms *rules.Terms) rules.PlayerID {
	best := rules.Nobody
	for id := range rules.PlayerID(len(s.players)) {
		if !players.has(id) || !s.players[id].playing {
			continue
		}
		if best == rules.Nobody ||
			cmp.Or(terms.CompareResults(s.sideTally(id), s.sideTally(best)), terms.Type.Compare(s.Tally(id), s.Tally(best))) < 0 {
			best = id
		}
	}
	return best
}

func (s *Sim) heldWithAllies(id rules.PlayerID) (held int) {
	for i := range s.outposts {
		if s.players[id].friends.has(s.outposts[i].owner) {
			held++
		}
	}
	return held
}
