package quantize

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/palette"
)

func reds(levels ...uint8) (colors []palette.RGB) {
	for _, level := range levels {
		colors = append(colors, palette.RGB{R: level})
	}
	return colors
}

func TestBest(t *testing.T) {
	var census Census
	assert.Empty(t, census.Best(3, nil))
	for _, c := range reds(250, 10, 10, 10, 14, 100, 104, 240) {
		census.Add(c)
	}
	assert.Equal(t, reds(10, 14, 100, 104, 240, 250), census.Best(9, nil), "few colours are kept exactly")
	assert.Equal(t, reds(11, 102, 245), census.Best(3, nil), "each pixel counts")
	assert.Equal(t, reds(11, 245), census.Best(2, reds(90)), "what a locked colour serves needs no other")
	assert.Empty(t, census.Best(0, reds(90)))
}

func TestManyColorsTakeBoundedMemory(t *testing.T) {
	var census Census
	for i := range 1 << 17 {
		census.Add(palette.RGB{R: uint8(i), G: uint8(i >> 8), B: uint8(i >> 16 * 2)})
	}
	assert.Len(t, census.cells, 64*64)
	assert.Equal(t, []palette.RGB{{R: 128, G: 128, B: 1}}, census.Best(1, nil))
}
