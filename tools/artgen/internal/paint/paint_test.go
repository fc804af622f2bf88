package paint

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPalettesAreFull(t *testing.T) {
	assert.Len(t, GamePalette().Colors, 256)
	assert.Len(t, MenuPalette().Colors, 256)
}

func TestBlackIsNotTransparent(t *testing.T) {
	assert.NotZero(t, GamePalette().Index(Gray(0)))
}

func TestTiledNoiseRepeats(t *testing.T) {
	const period = 64
	for x := 0.5; x < period; x += 7 {
		assert.InDelta(t, Noise(1).Tiled(x, 3, 16, 4, period), Noise(1).Tiled(x-period, 3+period, 16, 4, period), 1e-9)
	}
}
