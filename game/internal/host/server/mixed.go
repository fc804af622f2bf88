package server

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// Clients of both protocols play in one match. Each connection writes the messages in its own dialect, and the rules leave
// out what somebody could not follow.

const pingInterval = 10 * unit.Second

// edition returns the rules that game.rules asks for.
func (s *Server) edition() rules.Edition {
	chosen := slices.Index(rules.EditionNames(), s.settings.Game.Rules)
	if chosen < 0 {
		chosen = slices.Index(rules.EditionNames(), string(s.options.Data.Edition()))
	}
	return rules.Edition(max(chosen, 0))
}

// lackedFeatures returns what some client cannot follow. A joiner counts from when it is told of the game.
func (s *Server) lackedFeatures() (lacked rules.Features) {
	for _, p := range s.peers {
		if p.phase >= loadingMap && p.phase != gone {
			lacked |= p.dialect.Lacks()
		}
	}
	return lacked
}

func (s *Server) chooseUnitStyles() {
	names := s.settings.Game.UnitStyles
	if len(names) == 0 {
		// A list has no way to write a name with a blank in it.
		names = slices.DeleteFunc(s.options.Data.UnitStyles(), func(name string) bool { return len(wire.StyleList(name).Names()) != 1 })
	}
	var count int
	if s.unitStyles, count = wire.ListStyles(names[:min(len(names), wire.MostStyles)]); count < len(names) {
		s.log.Warn("the protocol has no room for all unit styles; game.units_styles chooses among them", "left_out", names[count:])
	}
}

// chooseStyle passes over a style that is not in the list or comes after the first flag. Either could crash other clients.
func (s *Server) chooseStyle(p *peer, style rules.Style) {
	if int(style) < len(s.unitStyles.Names()) && s.slots[p.id].status == wire.ChoosingFlag && s.mayPester(p) {
		p.style = style
		s.broadcast(&wire.StyleSync{Player: p.id, Style: style})
	}
}

// measurePings feeds the guests' ping bars. Their connections take the time and answer. A key would hide nothing.
func (s *Server) measurePings() {
	if s.now%pingInterval != 0 {
		return
	}
	for p := range s.players() {
		if p.role == guest {
			p.send(&wire.KeyChange{})
		}
	}
}
