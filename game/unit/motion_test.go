package unit

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/terrain"
)

// stepTime takes one step, and returns how long it was until the next could start.
func stepTime(b *Body, heading terrain.Direction) (ticks Tick) {
	for b.StartStep(b.Tile, heading); !b.Ready(); ticks++ {
		b.Advance()
	}
	return ticks
}

func TestAStepTakesAsLongAsInNetPanzer(t *testing.T) {
	for name, c := range map[string]struct {
		rate, factor int
		measured     float64 // milliseconds a tile on NetPanzer's server
	}{"Spanzer": {22, 4, 391}, "Manta": {20, 4, 440}, "Titan": {16, 2, 1040}, "Bear": {14, 2, 1177}} {
		b := NewBody(terrain.Tile{X: 5, Y: 5}, &Profile{SpeedRate: c.rate, SpeedFactor: c.factor})
		straight := stepTime(&b, terrain.East)
		assert.InDelta(t, c.measured, straight.Duration().Milliseconds(), 10, name)
		assert.Equal(t, straight, stepTime(&b, terrain.NorthEast), "a diagonal takes no longer")
		assert.Equal(t, terrain.Tile{X: 7, Y: 4}.Centre(), b.At)
		assert.Equal(t, Angle(5), b.Hull)
	}
}

func TestAHullTurnsFirstOnlyBeyondARightAngle(t *testing.T) {
	start := terrain.Tile{X: 5, Y: 5}
	b := NewBody(start, &Profile{SpeedRate: 20, SpeedFactor: 4})
	b.StartStep(start, terrain.West)
	for b.Hull != 18 {
		require.Equal(t, start.Centre(), b.At)
		require.NotContains(t, []Angle{1, 17}, b.Hull, "an exact half turn goes clockwise")
		b.Advance()
	}

	b = NewBody(start, &Profile{SpeedRate: 20, SpeedFactor: 4})
	assert.Equal(t, Tick(22), stepTime(&b, terrain.North))
	assert.Equal(t, Angle(8), b.Hull, "eight beats end a right-angle turn one step short")
}

func TestGlideIsEvenAcrossSteps(t *testing.T) {
	b := NewBody(terrain.Tile{}, &Profile{SpeedRate: 20, SpeedFactor: 4})
	last := b.Glide(0)
	for range 100 {
		if b.Ready() {
			b.StartStep(b.Tile, terrain.East)
		}
		b.Advance()
		now := b.Glide(0)
		require.Contains(t, []int{1, 2}, now.X-last.X)
		require.InDelta(t, b.At.X, now.X, 4)
		last = now
	}
}

func TestBearingIsTheFloorOfTheTrueOne(t *testing.T) {
	for y := -60; y <= 60; y++ {
		for x := -60; x <= 60; x++ {
			want := Angle(math.Mod(math.Atan2(float64(-y), float64(x))*180/math.Pi+360+1e-9, 360) / 10)
			if x == 0 && y > 0 {
				want = 26
			}
			require.Equal(t, want, bearing(terrain.Pixel{}, terrain.Pixel{X: x, Y: y}), "to %d, %d", x, y)
		}
	}
}
