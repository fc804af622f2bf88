package gfx_test

import (
	"bytes"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/internal/raster"
	"github.com/panzer8/panzer8/palette"
)

func TestExpandMatchesItsTwin(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		var colors palette.Palette
		for i := range colors {
			colors[i] = palette.RGB{R: c.index(), G: c.index(), B: c.index()}
		}
		order, scale := gfx.ByteOrder(c.random.IntN(2)), []int{1, 1, 1, 2, 3, 4}[c.random.IntN(6)]
		size := c.dst.Size().Mul(scale)
		pitch := 4*size.X + c.random.IntN(9)
		got := bytes.Repeat([]byte{0x55}, pitch*size.Y)
		want := bytes.Clone(got)
		eachPoint(image.Rectangle{Max: size}, func(p image.Point) {
			color := colors[c.dst.At(p.X/scale, p.Y/scale)]
			if order == gfx.BGRA {
				color.R, color.B = color.B, color.R
			}
			copy(want[p.Y*pitch+4*p.X:], []byte{color.R, color.G, color.B, 0xff})
		})
		expander := gfx.NewExpander(&colors, order)
		expander.Helper = c.helper()
		expander.Expand(got, pitch, c.dst, scale)
		require.True(c, bytes.Equal(want, got), "size %v, scale %d", size, scale)
	})
}

// The length of a row picks the loop, and how much is left for the next one.
func TestExpandAtEveryWidth(t *testing.T) {
	var colors palette.Palette
	src, want := gfx.NewSurface(600, 1), []byte{}
	for x := range src.Width() {
		index := palette.Index(x * 37)
		colors[index] = palette.RGB{R: index, G: ^index, B: index * 3}
		src.Set(x, 0, index)
		want = append(want, index, ^index, index*3, 0xff)
	}
	expander := gfx.NewExpander(&colors, gfx.RGBA)
	for path := range raster.Best() + 1 {
		src.UsePath(path)
		for width := range src.Width() {
			got := make([]byte, len(want))
			expander.Expand(got, len(got), src.Sub(image.Rect(0, 0, width, 1)), 1)
			require.Equal(t, append(want[:4*width:4*width], make([]byte, len(want)-4*width)...), got, "%s, width %d", path.Name(), width)
		}
	}
}

func TestUpdateLeavesWhatExpandWould(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		var colors palette.Palette
		for i := range colors {
			colors[i].G = palette.Index(i)
		}
		scale := 1 + c.random.IntN(3)
		pitch := 4*scale*c.dst.Width() + c.random.IntN(9)
		got, want := make([]byte, pitch*scale*c.dst.Height()), make([]byte, pitch*scale*c.dst.Height())
		sparing, plain := gfx.NewExpander(&colors, gfx.BGRA), gfx.NewExpander(&colors, gfx.BGRA)
		sparing.Helper = c.helper()
		for range 3 {
			for range c.random.IntN(30) {
				at, color := image.Pt(c.random.IntN(c.dst.Width()+1), c.random.IntN(c.dst.Height()+1)), c.index()
				c.dst.Set(at.X, at.Y, color)
				c.twin.set(at, color)
			}
			sparing.Update(got, pitch, c.dst, scale)
			plain.Expand(want, pitch, c.dst, scale)
			require.True(c, bytes.Equal(want, got), "size %v, scale %d", c.dst.Size(), scale)
		}
	})
}

func TestUpdateWritesOnlyNearChanges(t *testing.T) {
	const width = 2100
	expander, src, dst := gfx.NewExpander(new(palette.Palette), gfx.RGBA), gfx.NewSurface(width, 1), make([]byte, 4*width)
	written := func() int {
		clear(dst)
		expander.Update(dst, len(dst), src, 1)
		return bytes.Count(dst, []byte{0xff})
	}
	assert.Equal(t, width, written())
	assert.Zero(t, written())
	for _, x := range []int{0, 1023, 1024, 2079, width - 1} {
		src.Set(x, 0, 1)
		assert.LessOrEqual(t, written(), 32)
		assert.EqualValues(t, 0xff, dst[4*x+3], "x=%d", x)
	}
	assert.Zero(t, testing.AllocsPerRun(5, func() { written() }))
	expander.Expand(dst, len(dst), src, 1)
	assert.Equal(t, width, written())
}

func TestExpandRefusesASmallBuffer(t *testing.T) {
	expander, src := gfx.NewExpander(new(palette.Palette), gfx.RGBA), gfx.NewSurface(2, 2)
	assert.NotPanics(t, func() { expander.Expand(make([]byte, 18), 10, src, 1) })
	assert.Panics(t, func() { expander.Expand(make([]byte, 17), 10, src, 1) })
	assert.Panics(t, func() { expander.Expand(make([]byte, 99), 7, src, 1) })
	assert.Panics(t, func() { expander.Expand(make([]byte, 99), 8, src, 0) })
}

func TestAFadeShowsEveryStepAndDoesNotAllocate(t *testing.T) {
	var colors palette.Palette
	screen, dst, expander := gfx.NewScreen(40, 2), make([]byte, 4*40*2), gfx.NewExpander(&colors, gfx.BGRA)
	assert.Zero(t, testing.AllocsPerRun(3, func() {
		colors[0].R++
		expander.SetPalette(&colors)
		expander.Update(dst, 4*40, screen, 1)
	}))
	assert.Equal(t, bytes.Repeat([]byte{0, 0, colors[0].R, 255}, 40*2), dst)
}
