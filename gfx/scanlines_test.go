package gfx_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

func TestExpandLinesShowsThePixelUnderEachMiddleInItsLinesPalette(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 1))
	for range 200 {
		src := gfx.NewScreen(1+random.IntN(20), 1+random.IntN(20))
		lines := make(palette.Lines, src.Height())
		for y := range lines {
			lines[y] = new(palette.Palette)
			for x := range src.Width() {
				src.Set(x, y, palette.Index(x))
				lines[y][x] = palette.RGB{R: uint8(x), G: uint8(y), B: 7}
			}
		}
		size := image.Pt(1+random.IntN(60), 1+random.IntN(60))
		got, want := image.NewRGBA(image.Rect(0, 0, 61, 61)), image.NewRGBA(image.Rect(0, 0, 61, 61))
		for y := range size.Y {
			for x := range size.X {
				from := image.Pt((2*x+1)*src.Width()/(2*size.X), (2*y+1)*src.Height()/(2*size.Y))
				want.SetRGBA(x, y, color.RGBA{R: 7, G: uint8(from.Y), B: uint8(from.X), A: 255})
			}
		}
		gfx.ExpandLines(got.Pix, got.Stride, size, src, lines, gfx.BGRA)
		require.Equal(t, want.Pix, got.Pix, "%v to %v", src.Size(), size)
	}
}

func TestExpandLinesAllocatesNothingAndRefusesTooLittleRoom(t *testing.T) {
	src, dst, lines := gfx.NewScreen(8, 8), make([]byte, 16*16*4), palette.Lines{0: {}, 4: {}}
	assert.Zero(t, testing.AllocsPerRun(5, func() { gfx.ExpandLines(dst, 64, image.Pt(16, 16), src, lines, gfx.RGBA) }))
	assert.Panics(t, func() { gfx.ExpandLines(dst, 64, image.Pt(16, 17), src, lines, gfx.RGBA) })
}

// BenchmarkExpandLines fills a display of 1080 rows from 320 x 200, with a palette for each line.
func BenchmarkExpandLines(b *testing.B) {
	src, size, lines := gfx.NewScreen(320, 200), image.Pt(1440, 1080), make(palette.Lines, 200)
	for y := range lines {
		lines[y] = new(palette.Palette)
	}
	dst := make([]byte, 4*size.X*size.Y)
	for b.Loop() {
		gfx.ExpandLines(dst, 4*size.X, size, src, lines, gfx.BGRA)
	}
}
