package sim

import (
	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/unit"
)

type round struct {
	over    bool
	winner  wire.PlayerID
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
func (s *Sim) Result() (winner wire.PlayerID, over bool) { return s.round.winner, s.round.over }

// End ends the round. Fighting goes on, but nothing counts and nobody respawns.
func (s *Sim) End(winner wire.PlayerID) {
	if !s.round.over {
		s.round = round{over: true, winner: winner, endedAt: s.now}
	}
}

// Rules returns what this round is played for. Outposts that no unit can reach are not needed to win,
// and an objective game in which none can be taken is played to the frag limit.
func (s *Sim) Rules() wire.Rules {
	capturable := 0
	for i := range s.outposts {
		if _, inPlay := s.outposts[i].zone(s.game.CaptureMode); inPlay {
			capturable++
		}
	}
	rules := wire.Rules{
		Type: wire.GameType(s.game.Type), FragLimit: s.game.FragLimit, TimeLimit: s.game.TimeLimit,
		OutpostsToWin: min(wire.OutpostsToWin(len(s.outposts), s.game.OccupationPercent), capturable),
		OutpostLimit:  s.game.BaseLimit, Zone: wire.Zone(s.game.CaptureMode),
		Outposts: len(s.outposts) > 0, Alliances: s.game.AllowAllies,
	}
	if s.game.Type == console.Objective && capturable == 0 {
		rules.Type = wire.FragLimit
	}
	return rules
}

// judgeRound ends the round when its game type says so. The winner is the best ranked of those who met the condition;
// NetPanzer names the best ranked of all, who need not be the one who reached the frag limit.
func (s *Sim) judgeRound() {
	if s.round.over {
		return
	}
	rules := s.Rules()
	timeIsUp := rules.Type == wire.TimeLimit && s.now >= unit.Tick(rules.TimeLimit)*unit.Minute
	winner := wire.Nobody
	for id := range wire.PlayerID(len(s.players)) {
		p := &s.players[id]
		if !p.playing || !timeIsUp && !s.hasWon(p, &rules) {
			continue
		}
		if winner == wire.Nobody || rules.Type.Compare(p.tally, s.players[winner].tally) < 0 {
			winner = id
		}
	}
	if winner != wire.Nobody || timeIsUp {
		s.End(winner)
	}
}

func (s *Sim) hasWon(p *player, rules *wire.Rules) bool {
	if rules.Type != wire.Objective {
		return rules.Type == wire.FragLimit && p.tally.Kills >= rules.FragLimit
	}
	held := 0
	for i := range s.outposts {
		if p.friends.has(s.outposts[i].owner) {
			held++
		}
	}
	return held >= rules.OutpostsToWin
}
