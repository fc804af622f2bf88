package shot

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func TestFlightTimesAreNetPanzers(t *testing.T) {
	for _, c := range []struct {
		weapon  unit.Weapon
		tiles   int
		seconds float64
	}{{unit.QuadMissile, 10, 1.6}, {unit.QuadMissile, 20, 3}, {unit.DoubleMissile, 40, 5}, {unit.Shell, 20, 1.1}, {unit.Bullet, 20, 0.6}} {
		flight := Aimed(c.weapon, terrain.Pixel{}, terrain.Pixel{X: c.tiles * terrain.TileSize, Y: 100})
		predicted, ticks := flight.TimeLeft(), unit.Tick(1)
		for !flight.Advance() {
			ticks++
		}
		assert.Equal(t, predicted, ticks)
		assert.InDelta(t, c.seconds, ticks.Duration().Seconds(), 0.11, "%v over %d tiles", c.weapon, c.tiles)
		assert.Equal(t, flight.To, flight.Glide(0))
	}
}

func TestAStandingTargetIsHitAsOftenAsInNetPanzer(t *testing.T) {
	random, target := rand.New(rand.NewPCG(1, 1)), terrain.Pixel{X: 900, Y: 400}
	for weapon, want := range map[unit.Weapon]struct {
		volley int
		share  float64
	}{unit.Shell: {1, 1}, unit.DoubleMissile: {2, 0.61}, unit.QuadMissile: {4, 0.25}} {
		var flights []Flight
		for range 5000 {
			flights = Launch(flights, weapon, terrain.Pixel{}, target, random)
		}
		require.Len(t, flights, 5000*want.volley)
		hits := 0
		for _, flight := range flights {
			if Hits(flight.To, target) {
				hits++
			}
		}
		assert.InDelta(t, want.share, float64(hits)/float64(len(flights)), 0.015, weapon)
	}
}
