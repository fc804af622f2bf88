package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func newRig09(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, testLevel(nil))
	r.game.Edition, r.profiles[dummy].Reload, r.profiles[dummy].SpeedRate = rules.Edition09, 20, 22 // the stock limits
	return r
}

type figures struct {
	hitPoints int
	gun       rules.Gun
	speed     rules.Speed
}

func figuresOf(t *tank) figures { return figures{t.hitPoints, t.gun, t.speed} }

func TestEachEffectOf09OnAUnit(t *testing.T) {
	r, outcomes := newRig09(t), map[rules.Effect]figures{}
	for range 40 {
		tank, hit := fetch(r, rules.UnitEffect)
		outcomes[hit.Effect] = figuresOf(tank)
		r.kill(tank)
	}
	gun, speed, fast := rules.Gun{Damage: 50, Range: 15, Reload: 35}, rules.Speed{Rate: 20, Factor: 4}, rules.Speed{Rate: 22, Factor: 4}
	assert.Equal(t, map[rules.Effect]figures{
		rules.EffectFirepower: {10, rules.Gun{Damage: 75, Range: 15, Reload: 35}, speed},
		rules.EffectSpeed:     {10, gun, fast},
		rules.EffectReload:    {10, rules.Gun{Damage: 50, Range: 15, Reload: 20}, speed},
		rules.EffectDestruct:  {0, gun, speed},
		rules.EffectSuper:     {350, rules.Gun{Damage: 350, Reload: 20}.WithReach(480 * 480 * 3 / 2), fast},
	}, outcomes)
}

func TestEachEffectOf09OnAnArmy(t *testing.T) {
	gun, speed := rules.Gun{Damage: 140, Range: 31, Reload: 60}, rules.Speed{Rate: 16, Factor: 2}
	for effect, want := range map[rules.Effect]figures{
		rules.EffectFirepower: {10, rules.Gun{Damage: 168, Range: 31, Reload: 60}, speed},
		rules.EffectSpeed:     {10, gun, rules.Speed{Rate: 19, Factor: 2}},
		rules.EffectReload:    {10, rules.Gun{Damage: 140, Range: 31, Reload: 48}, speed},
		rules.EffectRepair:    {1300, gun, speed},
		rules.EffectDestruct:  {0, gun, speed},
	} {
		r := newRig09(t)
		taker, comrade, enemy := r.add(0, launcher, at(5, 5)), r.add(0, heavy, at(9, 9)), r.add(1, heavy, at(150, 9))
		comrade.hitPoints, enemy.hitPoints = 10, 10
		r.handOver(&r.outposts[0], 0)
		r.affectArmy(taker, effect)
		assert.Equal(t, want, figuresOf(comrade), effect)
		assert.Equal(t, figures{10, gun, speed}, figuresOf(enemy))
		assert.Equal(t, 350, taker.gun.Damage, "the best stays the best")
		assert.Equal(t, effect == rules.EffectDestruct, r.Tally(0) == rules.Tally{})
	}
}

func TestTheOddsOfEachKind(t *testing.T) {
	r, counts := newRig09(t), map[rules.PowerUpKind]int{}
	for range 10000 {
		counts[r.drawKind()]++
	}
	assert.InDeltaMapValues(t, map[rules.PowerUpKind]int{rules.UnitEffect: 5000, rules.BonusUnits: 3000, rules.ArmyEffect: 2000}, counts, 150)
}

func TestARadarThatIsWithheldGivesUnits(t *testing.T) {
	r := newRig(t, testLevel(nil))
	r.game.Withheld = rules.FeatureRadar
	fetch(r, rules.Radar)
	assert.Len(t, heardOf[Deployed](r), 1)
}

func TestSpeedChangesBetweenSteps(t *testing.T) {
	r := newRig09(t)
	tank := r.add(0, heavy, at(20, 20))
	r.move(tank, at(23, 20))
	r.run(unit.Second / 2)
	r.affectUnit(tank, rules.EffectSpeed, &rules.Traits{})
	r.until(unit.Second, func() bool { return len(heardOf[SpeedChanged](r)) > 0 })
	assert.Equal(t, at(21, 20).Centre(), tank.At)
	assert.Less(t, r.until(2*unit.Second, resting(tank)), unit.Second)
}

func TestOnly09TurnsEastWithoutStopping(t *testing.T) {
	timeBack := func(edition rules.Edition, withheld rules.Features) unit.Tick {
		r := newRig(t, testLevel(nil))
		r.game.Edition, r.game.Withheld = edition, withheld
		tank := r.add(0, light, at(20, 20))
		tank.Hull = 18
		r.move(tank, at(21, 20))
		return r.until(2*unit.Second, resting(tank))
	}
	assert.InDelta(t, 1.35, timeBack(rules.Edition08, 0).Duration().Seconds(), 0.1)
	assert.InDelta(t, 0.45, timeBack(rules.Edition09, 0).Duration().Seconds(), 0.1)
	assert.Equal(t, timeBack(rules.Edition08, 0), timeBack(rules.Edition09, rules.FeatureQuickEast))
}

func TestOutpostsAndFragsMustBothBeReached(t *testing.T) {
	for _, c := range []struct {
		losses int // of the player who reaches the frag limit, with one outpost
		winner rules.PlayerID
	}{{0, 1}, {2, 0}} {
		level := testLevel(nil)
		level.Outposts = append(level.Outposts, terrain.Outpost{Location: at(60, 20)})
		r := newRig(t, level)
		r.game.Type, r.game.FragLimit, r.game.OccupationPercent = rules.ObjectiveAndFrags, 5, 60
		r.players[1].tally = rules.Tally{Kills: 5, Losses: c.losses}
		r.handOver(&r.outposts[2], 1)
		r.handOver(&r.outposts[0], 0)
		r.run(1)
		r.players[1].tally.Kills = 4
		r.handOver(&r.outposts[1], 0)
		r.run(1)
		require.False(t, r.round.over, "neither alone ends it")
		r.players[1].tally.Kills = 5
		r.run(1)
		r.requireWinner(c.winner)
	}
}

func TestFragsOrTimeEndsAtWhicheverComesFirst(t *testing.T) {
	for kills, want := range map[int]round{4: {true, 2, unit.Minute}, 5: {true, 1, 1}} {
		r := newRig(t, testLevel(nil))
		r.game.Type, r.game.FragLimit, r.game.TimeLimit = rules.FragsOrTime, 5, 1
		r.players[1].tally, r.players[2].tally = rules.Tally{Kills: kills, Losses: 8}, rules.Tally{Kills: 3}
		r.run(unit.Minute)
		assert.Equal(t, want, r.round)
	}
}

func TestRespawningElsewhereNeverRepeatsAPoint(t *testing.T) {
	r := newEmptyRig(t, testLevel(nil))
	r.game.Respawn = rules.RespawnElsewhere
	pairs, last := map[[2]terrain.Tile]bool{}, r.chooseSpawnPoint(0, nil)
	for range 100 {
		next := r.chooseSpawnPoint(0, nil)
		require.NotEqual(t, last, next)
		pairs[[2]terrain.Tile{last, next}], last = true, next
	}
	assert.Len(t, pairs, 6)

	r.spawns = spawnPoints{tiles: []terrain.Tile{last}}
	assert.Equal(t, last, r.chooseSpawnPoint(0, nil), "unless there is no other")
}

func TestOnlyItsOwnerGivesUpAnOutpost(t *testing.T) {
	r := newRig(t, testLevel(nil))
	r.handOver(&r.outposts[0], 0)
	r.handOver(&r.outposts[1], 0)
	for _, request := range []rules.Disown{{Player: 1}, {Player: 1, All: true}, {Outpost: 999}, {Player: rules.Nobody}, {Outpost: 1}} {
		r.Disown(request)
	}
	assert.Equal(t, []rules.PlayerID{0, rules.Nobody}, r.Snapshot().Owners)
}
