package script

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// briefing passes on what a map's script says. It keeps what is said at the start of a round, which most players join later.
type briefing struct {
	Round
	box   *sandbox
	over  bool
	lines []Line
}

// Line is something that a script has said.
type Line struct {
	To   rules.PlayerID `json:"to"` // rules.Nobody means all
	Text string         `json:"text"`
}

func (b *briefing) Say(text string) {
	b.box.output("script says", "text", text)
	b.Round.Say(text)
	if !b.over {
		b.lines = append(b.lines, Line{rules.Nobody, text})
	}
}

func (b *briefing) SayTo(slot rules.PlayerID, text string) {
	b.box.output("script says", "slot", slot, "text", text)
	b.Round.SayTo(slot, text)
	if !b.over && slot != rules.Nobody && !slices.ContainsFunc(b.Players(), func(p Player) bool { return p.Slot == slot }) {
		b.lines = append(b.lines, Line{slot, text})
	}
}

// Briefing returns what the script said at the start of the round, for a newcomer: the lines to all, and those to its slot if
// that was empty then.
func (m *MapScript) Briefing(slot rules.PlayerID) []Line {
	if m == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.briefing.lines), func(line Line) bool { return line.To != rules.Nobody && line.To != slot })
}
