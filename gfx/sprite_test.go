package gfx_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// flipped mirrors a picture pixel by pixel.
func flipped(s *gfx.Surface, flip gfx.Flip) *gfx.Surface {
	result := gfx.NewSurface(s.Width(), s.Height())
	if flip&gfx.FlipDiagonal != 0 {
		result = gfx.NewSurface(s.Height(), s.Width())
	}
	eachPoint(result.Bounds(), func(p image.Point) {
		x, y := p.X, p.Y
		if flip&gfx.FlipX != 0 {
			x = result.Width() - 1 - x
		}
		if flip&gfx.FlipY != 0 {
			y = result.Height() - 1 - y
		}
		if flip&gfx.FlipDiagonal != 0 {
			x, y = y, x
		}
		result.Set(p.X, p.Y, s.At(x, y))
	})
	return result
}

func TestFlippedAndRemappedSpritesMatchTheirTwins(t *testing.T) {
	lookups := scrambledTable(1)
	onEveryPath(t, func(c *trial) {
		want := c.sprite(false)
		if c.random.IntN(2) == 0 { // the usual sizes have loops of their own
			size := image.Pt(8+8*c.random.IntN(4), 1+c.random.IntN(40))
			want.pixels, want.mask = want.pixels.Scaled(size.X, size.Y), want.mask.Scaled(size.X, size.Y)
			if c.fillWithNoise(want.pixels); c.random.IntN(3) == 0 {
				want.mask.Fill(1)
			}
			want.spans = want.pixels.MaskedSpans(want.mask)
		}
		sprite := gfx.NewSprite(want.spans)
		for range 12 {
			flip, lookup := gfx.Flip(c.random.IntN(8)), &lookups[c.index()]
			sprite, want = sprite.Flipped(flip), testSprite{pixels: flipped(want.pixels, flip), mask: flipped(want.mask, flip)}
			plainAt, remappedAt, blendedAt := c.place(sprite.Size()), c.place(sprite.Size()), c.place(sprite.Size())
			remap := gfx.NewRemap(lookup)
			sprite = sprite.Remapped(remap)
			c.dst.BlitSprite(sprite.Remapped(nil), plainAt)
			c.dst.BlitSprite(sprite, remappedAt)
			c.dst.BlendSpans(sprite.Remapped(nil).Spans(), blendedAt, remap.Table())

			recoloured := testSprite{pixels: want.pixels.Clone(), mask: want.mask}
			eachPoint(want.pixels.Bounds(), func(p image.Point) { recoloured.pixels.Set(p.X, p.Y, lookup[want.pixels.At(p.X, p.Y)]) })
			c.twin.sprite(want, plainAt, nil)
			c.twin.sprite(recoloured, remappedAt, nil)
			c.twin.sprite(recoloured, blendedAt, nil)
		}
	})
}

func TestASpriteKeepsItsVariantsUpToALimit(t *testing.T) {
	sprite, first := picture("12").Sprite(), gfx.RemapOnly(nil)
	assert.Same(t, sprite, sprite.Flipped(gfx.FlipX).Flipped(gfx.FlipX))
	kept := sprite.Flipped(gfx.FlipY).Remapped(first)
	for range gfx.MaxRemaps - 1 {
		sprite.Remapped(gfx.RemapOnly(nil))
	}
	assert.Same(t, kept, sprite.Remapped(first).Flipped(gfx.FlipY))
	sprite.Remapped(gfx.RemapOnly(nil))
	assert.NotSame(t, kept, sprite.Remapped(first).Flipped(gfx.FlipY))
}

func TestGoroutinesShareASprite(t *testing.T) {
	sprite, remap := picture("12").Sprite(), gfx.RemapOnly(map[palette.Index]palette.Index{1: 7})
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			screen := gfx.NewSurface(2, 1)
			screen.BlitAffine(sprite.Remapped(remap).Flipped(gfx.FlipX), gfx.Affine{})
			assert.Equal(t, []string{"27"}, rowsOf(screen))
		})
	}
	group.Wait()
}

func TestSpritesWithoutPixelsDrawNothing(t *testing.T) {
	for _, empty := range []*gfx.Sprite{nil, {}, gfx.NewSprite(nil), new(gfx.Surface).Sprite()} {
		screen := picture("1")
		empty = empty.Flipped(gfx.FlipX).Remapped(gfx.RemapOnly(nil))
		screen.BlitSprite(empty, image.Point{})
		screen.BlitRotated(empty, image.Point{}, 10, 2)
		assert.Equal(t, []string{"1"}, rowsOf(screen))
		assert.False(t, gfx.Collide(empty, image.Point{}, screen.Sprite(), image.Point{}))
	}
}

func TestCollideMatchesItsTwin(t *testing.T) {
	outcomes := map[bool]int{}
	onEveryPath(t, func(c *trial) {
		a, b := c.sprite(false), c.sprite(false)
		first, second := gfx.NewSprite(a.spans), gfx.NewSprite(b.spans)
		for range 20 {
			room := first.Size().Add(second.Size())
			at, shift := c.place(room), image.Pt(c.random.IntN(room.X+1), c.random.IntN(room.Y+1)).Sub(second.Size())
			want := false
			eachPoint(a.mask.Bounds(), func(p image.Point) { want = want || a.mask.At(p.X, p.Y)&b.mask.At(p.X-shift.X, p.Y-shift.Y) != 0 })
			require.Equal(c, want, gfx.Collide(first, at, second, at.Add(shift)))
			outcomes[want]++
		}
	})
	assert.Greater(t, min(outcomes[false], outcomes[true]), 100)
}

func TestAffineBlitMatchesItsTwin(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		sprite := c.sprite(false)
		for range 4 {
			at, pivot, degrees := c.place(image.Pt(1, 1)), sprite.spans.Size().Div(3), c.random.Float64()*720-360
			scaleX, scaleY := 0.2+3*c.random.Float64(), -0.2-3*c.random.Float64()
			c.dst.BlitAffine(gfx.NewSprite(sprite.spans), gfx.Affine{}.
				Translate(-float64(pivot.X), -float64(pivot.Y)).Scale(scaleX, scaleY).Rotate(degrees).Translate(float64(at.X), float64(at.Y)))

			const border = 1.0 / (1 << 16) // this near the next pixel counts as on it
			sin, cos := math.Sincos(degrees * math.Pi / 180)
			eachPoint(c.dst.Bounds(), func(p image.Point) {
				x, y := float64(p.X-at.X)+0.5, float64(p.Y-at.Y)+0.5
				from := image.Pt(int(math.Floor((x*cos+y*sin)/scaleX+border)), int(math.Floor((y*cos-x*sin)/scaleY+border))).Add(pivot)
				if sprite.mask.At(from.X, from.Y) != 0 {
					c.twin.set(p, sprite.pixels.At(from.X, from.Y))
				}
			})
		}
	})
}

func TestQuarterTurnsAndWholeScalesKeepEveryPixel(t *testing.T) {
	for _, source := range []*gfx.Surface{picture("123", "456"), picture("12", "34"), picture("123", "456", "789"), picture("1", "2")} {
		for quarter, flip := range []gfx.Flip{0, gfx.FlipDiagonal | gfx.FlipX, gfx.FlipX | gfx.FlipY, gfx.FlipDiagonal | gfx.FlipY} {
			for scale := 1; scale <= 7; scale++ {
				screen, want := gfx.NewSurface(30, 30), flipped(source, flip)
				screen.BlitRotated(source.Sprite(), image.Pt(15, 15), float64(90*quarter), float64(scale))
				drawn := screen.Spans().OpaqueBounds()
				require.Equal(t, rowsOf(want.Scaled(scale*want.Width(), scale*want.Height())), rowsOf(screen.Sub(drawn)))
				if quarter == 0 && scale == 1 {
					require.Equal(t, image.Pt(15, 15).Sub(source.Size().Div(2)), drawn.Min)
				}
			}
		}
	}
}

func TestAbsurdAffinesDrawNothing(t *testing.T) {
	screen, sprite := picture("11", "11"), picture("22", "22").Sprite()
	for _, absurd := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		screen.BlitRotated(sprite, image.Point{}, absurd, 1)
		screen.BlitRotated(sprite, image.Point{}, 10, absurd)
		screen.BlitAffine(sprite, gfx.Affine{}.Translate(absurd, 0))
	}
	screen.BlitRotated(sprite, image.Point{}, 10, 0)
	screen.BlitRotated(sprite, image.Point{}, 10, 1e-9)
	screen.BlitAffine(sprite, gfx.Affine{}.Translate(1e300, -1e300))
	assert.Equal(t, []string{"11", "11"}, rowsOf(screen))
}

func TestASteadyFrameDoesNotAllocate(t *testing.T) {
	screen, sprite, remap, degrees := gfx.NewScreen(64, 64), picture("12", "3.").Sprite(), gfx.RemapOnly(nil), 0.0
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		degrees += 7
		screen.DitherGradient(screen.Bounds(), 1, 1, 2)
		screen.BlitSprite(sprite.Flipped(gfx.FlipX).Remapped(remap), image.Pt(3, 3))
		screen.BlitRotated(sprite.Remapped(remap), image.Pt(9, 9), degrees, degrees/10)
		gfx.Collide(sprite, image.Point{}, sprite.Flipped(gfx.FlipY), image.Point{})
		screen.FillPolygon([]image.Point{{1, 1}, {40, 9}, {9, 40}}, 3)
		screen.FillCircle(image.Pt(30, 30), 20, 4)
		screen.OutlineCircle(image.Pt(30, 30), 10, 5)
		screen.FloodFill(image.Pt(30, 30), 6)
	}))
}

// BenchmarkSpriteVariants draws 500 balls of 16 kinds in eight colours, and reports each way's time as a ratio to the plain one.
// The ways take turns, and each counts with its median.
func BenchmarkSpriteVariants(b *testing.B) {
	for _, side := range []int{8, 16, 20, 32, 64} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) { benchmarkVariants(b, side) })
	}
}

func benchmarkVariants(b *testing.B, side int) {
	var balls [16]*gfx.Sprite
	for i := range balls {
		ball := gfx.NewSurface(side, side)
		ball.FillEllipse(ball.Bounds(), palette.Index(1+i))
		ball.Line(image.Pt(i%side, 0), ball.Size(), 0)
		balls[i] = ball.Sprite()
	}
	var remaps [8]*gfx.Remap
	for i := range remaps {
		remaps[i] = gfx.NewRemap(&scrambledTable(1)[i])
	}
	screen := gfx.NewScreen(320, 200)
	ways := []struct {
		name  string
		draw  func(ball *gfx.Sprite, at image.Point, remap *gfx.Remap)
		times []time.Duration
	}{
		{name: "plain", draw: func(s *gfx.Sprite, at image.Point, _ *gfx.Remap) { screen.BlitSprite(s, at) }},
		{name: "flipped", draw: func(s *gfx.Sprite, at image.Point, _ *gfx.Remap) { screen.BlitSprite(s.Flipped(gfx.FlipX), at) }},
		{name: "remapped", draw: func(s *gfx.Sprite, at image.Point, r *gfx.Remap) { screen.BlitSprite(s.Remapped(r), at) }},
		{name: "both", draw: func(s *gfx.Sprite, at image.Point, r *gfx.Remap) {
			screen.BlitSprite(s.Flipped(gfx.FlipX).Remapped(r), at)
		}},
	}
	const sprites = 500
	for b.Loop() {
		for w := range ways {
			var start time.Time
			for range 2 { // the first frame takes the caches back from the other ways
				start = time.Now()
				for i := range sprites {
					ways[w].draw(balls[i%len(balls)], image.Pt(i*37%320-side/2, i*53%200-side/2), remaps[i/len(balls)%len(remaps)])
				}
			}
			ways[w].times = append(ways[w].times, time.Since(start))
		}
	}
	median := func(times []time.Duration) float64 { return float64(slices.Sorted(slices.Values(times))[len(times)/2]) }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(ways[0].times)/sprites, "ns/plain")
	for _, way := range ways[1:] {
		ratio := median(way.times) / median(ways[0].times)
		b.ReportMetric(ratio, way.name+"/plain")
		assert.LessOrEqual(b, ratio, 1.5, way.name)
	}
}

func BenchmarkBlitRotated(b *testing.B) {
	ball, screen := gfx.NewSurface(32, 32), gfx.NewScreen(320, 200)
	ball.FillEllipse(ball.Bounds(), 1)
	sprite := ball.Sprite()
	for b.Loop() {
		screen.BlitRotated(sprite, image.Pt(100, 100), 30, 1)
	}
}
