package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func TestPowerUpsAreRestockedWhereUnitsCanGo(t *testing.T) {
	level := testLevel(func(t terrain.Tile) bool { return t.X == 30 })
	level.Spawns = level.Spawns[:1]
	r := newRig(t, level)
	r.game.PowerUps = true
	for range 20 {
		r.until(300*unit.Second, func() bool { return len(r.powerUps.lying) > 0 })
		require.Len(t, r.powerUps.lying, 1, "one for 16,000 tiles")
		assert.Less(t, r.powerUps.lying[0].Tile.X, 30)
		r.powerUps.lying = nil
	}
}

// fetch has a damaged unit drive onto a power-up.
func fetch(r *rig, kind rules.PowerUpKind) (*tank, PowerUpTaken) {
	tank := r.add(0, light, at(20, 20))
	tank.hitPoints = 10
	r.powerUps.lying = []PowerUp{{Tile: at(21, 20), Kind: kind}}
	r.heard = nil
	r.move(tank, at(21, 20))
	r.run(unit.Second)
	require.Len(r.t, heardOf[PowerUpTaken](r), 1)
	return tank, heardOf[PowerUpTaken](r)[0]
}

func TestBonusUnitsAreNineOfAKind(t *testing.T) {
	r := newRig(t, testLevel(nil))
	fetch(r, rules.BonusUnits)
	created := heardOf[Deployed](r)[0].Units
	require.Len(t, created, 9)
	assert.Equal(t, created[0].Type, created[8].Type)
}

func TestTheUnitPowerUpHelpsOrKills(t *testing.T) {
	type outcome struct {
		hitPoints int
		gun       rules.Gun
	}
	r, outcomes := newRig(t, testLevel(nil)), map[rules.Effect]outcome{}
	for range 40 {
		tank, hit := fetch(r, rules.UnitEffect)
		outcomes[hit.Effect] = outcome{tank.hitPoints, tank.gun}
		r.kill(tank)
	}
	assert.Equal(t, map[rules.Effect]outcome{
		rules.EffectRange:     {10, rules.Gun{Damage: 50, Range: 19, Reload: 35}},
		rules.EffectFirepower: {10, rules.Gun{Damage: 63, Range: 15, Reload: 35}},
		rules.EffectReload:    {10, rules.Gun{Damage: 50, Range: 15, Reload: 27}},
		rules.EffectRepair:    {350, rules.Gun{Damage: 50, Range: 15, Reload: 35}},
		rules.EffectDestruct:  {0, rules.Gun{Damage: 50, Range: 15, Reload: 35}},
	}, outcomes)
}
