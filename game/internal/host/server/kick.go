package server

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	idleWarning    = 40 * unit.Second // before the kick
	idleWarningGap = 20 * unit.Second
)

// applyKickRules removes guests who are idle or far behind, after warning them. Admins are exempt.
func (s *Server) applyKickRules() {
	game, traits := &s.settings.Game, s.round.game.Edition.Traits()
	for p := range s.players() {
		if p.role != guest || s.isAdmin(p) {
			continue
		}
		idleLeft := p.activeAt + unit.Tick(game.AutoKickTime)*unit.Minute - s.now
		pointsLeft := s.round.sim.Tally(p.id).Points() - game.LowScoreLimit
		switch {
		case game.AutoKickTime > 0 && idleLeft <= 0:
			s.drop(p, wire.AlertKicked, fmt.Sprintf("removed after %d min without playing", game.AutoKickTime))
		case game.LowScoreLimit < 0 && pointsLeft <= 0:
			s.drop(p, wire.AlertKicked, fmt.Sprintf("this server removes players at %d points; you are welcome back", game.LowScoreLimit))
		case game.AutoKickTime > 0 && idleLeft <= idleWarning:
			s.warn(p, idleWarningGap, "Are you still there? Idle players are removed soon.")
		case game.LowScoreLimit < 0 && pointsLeft <= traits.ScoreWarning:
			s.warn(p, traits.ScoreWarningGap, fmt.Sprintf("Take care: this server removes players at %d points.", game.LowScoreLimit))
		}
	}
}

func (s *Server) warn(p *peer, gap unit.Tick, text string) {
	if s.now >= p.nextWarning {
		p.nextWarning = s.now + gap
		p.tell(text)
	}
}
