package window

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestScale(t *testing.T) {
	smallest := image.Pt(800, 540)
	for _, c := range []struct {
		drawable     image.Point
		wanted, want int
	}{
		{image.Pt(800, 600), 0, 1},
		{image.Pt(1919, 1080), 0, 1},
		{image.Pt(1920, 1080), 0, 2},
		{image.Pt(3840, 2160), 0, 4},
		{image.Pt(1920, 1080), 1, 1},
		{image.Pt(1600, 1200), 2, 2},
		{image.Pt(1600, 1200), 8, 2},
		{image.Pt(0, 0), 3, 1},
	} {
		assert.Equal(t, c.want, newLayout(c.drawable, c.drawable, c.wanted, smallest).scale, "%+v", c)
	}
}

func TestPointerIsMappedAndClampedOnADenseDisplay(t *testing.T) {
	l := newLayout(image.Pt(1501, 900), image.Pt(3002, 1800), 3, image.Point{})
	assert.Equal(t, image.Pt(1000, 600), l.buffer)
	assert.Equal(t, image.Pt(200, 100), l.toBuffer(image.Pt(300, 150)))
	assert.Equal(t, image.Pt(999, 0), l.toBuffer(image.Pt(1500, -40)))
}

func TestSlowMovementsAddUp(t *testing.T) {
	l := newLayout(image.Pt(900, 900), image.Pt(900, 900), 3, image.Point{})
	var total, carry image.Point
	for range 9 {
		total = total.Add(l.travel(image.Pt(1, -2), &carry))
	}
	assert.Equal(t, image.Pt(3, -6), total)
}
