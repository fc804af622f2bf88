package bot

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func TestEachStanceSendsTheUnitsSomewhereElse(t *testing.T) {
	for stance, want := range map[Stance]terrain.Tile{
		{}: at(157, 151),
		{Posture: AttackPlace, Place: at(30, 180)}:           at(30, 180),
		{Posture: AttackPlace, Place: at(900, 100)}:          at(199, 100),
		{Posture: AttackPlace, Place: at(150, 150)}:          at(157, 151),
		{Posture: AttackPlayer, Player: 2}:                   at(190, 20),
		{Posture: DefendArea, Place: at(40, 40), Radius: 10}: at(40, 40),
		{Posture: DefendArea, Place: at(40, 40), Radius: 30}: at(20, 20),
	} {
		s := newStage(t, rules.Normal)
		s.bot.SetStance(stance)
		own := s.add(0, manta, at(100, 100))
		s.add(1, titan, at(20, 20))
		s.add(2, titan, at(190, 20))
		orders, _ := s.run(10 * unit.Second)
		assert.LessOrEqual(t, orders[own].Goal.Steps(want), 2, "%+v", stance)
	}
}

func TestADefenderOfOutpostsTakesNoneAndGarrisonsItsOwn(t *testing.T) {
	s := newStage(t, rules.Hard)
	s.bot.SetStance(Stance{Posture: DefendOutposts})
	own := s.add(0, manta, at(100, 100))
	orders, _ := s.run(10 * unit.Second)
	assert.Empty(t, orders)

	s.server.Send(&wire.Occupation{})
	orders, _ = s.run(10 * unit.Second)
	assert.Equal(t, at(157, 151), orders[own].Goal)
}

func TestHoldingStillStopsThoseOnTheirWay(t *testing.T) {
	s := newStage(t, rules.Hard)
	own := s.add(0, manta, at(100, 100))
	s.run(5 * unit.Second / 2)
	s.bot.SetStance(Stance{Posture: HoldStill})
	orders, _ := s.run(10 * unit.Second)
	assert.Equal(t, rules.CommandStop, orders[own].Command)
}

func TestAReservedUnitGetsNoOrderUntilItIsGivenBack(t *testing.T) {
	s := newStage(t, rules.Hard)
	s.bot.Reserve(1, true)
	own := s.add(0, titan, at(100, 100))
	enemy := s.add(1, manta, at(110, 100))
	s.show(wire.Opcode{Op: wire.OpTrackUnit, Unit: enemy, Target: own, On: true})
	orders, _ := s.run(10 * unit.Second)
	assert.Empty(t, orders)

	s.bot.Reserve(own, false)
	orders, _ = s.run(10 * unit.Second)
	assert.Contains(t, orders, own)
}

func TestABotBuildsOnlyWhatItMay(t *testing.T) {
	s := newStage(t, rules.Normal)
	allowOnly := func(kinds ...unit.Type) {
		limit := &wire.MissionLimit{}
		for kind := range archer + 1 {
			if !slices.Contains(kinds, kind) {
				limit.Barred.Add(kind)
			}
		}
		s.server.Send(limit)
	}
	allowOnly()
	s.server.Send(&wire.Occupation{})
	_, sent := s.run(10 * unit.Second)
	assert.Empty(t, sent)

	for _, kind := range []unit.Type{archer, titan} {
		allowOnly(kind)
		_, sent = s.run(10 * unit.Second)
		require.Contains(t, sent, &wire.Production{Type: kind, On: true})
		s.server.Send(sent[0])
	}
}

func TestWithoutOutpostsABotHunts(t *testing.T) {
	s := newStage(t, rules.Easy)
	s.server.Send(&wire.Rules{Zone: rules.PadZone})
	own := s.add(0, titan, at(100, 100))
	s.add(1, manta, at(20, 20))
	orders, _ := s.run(20 * unit.Second)
	assert.LessOrEqual(t, orders[own].Goal.Steps(at(20, 20)), 2)
}

func TestABriefIsSaved(t *testing.T) {
	s := newStage(t, rules.Normal)
	s.bot.SetStance(Stance{Posture: AttackPlayer, Player: 2})
	s.bot.Reserve(7, true)
	again := New(s.client, rules.Normal, &Atlas{}, 0)
	require.NoError(t, again.Restore(s.bot.State()))
	assert.Equal(t, s.bot.brief, again.brief)
}
