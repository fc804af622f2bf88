package gfx_test

import (
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

func TestSpriteBlitsMatchTheirTwins(t *testing.T) {
	table := scrambledTable(1)
	for name, mode := range map[string]struct {
		flat  bool
		table *palette.Table
	}{"solid": {}, "blended": {table: table}, "shadow": {flat: true, table: table}} {
		t.Run(name, func(t *testing.T) {
			onEveryPath(t, func(c *trial) {
				sprite := c.sprite(mode.flat)
				for range 12 {
					at := c.place(sprite.spans.Size())
					if c.twin.sprite(sprite, at, mode.table); mode.table == nil {
						c.dst.BlitSpans(sprite.spans, at)
					} else {
						c.dst.BlendSpans(sprite.spans, at, mode.table)
					}
				}
			})
		})
	}
}

func TestSpriteMovesBetweenPitches(t *testing.T) {
	table := scrambledTable(1)
	onEveryPath(t, func(c *trial) {
		sprite, other := c.sprite(false), gfx.NewScreen(700, 300)
		other.UsePath(0)
		for range 3 {
			other.BlitSpans(sprite.spans, image.Point{})
			other.BlendSpans(sprite.spans, image.Point{}, table)
			solidAt, blendAt := c.place(sprite.spans.Size()), c.place(sprite.spans.Size())
			c.dst.BlitSpans(sprite.spans, solidAt)
			c.twin.sprite(sprite, solidAt, nil)
			c.dst.BlendSpans(sprite.spans, blendAt, table)
			c.twin.sprite(sprite, blendAt, table)
		}
	})
}

func TestCompositeDrawsWhatItsLayersWould(t *testing.T) {
	shadow := scrambledTable(2)
	onEveryPath(t, func(c *trial) {
		var sprites []testSprite
		var layers []gfx.Layer
		for range 1 + c.random.IntN(6) {
			layer := gfx.Layer{At: image.Pt(c.random.IntN(20)-10, c.random.IntN(20)-10)}
			if c.random.IntN(2) == 0 {
				layer.Table = shadow
			}
			sprite := c.sprite(layer.Table != nil)
			layer.Sprite = sprite.spans
			sprites, layers = append(sprites, sprite), append(layers, layer)
		}
		stack, ok := gfx.Compose(layers...)
		require.True(c, ok)
		var list gfx.DrawList
		for range 5 {
			at := c.place(layers[0].Sprite.Size())
			list.Composite(stack, at)
			for i, layer := range layers {
				c.twin.sprite(sprites[i], at.Add(layer.At), layer.Table)
			}
		}
		list.Helper = c.helper()
		list.Draw(c.dst)
	})
}

func TestComposeRefusesWhatItCannotBake(t *testing.T) {
	sprite := func(pixels ...palette.Index) *gfx.Spans {
		spans, err := gfx.NewSpans(image.Pt(2, 1), []gfx.Run{{Pixels: pixels}})
		require.NoError(t, err)
		return spans
	}
	table, other := scrambledTable(1), scrambledTable(2)
	for name, layers := range map[string][]gfx.Layer{
		"shadow of two indices": {{Sprite: sprite(1, 2), Table: table}},
		"two strengths":         {{Sprite: sprite(1), Table: table}, {Sprite: sprite(2), Table: table}},
		"two tables":            {{Sprite: sprite(1), Table: table}, {Sprite: sprite(1), Table: other}},
		"too wide":              {{Sprite: sprite(1)}, {Sprite: sprite(1), At: image.Pt(gfx.MaxCompositeReach, 0)}},
		"too many":              slices.Repeat([]gfx.Layer{{Sprite: sprite(1)}}, gfx.MaxLayers+1),
	} {
		_, ok := gfx.Compose(layers...)
		assert.False(t, ok, name)
	}
}

func TestSpansDescribeTheirPixels(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		sprite := c.sprite(false)
		var want []gfx.Run
		var bounds image.Rectangle
		eachPoint(sprite.mask.Bounds().Inset(-1), func(p image.Point) {
			opaque := sprite.mask.At(p.X, p.Y) != 0
			if opaque != sprite.spans.Covers(p) {
				c.Fatalf("Covers(%v) is not %v", p, opaque)
			}
			if !opaque {
				return
			}
			if sprite.mask.At(p.X-1, p.Y) == 0 {
				want = append(want, gfx.Run{X: p.X, Y: p.Y})
			}
			want[len(want)-1].Pixels = append(want[len(want)-1].Pixels, sprite.pixels.At(p.X, p.Y))
			bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		})
		require.Equal(c, want, slices.Collect(sprite.spans.Runs()))
		require.Equal(c, bounds, sprite.spans.OpaqueBounds())
	})
}

func TestNewSpansRefusesStrayRuns(t *testing.T) {
	two := []palette.Index{1, 2}
	for message, runs := range map[string][]gfx.Run{
		"at (3, 0) is outside 4x2":  {{X: 3, Pixels: two}},
		"at (-1, 0) is outside":     {{X: -1, Pixels: two}},
		"at (0, 2) is outside":      {{Y: 2, Pixels: two}},
		"at (1, 0) starts before":   {{Pixels: two}, {X: 1, Pixels: two}},
		"at (2, 0) starts before t": {{Y: 1, Pixels: two}, {X: 2, Pixels: two}},
	} {
		_, err := gfx.NewSpans(image.Pt(4, 2), runs)
		assert.ErrorContains(t, err, message)
	}
}
