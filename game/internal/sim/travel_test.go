package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// gate is a wall from north to south, four tiles thick, with an opening of some width at y = 40.
func gate(width int) *terrain.Level {
	return testLevel(func(t terrain.Tile) bool { return t.X >= 84 && t.X < 88 && (t.Y < 40 || t.Y >= 40+width) })
}

// march sends a block of units, fast and slow mixed, by an offset.
func (r *rig) march(owner rules.PlayerID, count int, corner, by terrain.Tile) (tanks []*tank) {
	for i := range count {
		t := r.add(owner, []unit.Type{light, heavy}[i%2], corner.Add(at(i%7*2, i/7*2)))
		t.gun.Range, t.profile.GuardRange = 0, 0
		r.move(t, t.Tile.Add(by))
		tanks = append(tanks, t)
	}
	return tanks
}

func assertApartAndNear(t *testing.T, tanks []*tank, centre terrain.Tile) {
	t.Helper()
	tiles := map[terrain.Tile]bool{}
	for _, tank := range tanks {
		tiles[tank.Tile] = true
		assert.LessOrEqual(t, tank.Tile.Steps(centre), 11)
	}
	assert.Len(t, tiles, len(tanks), "each rests on a tile of its own")
}

func TestAGroupSetsOffTogether(t *testing.T) {
	r := newRig(t, gate(1))
	tanks := r.march(0, 50, at(40, 10), at(80, 0))
	r.run(unit.Second / 2)
	for _, tank := range tanks {
		assert.True(t, tank.Moving() || tank.blockedBy != nil || tank.Tile != tank.behind || !tank.Ready(), "unit %d still waits for a route", tank.id)
	}
}

func TestFiftyTanksPassAGate(t *testing.T) {
	for _, width := range []int{1, 3} {
		r := newRig(t, gate(width))
		tanks := r.march(0, 50, at(60, 33), at(45, 0))
		t.Log(r.until(4*unit.Minute, resting(tanks...)).Duration(), "through a gate of", width)
		assertApartAndNear(t, tanks, at(111, 40))
	}
}

func TestTwoColumnsPassEachOtherInAGate(t *testing.T) {
	for _, c := range []struct {
		width int
		other rules.PlayerID
	}{{1, 0}, {1, 1}, {2, 0}} {
		r := newRig(t, gate(c.width))
		east, west := r.march(0, 25, at(60, 37), at(45, 0)), r.march(c.other, 25, at(100, 37), at(-45, 0))
		t.Log(r.until(5*unit.Minute, resting(append(west, east...)...)).Duration(), "through a gate of", c.width)
		assertApartAndNear(t, east, at(111, 40))
		assertApartAndNear(t, west, at(61, 40))
	}
}

func TestAFriendInTheGateIsPassedAndAnEnemyIsNot(t *testing.T) {
	for owner, wantX := range []int{100, 84} {
		r := newRig(t, gate(1))
		plug, runner := r.add(rules.PlayerID(owner), dummy, at(85, 40)), r.add(0, dummy, at(70, 40))
		r.move(runner, at(100, 40))
		r.until(unit.Minute, resting(runner, plug))
		assert.Equal(t, at(wantX, 40), runner.Tile)
		assert.Equal(t, at(85, 40), plug.Tile)
	}
}

func TestUnitsSentToOneTileAllComeToRest(t *testing.T) {
	r := newRig(t, testLevel(nil))
	tanks := r.march(0, 60, at(20, 20), at(0, 0))
	for _, tank := range tanks {
		r.move(tank, at(60, 30))
	}
	r.until(3*unit.Minute, resting(tanks...))
	assertApartAndNear(t, tanks, at(60, 30))
}

func TestAGoalOutOfReachBecomesTheNearestInReach(t *testing.T) {
	r := newRig(t, gate(0))
	for _, goal := range []terrain.Tile{at(85, 20), at(140, 25)} {
		tank := r.add(0, light, at(70, 20))
		r.move(tank, goal)
		r.until(unit.Minute, resting(tank))
		assert.Equal(t, at(83, goal.Y), tank.Tile)
	}
}

func TestANewOrderWaitsForTheTileCentre(t *testing.T) {
	r := newRig(t, testLevel(nil))
	tank := r.add(0, heavy, at(20, 20))
	r.move(tank, at(60, 20))
	r.run(unit.Second / 2)
	r.move(tank, at(20, 60))
	r.give(tank, rules.Order{Command: rules.CommandStop})
	r.until(unit.Second, resting(tank))
	assert.Equal(t, at(21, 20).Centre(), tank.At)
}

func TestDrivingEndsAtAnObstacle(t *testing.T) {
	r := newRig(t, gate(0))
	tank := r.add(0, light, at(78, 20))
	r.give(tank, rules.Order{Command: rules.CommandDrive, Heading: terrain.SouthEast})
	r.until(unit.Minute, resting(tank))
	assert.Equal(t, at(83, 25), tank.Tile)
}

func TestWrongOrdersAreIgnored(t *testing.T) {
	r := newRig(t, testLevel(nil))
	tank := r.add(0, light, at(20, 20))
	r.Order(1, rules.Order{Unit: tank.id, Command: rules.CommandMove, Goal: at(30, 30)})
	r.Order(0, rules.Order{Unit: 999, Command: rules.CommandMove})
	r.move(tank, at(160, 5))
	r.give(tank, rules.Order{Command: rules.CommandAttack, Target: 999})
	r.give(tank, rules.Order{Command: rules.CommandAttack, Target: tank.id})
	r.give(tank, rules.Order{Command: rules.CommandFire, Point: terrain.Pixel{X: -1}})
	r.run(10 * unit.Second)
	require.Empty(t, r.heard)
}
