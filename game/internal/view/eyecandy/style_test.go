package eyecandy_test

import (
	"maps"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/terrain"
)

func TestAMapsStyleShortensCraters(t *testing.T) {
	cratersLeft := func(style terrain.Style) int {
		f := newField(t, nil)
		f.Options.Style = style
		at := f.lookAt(terrain.Grass)
		for i := range 100 {
			f.Impact(at.Add(terrain.Pixel{X: i % 10 * 30, Y: i / 10 * 30}), 1)
		}
		f.Update(f.now+201*time.Second, f.view)
		return maps.Collect(f.Census())["crater"]
	}
	assert.Positive(t, cratersLeft(terrain.Style{}))
	assert.Zero(t, cratersLeft(terrain.Style{ShortCraters: true}))
}
