package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// newTeamStage gives the bot a teammate in slot 1, and a Titan. Slot 2 is the enemy.
func newTeamStage(t *testing.T) (s *stage, own unit.ID) {
	t.Helper()
	s = newStage(t, rules.Normal)
	for id := range rules.PlayerID(2) {
		s.server.Send(&wire.SlotPlan{Player: id, Slot: rules.Slot{Seat: rules.Seat{Team: 1}}})
	}
	return s, s.add(0, titan, at(100, 150))
}

func TestABotLeavesATeammatesOutpostAloneUntilItIsAttacked(t *testing.T) {
	s, own := newTeamStage(t)
	s.server.Send(&wire.Occupation{Ownership: wire.Ownership{Owner: 1}})
	orders, _ := s.run(10 * unit.Second)
	assert.Empty(t, orders)

	s.add(2, manta, at(190, 180))
	orders, _ = s.run(10 * unit.Second)
	assert.LessOrEqual(t, orders[own].Goal.Steps(at(157, 151)), 4)
}

func TestABotDoesNotRaceAnAllyToAnOutpost(t *testing.T) {
	s, _ := newTeamStage(t)
	s.add(1, manta, at(150, 145))
	orders, _ := s.run(10 * unit.Second)
	assert.Empty(t, orders)
}

func TestABotAnswersABeacon(t *testing.T) {
	s, own := newTeamStage(t)
	s.run(10 * unit.Second)
	s.server.Send(&wire.Beacon{Player: 1, Tile: at(40, 120)})
	orders, _ := s.run(3 * unit.Second)
	assert.Equal(t, at(40, 120), orders[own].Goal)
}
