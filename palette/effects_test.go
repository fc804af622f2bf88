package palette_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/palette"
)

// Each frame starts from the same palette, lets its water flow and darkens it.
func ExamplePalette_Cycle() {
	var base palette.Palette
	base.Ramp(1, 3, palette.RGB{B: 100}, palette.RGB{B: 200})
	for frame := range 3 {
		shown := base
		shown.Cycle(1, 3, frame)
		shown.Fade(palette.RGB{}, float64(frame)/4)
		fmt.Println(shown[1:4])
	}
	// Output:
	// [{0 0 100} {0 0 150} {0 0 200}]
	// [{0 0 150} {0 0 75} {0 0 113}]
	// [{0 0 75} {0 0 100} {0 0 50}]
}

func ExampleLines() {
	air, water := &palette.Palette{{R: 200}}, &palette.Palette{{B: 200}}
	for y, colors := range (palette.Lines{1: air, 3: water}).Rows(5) {
		fmt.Println(y, colors[0])
	}
	// Output:
	// 0 {0 0 0}
	// 1 {200 0 0}
	// 2 {200 0 0}
	// 3 {0 0 200}
	// 4 {0 0 200}
}

func TestAFadeStopsAtItsEnds(t *testing.T) {
	from, to := palette.RGB{R: 255, G: 10}, palette.RGB{G: 20, B: 255}
	for amount, want := range map[float64]palette.RGB{-1: from, 0: from, math.NaN(): from, 0.5: {128, 15, 128}, 1: to, math.Inf(1): to} {
		faded, crossed := palette.Palette{255: from}, palette.Palette{255: from}
		faded.Fade(to, amount)
		crossed.CrossFade(&palette.Palette{255: to}, amount)
		assert.Equal(t, []palette.RGB{want, want, want}, []palette.RGB{from.Mix(to, amount), faded[255], crossed[255]}, amount)
	}
}

func TestCyclesAndRampsReachTheLastIndexAndNoOther(t *testing.T) {
	var base palette.Palette
	base.Ramp(0, 255, palette.RGB{}, palette.RGB{R: 255})
	base.Ramp(9, 3, palette.RGB{G: 1}, palette.RGB{G: 1})
	for steps, want := range map[int][]uint8{0: {252, 253, 254, 255}, 1: {252, 255, 253, 254}, -7: {252, 254, 255, 253}} {
		p := base
		p.Cycle(253, 255, steps)
		p.Cycle(9, 3, steps)
		assert.Equal(t, want, []uint8{p[252].R, p[253].R, p[254].R, p[255].R})
		assert.Equal(t, base[:253], p[:253])
	}
	assert.Equal(t, palette.RGB{R: 5}, base[5])
}
