package settings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// Skirmish is what the lobby of a skirmish remembers. Its game type and limits are those of [Game].
type Skirmish struct {
	Map   string // empty means the data set's default
	Bots  []rules.Difficulty
	Slots []rules.Slot // without the bots' levels: Plan puts the two together
}

func (s *Skirmish) declare() []Setting {
	return []Setting{
		declare("skirmish.map", &s.Map, "", line(255), "Map of the next skirmish; empty means the default"),
		declare("skirmish.bots", &s.Bots, []rules.Difficulty{rules.Normal, rules.Normal},
			listOf(difficulties(), ", \t", rules.DifficultyChoices), "Level of each bot in the next skirmish"),
		declare("skirmish.slots", &s.Slots, nil, listOf(slotPlans(), ",", "open, closed or bot, each with a team, a colour and a start"),
			"The next skirmish's slots, yours first, as in open 1 0 3, bot 2 0 0; a 0 leaves the choice to the game"),
	}
}

func slotPlans() syntax[rules.Slot] {
	uses := []string{"open", "closed", "bot"}
	return syntax[rules.Slot]{
		format: func(slot rules.Slot) string {
			return fmt.Sprintf("%s %d %d %d", uses[slot.Use], slot.Team, slot.Color, slot.Start)
		},
		parse: func(text string) (slot rules.Slot, ok bool) {
			var use string
			_, err := fmt.Sscan(text, &use, &slot.Team, &slot.Color, &slot.Start)
			slot.Use = rules.SlotUse(indexFold(uses, use))
			return slot, err == nil && len(strings.Fields(text)) == 4 && slot.Valid()
		},
	}
}

// Plan returns the slots up to the last planned one, with the player's first. Bots decides who plays: each takes the next slot
// that is meant for one, or else an open one.
func (s *Skirmish) Plan() []rules.Slot {
	slots := append(slices.Clone(s.Slots), make([]rules.Slot, len(s.Bots)+1)...)
	slots[0].Use = rules.SlotOpen
	spare := len(s.Bots) - len(slices.DeleteFunc(slices.Clone(slots), func(slot rules.Slot) bool { return slot.Use != rules.SlotBot }))
	bots := s.Bots
	for i := 1; i < len(slots); i++ {
		slot := &slots[i]
		if slot.Use == rules.SlotOpen && spare > 0 {
			slot.Use, spare = rules.SlotBot, spare-1
		}
		switch {
		case slot.Use != rules.SlotBot:
		case len(bots) == 0:
			*slot = rules.Slot{}
		default:
			slot.Difficulty, bots = bots[0], bots[1:]
		}
	}
	return withoutUnplanned(slots)
}

// SetPlan remembers slots, of which there is at least the player's.
func (s *Skirmish) SetPlan(slots []rules.Slot) {
	s.Bots, s.Slots = nil, slices.Clone(withoutUnplanned(slots))
	for i, slot := range s.Slots {
		if slot.Use == rules.SlotBot {
			s.Bots, s.Slots[i].Difficulty = append(s.Bots, slot.Difficulty), 0
		}
	}
}

// withoutUnplanned drops the slots at the end for which nothing is planned, but never the first.
func withoutUnplanned(slots []rules.Slot) []rules.Slot {
	for len(slots) > 1 && slots[len(slots)-1] == (rules.Slot{}) {
		slots = slots[:len(slots)-1]
	}
	return slots
}
