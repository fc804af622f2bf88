package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// onlyExpert runs a scene for a hard bot and for an expert, of which only the expert must do the deed.
func onlyExpert(t *testing.T, scene func(s *stage) (done bool)) {
	t.Helper()
	for _, level := range []rules.Difficulty{rules.Hard, rules.Expert} {
		assert.Equal(t, level == rules.Expert, scene(newStage(t, level)), level)
	}
}

// goesWest reports whether a unit's way ends well to the west of where it stands.
func (s *stage) goesWest(id unit.ID) bool {
	waypoints := s.client.Waypoints(id)
	return len(waypoints) > 0 && waypoints[0].Tile.X <= s.client.World.Unit(id).Tile.X-4
}

// builds returns the types that the bot sets its outposts to.
func (s *stage) builds() (types []unit.Type) {
	_, sent := s.run(2 * unit.Second)
	for _, message := range sent {
		if order, ok := message.(*wire.Production); ok {
			types = append(types, order.Type)
		}
	}
	return types
}

func TestAnExpertKeepsArtilleryAtRange(t *testing.T) {
	onlyExpert(t, func(s *stage) bool {
		launcher := s.add(0, archer, at(60, 150))
		s.add(1, titan, at(94, 150))
		s.run(unit.Second)
		return s.goesWest(launcher)
	})
}

func TestAnExpertPullsBackADamagedTank(t *testing.T) {
	onlyExpert(t, func(s *stage) bool {
		tanks := s.addRow(0, titan, 2, at(60, 150))
		s.add(1, titan, at(88, 150))
		s.run(3 * unit.Second)
		s.show(wire.Opcode{Op: wire.OpHitPoints, Unit: tanks[0], HitPoints: 200})
		s.run(unit.Second)
		assert.False(t, s.goesWest(tanks[1]))
		return s.goesWest(tanks[0])
	})
}

func TestAnExpertSidestepsAShell(t *testing.T) {
	onlyExpert(t, func(s *stage) bool {
		s.own(0, 0)
		s.bot.SetStance(Stance{Posture: DefendOutposts})
		mark, gun := s.add(0, manta, at(157, 151)), s.add(1, titan, at(157, 121))
		s.run(5 * unit.Second)
		s.show(wire.Opcode{Op: wire.OpFire, Unit: gun, Point: at(157, 151).Centre()})
		orders, _ := s.run(unit.Second / 2)
		return orders[mark].Command == rules.CommandMove && orders[mark].Goal.Steps(at(157, 151)) == 4
	})
}

func TestAnExpertBuildsCounters(t *testing.T) {
	against := func(level rules.Difficulty, enemy unit.Type) map[unit.Type]int {
		s := newStage(t, level, at(30, 30), at(30, 90), at(30, 150), at(90, 30), at(90, 90))
		s.bot.temperament = Rusher
		s.own(0, 0, 1, 2, 3, 4, 5)
		s.addRow(1, enemy, 5, at(190, 10))
		counts := map[unit.Type]int{}
		for _, kind := range s.builds()[:6] {
			counts[kind]++
		}
		return counts
	}
	for enemy, counter := range map[unit.Type]unit.Type{manta: titan, titan: archer} {
		assert.Greater(t, against(rules.Expert, enemy)[counter], against(rules.Hard, enemy)[counter], enemy)
	}
	assert.Greater(t, against(rules.Expert, archer)[manta], against(rules.Expert, titan)[manta])
}

func TestAnExpertAttacksFromTwoSides(t *testing.T) {
	onlyExpert(t, func(s *stage) bool {
		s.own(1, 0)
		s.addRow(1, titan, 5, at(157, 150))
		attackers := s.addRow(0, titan, 12, at(60, 146))
		s.run(2 * unit.Second)
		var front, wing int
		for _, id := range attackers {
			way := s.client.Waypoints(id)
			require.NotEmpty(t, way)
			require.LessOrEqual(t, way[len(way)-1].Tile.Steps(s.pad(0)), 6)
			if across := way[0].Tile.Y - s.pad(0).Y; max(across, -across) >= 20 {
				wing++
			} else {
				front++
			}
		}
		return front >= 3 && wing >= 3
	})
}

func TestTheSeedDrawsEachTemperamentAboutAsOften(t *testing.T) {
	var drawn [temperaments]int
	for seed := range uint64(300) {
		drawn[drawTemperament(seed<<8)]++
	}
	assert.InDeltaSlice(t, []int{100, 100, 100}, drawn[:], 25)
}

func TestTemperamentsChooseDifferently(t *testing.T) {
	const guarded, unguarded = 0, 1
	for temperament, want := range map[Temperament]struct {
		builds unit.Type
		prey   rules.OutpostID
	}{Rusher: {manta, guarded}, Turtle: {titan, unguarded}, Raider: {manta, unguarded}} {
		s := newStage(t, rules.Normal, at(150, 30), at(30, 90))
		s.bot.temperament, s.bot.skill.homeGuard, s.bot.credit = temperament, false, savedOrders*int(unit.Minute)
		s.own(1, guarded, unguarded)
		s.own(0, 2)
		s.add(1, manta, at(157, 151))
		tank := s.add(0, titan, at(60, 91))
		orders, sent := s.run(4 * unit.Second)
		assert.Contains(t, sent, &wire.Production{Outpost: 2, Type: want.builds, On: true}, temperament)
		assert.LessOrEqual(t, orders[tank].Goal.Steps(s.pad(want.prey)), 2, temperament)
	}
}

func TestATemperamentIsSaved(t *testing.T) {
	s := newStage(t, rules.Normal)
	for temperament := range temperaments + 1 {
		s.bot.temperament = temperament
		again := New(s.client, rules.Normal, &Atlas{}, 0)
		if err := again.Restore(s.bot.State()); temperament == temperaments {
			assert.ErrorContains(t, err, "unknown temperament")
		} else {
			assert.Equal(t, temperament, again.temperament)
		}
	}
}
