package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// newTeamRig is newRig with players 0 and 1 in one team, against player 2.
func newTeamRig(t *testing.T) *rig {
	t.Helper()
	r := newEmptyRig(t, testLevel(nil))
	r.game.AllowAllies = false
	for id, team := range []rules.Team{1, 1, 2} {
		r.Join(rules.PlayerID(id), rules.Seat{Team: team})
		r.add(rules.PlayerID(id), dummy, at(70+2*id, 99))
	}
	return r
}

func TestATeamIsAlliedForGood(t *testing.T) {
	r := newTeamRig(t)
	r.game.AllowAllies = true
	r.Ally(rules.Pact{By: 0, With: 1, Break: true})
	r.ally(0, 2)
	r.run(1)
	assert.True(t, r.Allied(0, 1))
	assert.False(t, r.Allied(0, 2))
	assert.Len(t, heardOf[PactMade](r), 2)
}

func TestTeammatesNeitherTakeNorBlockEachOthersOutposts(t *testing.T) {
	r := newTeamRig(t)
	r.handOver(&r.outposts[0], 0)
	r.add(1, dummy, r.outposts[0].PadCentre())
	r.add(1, dummy, r.outposts[1].PadCentre())
	r.add(0, dummy, r.outposts[1].PadCentre().Add(at(1, 0)))
	r.run(captureInterval)
	assert.Equal(t, []rules.PlayerID{0, 1}, r.Snapshot().Owners)
}

func TestATeamAddsUpItsKills(t *testing.T) {
	for _, game := range []rules.GameType{rules.FragLimit, rules.TimeLimit} {
		r := newTeamRig(t)
		r.game.Type, r.game.FragLimit, r.game.TimeLimit = game, 7, 1
		r.players[0].tally.Kills, r.players[1].tally.Kills, r.players[2].tally.Kills = 3, 4, 6
		r.run(unit.Minute)
		winner, over := r.Result()
		require.True(t, over)
		assert.Equal(t, rules.PlayerID(1), winner, "the best of the best team")
	}
}

func startsOf(r *rig, seats ...rules.Seat) (starts []terrain.Tile) {
	for id, seat := range seats {
		r.Join(rules.PlayerID(id), seat)
	}
	r.run(1)
	for _, respawn := range heardOf[Respawned](r) {
		starts = append(starts, respawn.At)
	}
	return starts
}

func TestAChosenStartIsKeptForItsPlayer(t *testing.T) {
	r := newEmptyRig(t, testLevel(nil))
	spawns := r.level.Spawns
	assert.Equal(t, []terrain.Tile{spawns[2], spawns[1], spawns[0]}, startsOf(r, rules.Seat{}, rules.Seat{Start: 2}, rules.Seat{Start: 200}))
}

func TestPlayersWhoOutnumberTheStartsAreOutOfRange(t *testing.T) {
	r := newEmptyRig(t, testLevel(func(t terrain.Tile) bool { return t.X > 154 }))
	r.game.SpawnList = []int{0, 4}
	require.Len(t, startsOf(r, make([]rules.Seat, 7)...), 7)
	require.Len(t, r.tanks, 7*4)
	for _, one := range r.tanks {
		for _, other := range r.tanks {
			assert.False(t, one.owner != other.owner && one.gun.Reaches(one.At, other.At), "%v reaches %v", one.Tile, other.Tile)
		}
	}
}
