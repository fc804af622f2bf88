package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func (r *rig) capture(owner rules.PlayerID, id rules.OutpostID) {
	r.add(owner, dummy, r.outposts[id].PadCentre())
	r.run(captureInterval)
}

func (r *rig) requireWinner(want rules.PlayerID) {
	r.t.Helper()
	winner, over := r.Result()
	require.True(r.t, over)
	assert.Equal(r.t, want, winner)
}

func TestOnlyAnUncontestedPadCaptures(t *testing.T) {
	r := newRig(t, testLevel(nil))
	r.ally(0, 1)
	r.add(2, dummy, r.outposts[0].Location)
	ally := r.add(1, dummy, r.outposts[0].Location.Add(at(8, 2)))
	r.capture(0, 0)
	assert.Equal(t, rules.Nobody, r.outposts[0].owner)

	r.move(ally, r.outposts[0].Location.Add(at(9, 2)))
	r.run(captureInterval)
	assert.Equal(t, []Captured{{Outpost: 0, Owner: 0}}, heardOf[Captured](r))

	r.Leave(0)
	assert.Equal(t, rules.Nobody, r.outposts[0].owner)
	assert.False(t, r.Allied(0, 1))
}

func TestCaptureModesAndTheLimit(t *testing.T) {
	r := newRig(t, testLevel(nil))
	r.game.CaptureMode, r.game.BaseLimit = rules.NoZone, 1
	r.add(0, dummy, r.outposts[0].Location.Add(at(-12, -4)))
	r.capture(0, 1)
	assert.Zero(t, r.Tally(0).Outposts)
	r.game.CaptureMode = rules.CompoundZone
	r.run(captureInterval)
	assert.Equal(t, rules.PlayerID(0), r.outposts[0].owner)
	assert.Equal(t, rules.Nobody, r.outposts[1].owner)
}

func TestProductionRepeatsAndSendsUnitsToTheRally(t *testing.T) {
	r := newRig(t, testLevel(nil))
	r.capture(0, 0)
	r.SetProduction(0, rules.Production{Type: light, On: true})
	r.SetRally(0, rules.Rally{Tile: at(30, 70)})
	r.SetRally(1, rules.Rally{Tile: at(5, 5)})
	r.SetProduction(1, rules.Production{Type: heavy, On: true})
	r.SetProduction(0, rules.Production{Type: 99, On: true})

	r.run(30 * unit.Second)
	require.Empty(t, heardOf[Built](r))
	r.run(1)
	require.Len(t, heardOf[Built](r), 1)
	assert.Equal(t, r.outposts[0].Exit(), heardOf[Built](r)[0].Unit.Tile)
	r.run(45 * unit.Second)
	built := r.tanks[len(r.tanks)-2:]
	assert.Equal(t, []terrain.Tile{at(30, 70), at(28, 68)}, []terrain.Tile{built[0].Tile, built[1].Tile})

	r.game.MaxUnits = r.game.MaxPlayers * r.UnitCount(0)
	r.run(unit.Minute)
	assert.Len(t, heardOf[Built](r), 2, "at the cap, nothing more appears")
}

func TestAlliesPoolOutpostsAndTheEndFreezesScores(t *testing.T) {
	r := newRig(t, testLevel(nil))
	r.capture(0, 0)
	r.capture(1, 1)
	r.players[1].tally.Kills, r.players[2].tally.Kills = 1, 9
	_, over := r.Result()
	require.False(t, over)
	r.ally(0, 1)
	r.run(1)
	r.requireWinner(1)

	clock := r.Clock()
	r.add(0, heavy, at(20, 20))
	r.until(unit.Minute, dead(r.add(2, dummy, at(25, 20))))
	r.DestroyUnits(2)
	r.run(2 * unit.Second)
	assert.Zero(t, r.Tally(0).Kills)
	assert.Zero(t, r.UnitCount(2), "nobody respawns")
	assert.Equal(t, clock, r.Clock())
}

func TestWhoReachesTheFragLimitWins(t *testing.T) {
	r := newRig(t, testLevel(nil))
	r.game.Type, r.game.FragLimit = rules.FragLimit, 10
	r.players[0].tally, r.players[1].tally = rules.Tally{Kills: 9}, rules.Tally{Kills: 10, Losses: 12}
	r.run(1)
	r.requireWinner(1)
}

func TestPointsDecideAtTheTimeLimit(t *testing.T) {
	r := newRig(t, testLevel(nil))
	r.game.Type, r.game.TimeLimit = rules.TimeLimit, 1
	r.capture(0, 0)
	r.capture(0, 1)
	r.players[1].tally, r.players[2].tally = rules.Tally{Kills: 5, Losses: 4}, rules.Tally{Kills: 5, Losses: 3}
	r.until(unit.Minute, func() bool { return r.round.over })
	assert.Equal(t, unit.Minute, r.Clock())
	r.requireWinner(2)
}

func TestOutpostsAndThenPointsDecideWhenAnObjectiveRoundRunsOutOfTime(t *testing.T) {
	for winner, outposts := range []int{1, 0} {
		r := newRig(t, testLevel(nil))
		r.game.ObjectiveTime = 1
		if outposts > 0 {
			r.capture(0, 0)
		}
		r.players[1].tally.Kills = 5
		r.until(unit.Minute, func() bool { return r.round.over })
		assert.Equal(t, unit.Minute, r.Clock())
		r.requireWinner(rules.PlayerID(winner))
	}
}

func TestTheObjectiveTimeIsOffUnlessSetAndEndsNoOtherTypeOfRound(t *testing.T) {
	for game, minutes := range map[rules.GameType]int{rules.Objective: 0, rules.FragLimit: 1, rules.TimeLimit: 1} {
		r := newRig(t, testLevel(nil))
		r.game.Type, r.game.ObjectiveTime, r.game.TimeLimit = game, minutes, 2
		r.until(2*unit.Minute, func() bool { return r.round.over || r.Clock() > unit.Minute })
		assert.False(t, r.round.over, game)
	}
}

func TestMapsThatLackSomethingPlaySensiblyOrAreRefused(t *testing.T) {
	bare := testLevel(nil)
	bare.Outposts = nil
	assert.Equal(t, rules.FragLimit, newRig(t, bare).Terms().Type)

	r := newRig(t, testLevel(func(t terrain.Tile) bool { return t.Steps(at(127, 81)) == 5 }))
	r.capture(1, 0)
	r.requireWinner(1)

	config := Config{Level: testLevel(func(t terrain.Tile) bool { return t.Y <= 60 }), Profiles: testProfiles(), Game: r.game}
	_, err := New(config)
	require.ErrorContains(t, err, `map "Test": it has no spawn point on passable ground`)
	config.Profiles[light].SpeedFactor = 5
	_, err = New(config)
	assert.ErrorContains(t, err, "speed_factor is 5")
}

func TestSpawnsRotateFromTheSecondPointAndStopAtTheCap(t *testing.T) {
	r := newEmptyRig(t, testLevel(nil))
	r.game.SpawnList, r.game.MaxUnits = []int{2, 0, 0, 5, 7}, 3*r.game.MaxPlayers
	r.Join(0, rules.Seat{})
	r.Join(1, rules.Seat{})
	r.run(1)
	var deployed []Unit
	for _, u := range heardOf[Deployed](r)[0].Units {
		deployed = append(deployed, Unit{ID: u.ID, Owner: u.Owner, Tile: u.Tile, Type: u.Type})
	}
	assert.Equal(t, []Unit{
		{ID: 0, Tile: at(150, 10), Type: light}, {ID: 1, Tile: at(148, 8), Type: light}, {ID: 2, Tile: at(150, 8), Type: dummy},
	}, deployed)
	assert.Contains(t, r.heard, Respawned{Player: 1, At: at(80, 60)})
}

func TestNobodyRespawnsUnderEnemyGuns(t *testing.T) {
	for _, order := range []rules.RespawnType{rules.RespawnRotation, rules.RespawnRandom} {
		r := newRig(t, testLevel(nil))
		r.game.Respawn, r.game.SpawnList = order, nil
		r.add(1, heavy, at(130, 10))
		r.add(1, heavy, at(90, 50))
		for range 5 {
			r.DestroyUnits(0)
			r.run(unit.Second)
			assert.Equal(t, len(r.profiles), r.UnitCount(0), "an empty list means one of each")
		}
		for _, respawn := range heardOf[Respawned](r) {
			assert.Equal(t, at(10, 10), respawn.At)
		}
	}
}
