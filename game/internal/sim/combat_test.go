package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

func TestAFreshUnitGuardsAndKills(t *testing.T) {
	r := newRig(t, testLevel(nil))
	guard, victim := r.add(0, light, at(20, 20)), r.add(1, dummy, at(30, 20))
	beyond := r.add(1, dummy, at(20, 33))

	const twoReloadsAndAFlight = 7.6
	assert.InDelta(t, twoReloadsAndAFlight, r.until(unit.Minute, dead(victim)).Duration().Seconds(), 0.3)
	assert.Equal(t, []Scored{{Killer: 0, Victim: 1, Type: dummy}}, heardOf[Scored](r))
	assert.Equal(t, rules.Tally{Kills: 1}, r.Tally(0))
	assert.Equal(t, rules.Tally{Losses: 1}, r.Tally(1))
	assert.True(t, r.isFree(victim.Tile))
	assert.Equal(t, 3, r.UnitCount(1), "the dying still count")
	assert.Equal(t, dyingTime, r.until(unit.Second, func() bool { return r.UnitCount(1) == 2 }))

	r.run(20 * unit.Second)
	assert.Equal(t, 100, beyond.hitPoints, "it is beyond the guard range")
	assert.Equal(t, at(20, 20), guard.Tile)
}

func TestAGuardTakesTheNearerThreatAndSparesAnAlly(t *testing.T) {
	r := newRig(t, testLevel(nil))
	guard, far := r.add(0, launcher, at(10, 2)), r.add(1, dummy, at(80, 2))
	r.run(unit.Second)
	require.Same(t, far, guard.target)
	near := r.add(2, dummy, at(30, 2))
	r.run(unit.Second)
	require.Same(t, near, guard.target)
	r.ally(0, 2)
	r.run(unit.Second)
	assert.Same(t, far, guard.target)
}

func TestAGuardAnswersFireFromBeyondItsGuardRange(t *testing.T) {
	r := newRig(t, testLevel(nil))
	r.add(0, light, at(20, 20))
	attacker := r.add(1, heavy, at(34, 20))
	r.until(12*unit.Second, func() bool { return attacker.hitPoints < 1300 })
}

func TestAHaltedUnitHoldsItsFire(t *testing.T) {
	r := newRig(t, testLevel(nil))
	tank, enemy := r.add(0, light, at(20, 20)), r.add(1, dummy, at(25, 20))
	r.give(tank, rules.Order{Command: rules.CommandHalt})
	r.run(20 * unit.Second)
	assert.Equal(t, 100, enemy.hitPoints)
}

func TestAManualShotHitsFriendsAndDoesNotSilenceTheGuard(t *testing.T) {
	r := newRig(t, testLevel(nil))
	guard, friend, enemy := r.add(0, heavy, at(20, 20)), r.add(0, dummy, at(20, 26)), r.add(1, dummy, at(30, 20))
	r.run(unit.Second)
	r.give(guard, rules.Order{Command: rules.CommandFire, Point: friend.At})
	r.until(8*unit.Second, dead(friend))
	assert.False(t, enemy.dead)
	assert.Empty(t, heardOf[Scored](r), "one's own unit counts for nobody")

	r.give(guard, rules.Order{Command: rules.CommandFire, Point: at(150, 20).Centre()})
	r.until(8*unit.Second, dead(enemy))
}

func TestOnlyAnAttackMoveFightsOnTheWay(t *testing.T) {
	for command, wantKill := range map[rules.Command]bool{rules.CommandMove: false, rules.CommandAttackMove: true} {
		r := newRig(t, testLevel(nil))
		tank, enemy := r.add(0, light, at(10, 20)), r.add(1, dummy, at(50, 25))
		r.give(tank, rules.Order{Command: command, Goal: at(90, 20)})
		r.until(2*unit.Minute, resting(tank))
		assert.Equal(t, wantKill, enemy.dead)
		assert.Equal(t, at(90, 20), tank.Tile)
	}
}

func TestAnAttackerStopsInRangeAndFollowsAFugitive(t *testing.T) {
	r := newRig(t, testLevel(nil))
	tank, enemy := r.add(0, light, at(10, 20)), r.add(1, dummy, at(50, 20))
	r.give(tank, rules.Order{Command: rules.CommandAttack, Target: enemy.id})
	r.until(unit.Minute, func() bool { return enemy.hitPoints < 100 })
	assert.Equal(t, at(36, 20), tank.Tile)

	r.move(enemy, at(120, 50))
	r.until(2*unit.Minute, dead(enemy))
	r.until(unit.Second, resting(tank))
}

func TestAKillCountsAfterTheShooterIsGoneButNotAfterItsOwnerLeft(t *testing.T) {
	for _, leaves := range []bool{false, true} {
		r := newRig(t, testLevel(nil))
		shooter, victim := r.add(0, heavy, at(10, 20)), r.add(1, dummy, at(38, 20))
		r.until(unit.Minute, func() bool { return len(r.projectiles) > 0 })
		if r.setHitPoints(shooter, 0); leaves {
			r.Leave(0)
		}
		r.until(unit.Minute, dead(victim))
		require.Nil(t, r.byID[shooter.id])
		assert.Equal(t, leaves, len(heardOf[Scored](r)) == 0)
	}
}

func TestAlliancesTakeBothSidesAndAreToldToThemAlone(t *testing.T) {
	r := newRig(t, testLevel(nil))
	r.Ally(rules.Pact{By: 0, With: 1})
	assert.False(t, r.Allied(0, 1))
	r.Ally(rules.Pact{By: 1, With: 0})
	r.ally(1, 2)
	assert.True(t, r.Allied(0, 1))
	assert.False(t, r.Allied(0, 2))
	r.Ally(rules.Pact{By: 1, With: 0, Break: true})
	r.Ally(rules.Pact{By: 1, With: 0})
	assert.False(t, r.Allied(0, 1), "withdrawing clears both offers")
	r.run(1)
	assert.Contains(t, r.heard, PactMade{rules.Pact{By: 1, With: 0, Break: true}})

	r.game.AllowAllies = false
	r.ally(0, 2)
	assert.False(t, r.Allied(0, 2))
}
