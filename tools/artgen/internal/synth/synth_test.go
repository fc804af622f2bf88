package synth

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSoundsEndWithoutAClick(t *testing.T) {
	for _, g := range groups() {
		for _, variant := range g.variants {
			sound, next := variant.normalised(1), 0.0
			if g.name == "tankidle" {
				next = sound[0]
			}
			assert.InDelta(t, next, sound[len(sound)-1], 0.05, g.name)
		}
	}
}
