package settings

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
)

func TestTheListOfBotsDecidesWhoPlays(t *testing.T) {
	bot := func(level rules.Difficulty, team rules.Team) rules.Slot {
		return rules.Slot{Use: rules.SlotBot, Difficulty: level, Seat: rules.Seat{Team: team}}
	}
	closed := rules.Slot{Use: rules.SlotClosed}
	for _, c := range []struct {
		bots, slots string
		want        []rules.Slot
	}{
		{"hard, easy", "", []rules.Slot{{}, bot(rules.Hard, 0), bot(rules.Easy, 0)}},
		{"", "", []rules.Slot{{}}},
		{"hard", "open 0 0 0, open 0 0 0, BOT 2 0 0", []rules.Slot{{}, {}, bot(rules.Hard, 2)}},
		{"hard", "bot 0 0 0, bot 1 0 0, bot 2 0 0", []rules.Slot{{}, bot(rules.Hard, 1)}},
		{"hard, easy", "closed 0 0 0, closed 0 0 0, bot 2 0 0", []rules.Slot{{}, closed, bot(rules.Hard, 2), bot(rules.Easy, 0)}},
	} {
		s := Defaults()
		require.NoError(t, s.Assign("skirmish.bots="+c.bots, "skirmish.slots="+c.slots))
		assert.Equal(t, c.want, s.Skirmish.Plan(), "%+v", c)
		s.Skirmish.SetPlan(c.want)
		assert.Equal(t, c.want, s.Skirmish.Plan())
	}
}

func TestFaultySlotsAreRefused(t *testing.T) {
	for _, text := range []string{"bot", "tank 1 0 0", "bot 1 0 0 0", "bot 58 0 0", "bot -1 0 0", "bot 1 0 256"} {
		assert.ErrorContains(t, Defaults().Set("skirmish.slots", text), "open, closed or bot", text)
	}
}
