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
		assert.Equal(t, c.want, newLayout(c.drawable, c.drawable, View{}, c.wanted, smallest).scale(), "%+v", c)
	}
}

func TestPointerIsMappedAndClampedOnADenseDisplay(t *testing.T) {
	l := newLayout(image.Pt(1501, 900), image.Pt(3002, 1800), View{}, 3, image.Point{})
	assert.Equal(t, image.Pt(1000, 600), l.buffer)
	assert.Equal(t, image.Pt(200, 100), l.toBuffer(image.Pt(300, 150)))
	assert.Equal(t, image.Pt(999, 0), l.toBuffer(image.Pt(1500, -40)))
}

func TestSlowMovementsAddUp(t *testing.T) {
	l := newLayout(image.Pt(900, 900), image.Pt(900, 900), View{}, 3, image.Point{})
	var total, carry image.Point
	for range 9 {
		total = total.Add(l.travel(image.Pt(1, -2), &carry))
	}
	assert.Equal(t, image.Pt(3, -6), total)
}

func TestViewsOnCommonDisplays(t *testing.T) {
	vga, tube, hd := image.Pt(320, 200), image.Pt(4, 3), image.Pt(1920, 1080)
	for _, c := range []struct {
		view           View
		window, buffer image.Point
		target         image.Rectangle
	}{
		{View{Size: vga}, hd, vga, image.Rect(160, 40, 1760, 1040)},
		{View{Size: vga, Scaling: Fit}, hd, vga, image.Rect(96, 0, 1824, 1080)},
		{View{Size: vga, Aspect: tube}, hd, vga, image.Rect(320, 60, 1600, 1020)},
		{View{Size: vga, Aspect: tube, Scaling: Fit}, hd, vga, image.Rect(240, 0, 1680, 1080)},
		{View{Size: vga, Scaling: Stretch}, hd, vga, image.Rect(0, 0, 1920, 1080)},
		{View{Size: vga}, image.Pt(160, 200), vga, image.Rect(0, 50, 160, 150)},
		{View{Size: vga}, image.Point{}, vga, image.Rect(0, 0, 1, 1)},
		{View{Scaling: Fit}, hd, image.Pt(960, 540), image.Rect(0, 0, 1920, 1080)},
		{View{Scaling: Fit}, image.Pt(1600, 900), image.Pt(960, 540), image.Rect(0, 0, 1600, 900)},
		{View{Scaling: Fit}, image.Pt(800, 600), image.Pt(800, 600), image.Rect(0, 0, 800, 600)},
	} {
		l := newLayout(c.window, c.window, c.view, 0, image.Point{})
		assert.Equal(t, c.buffer, l.buffer, "%+v", c)
		assert.Equal(t, c.target, l.target, "%+v", c)
		assert.Zero(t, l.toBuffer(c.target.Min), "%+v", c)
		assert.Equal(t, c.buffer.Sub(image.Pt(1, 1)), l.toBuffer(c.target.Max), "%+v", c)
	}
	assert.Equal(t, image.Pt(960, 720), View{Size: vga, Aspect: tube, Scaling: Stretch}.openingSize())
	assert.Equal(t, hd, View{Size: hd}.openingSize())
}

func TestAFixedViewOpensWithinASmallDesktop(t *testing.T) {
	tube := View{Size: image.Pt(320, 200), Aspect: image.Pt(4, 3), Scaling: Fit}
	assert.Equal(t, image.Pt(960, 720), tube.onDesktop(tube.openingSize(), image.Pt(1920, 1080)))
	assert.Equal(t, image.Pt(640, 480), tube.onDesktop(tube.openingSize(), image.Pt(1280, 690)))
}
