package bot

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// newWar has an outpost in each corner, of which three win: 0 in the south-east, 1 north-east, 2 south-west and 3 north-west.
func newWar(t *testing.T, players int, clock unit.Tick) *stage {
	t.Helper()
	s := newStage(t, rules.Normal, at(150, 20), at(20, 150), at(20, 20))
	s.run(1)
	w := s.client.World
	w.Clock, w.Rules.OutpostsToWin, s.bot.temperament = clock, 3, Rusher
	s.bot.skill.ordersPerMinute = 600 // nobody confirms what it builds, so it asks again and again
	for id := range players {
		w.Players[id].Status = wire.Playing
	}
	return s
}

// headFor counts the units whose way ends at an outpost.
func (s *stage) headFor(units []unit.ID, outpost rules.OutpostID) int {
	return len(slices.DeleteFunc(slices.Clone(units), func(id unit.ID) bool {
		way := s.client.Waypoints(id)
		return len(way) == 0 || way[len(way)-1].Tile.Steps(s.pad(outpost)) > 8
	}))
}

const late = 11 * unit.Minute

func TestInTheOpeningASentryStaysOnThePad(t *testing.T) {
	for clock, leaves := range map[unit.Tick]int{0: 0, longWar: 1} {
		s := newWar(t, 2, clock)
		s.own(0, 3)
		s.own(1, 0)
		tank := s.addRow(0, manta, 1, s.pad(3))
		s.run(2 * unit.Second)
		assert.Equal(t, leaves, s.headFor(tank, 0)+s.headFor(tank, 1)+s.headFor(tank, 2))
	}
}

func TestInALongWarTheWeakPreyOnEachOther(t *testing.T) {
	for clock, prey := range map[unit.Tick]rules.OutpostID{0: 1, late: 2} {
		s := newWar(t, 3, clock)
		s.own(1, 0, 1)
		s.own(2, 2, 3)
		s.addRow(1, titan, 6, s.pad(0))
		s.addRow(2, titan, 3, s.pad(3))
		tank := s.addRow(0, manta, 1, at(120, 60))
		s.run(2 * unit.Second)
		assert.Equal(t, 1, s.headFor(tank, prey))
	}
}

func TestTheBeatenLieLowWhenThereIsNoPrey(t *testing.T) {
	s := newWar(t, 3, late)
	s.own(1, 0, 1, 2, 3)
	s.addRow(1, titan, 6, s.pad(0))
	tank := s.add(0, manta, at(120, 130))
	orders, _ := s.run(2 * unit.Second)
	assert.GreaterOrEqual(t, orders[tank].Goal.Steps(s.pad(0)), 50)
	assert.Contains(t, orders, tank)
}

func TestTheLeaderGathersAnArmyBeforeItAttacks(t *testing.T) {
	s := newWar(t, 2, late)
	s.own(0, 1, 2, 3)
	s.own(1, 0)
	s.client.World.Rules.OutpostsToWin = 4
	s.addRow(1, titan, 4, s.pad(0))
	army := s.addRow(0, titan, 3, s.pad(1))
	assert.Equal(t, []unit.Type{titan, titan, titan}, s.builds())
	assert.Zero(t, s.headFor(army, 0))

	army = append(army, s.addRow(0, titan, 3, s.pad(1).Add(at(1, 0)))...)
	s.run(3 * unit.Second)
	assert.Equal(t, 6, s.headFor(army, 0))
}

func TestTheSideThatIsBehindKeepsItsArmyTogether(t *testing.T) {
	for clock, together := range map[unit.Tick]bool{0: false, late: true} {
		s := newWar(t, 2, clock)
		s.own(1, 0, 1)
		army := s.addRow(0, manta, 4, at(90, 80))
		s.run(2 * unit.Second)
		most := max(s.headFor(army, 0), s.headFor(army, 1), s.headFor(army, 2), s.headFor(army, 3))
		assert.Equal(t, together, most == len(army))
	}
}

func TestAnAttackThatHasBoggedDownDrivesOn(t *testing.T) {
	s := newWar(t, 2, late)
	s.own(0, 1, 2, 3)
	s.own(1, 0)
	s.client.World.Rules.OutpostsToWin = 4
	s.add(1, manta, s.pad(0))
	army := s.addRow(0, titan, 3, s.pad(1))
	nuisance := s.add(1, manta, s.pad(1).Add(at(0, 25)))
	orders, _ := s.run(5 * unit.Second)
	assert.Equal(t, rules.CommandAttackMove, orders[army[0]].Command)

	s.show(wire.Opcode{Op: wire.OpTrackUnit, Unit: army[0], Target: nuisance, On: true})
	orders, _ = s.run(25 * unit.Second)
	assert.Equal(t, rules.CommandMove, orders[army[0]].Command)
	assert.LessOrEqual(t, orders[army[0]].Goal.Steps(s.pad(0)), 4)
}
