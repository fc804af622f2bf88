package gfx_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// canvas is what a surface and a draw list have in common.
type canvas interface {
	Blit(src *gfx.Surface, at image.Point)
	BlitKeyed(src *gfx.Surface, at image.Point)
	BlitStencil(src *gfx.Surface, at image.Point, color palette.Index)
	FillRect(area image.Rectangle, color palette.Index)
	LookupRect(area image.Rectangle, lookup *palette.Lookup)
	OutlineRect(area image.Rectangle, color palette.Index)
	BoxCorners(area image.Rectangle, arm int, color palette.Index)
	Line(from, to image.Point, color palette.Index)
	FillTiles(tiles gfx.TileMap, origin image.Point)
}

// Under -race this also shows that bands keep to their own rows.
func TestDrawListInBandsEqualsDrawingOneByOne(t *testing.T) {
	table := scrambledTable(3)
	onEveryPath(t, func(c *trial) {
		list, want := &gfx.DrawList{Helper: c.helper()}, c.dst.Clone()
		sprites, tiles := []testSprite{c.sprite(false), c.sprite(true)}, c.tileMap()
		for i := range 30 {
			sprite, area, color := sprites[i%2], c.rectangle(), c.index()
			for _, to := range []canvas{list, want} {
				[]func(){
					func() { to.Blit(sprite.pixels, area.Min) },
					func() { to.BlitKeyed(sprite.mask, area.Min) },
					func() { to.BlitStencil(sprite.mask, area.Min, color) },
					func() { to.FillRect(area, color) },
					func() { to.LookupRect(area, &table[color]) },
					func() { to.OutlineRect(area, color) },
					func() { to.BoxCorners(area, 7, color) },
					func() { to.Line(area.Max, area.Min, color) },
				}[i%8]()
				if i == 0 {
					to.FillTiles(tiles, area.Min)
				}
			}
			solidAt, blendAt := c.place(sprite.spans.Size()), c.place(sprite.spans.Size())
			list.Solid(sprite.spans, solidAt)
			want.BlitSpans(sprite.spans, solidAt)
			list.Blend(sprite.spans, blendAt, table)
			want.BlendSpans(sprite.spans, blendAt, table)
		}
		list.Draw(c.dst)
		eachPoint(want.Bounds(), func(p image.Point) { c.twin.set(p, want.At(p.X, p.Y)) })
	})
}

func TestSteadyFrameDoesNotAllocate(t *testing.T) {
	c, table := newTrial(t, 0, 0), scrambledTable(1)
	screen, sprite, shadow := gfx.NewScreen(640, 480), c.sprite(false), c.sprite(true)
	stack, _ := gfx.Compose(gfx.Layer{Sprite: shadow.spans, Table: table}, gfx.Layer{Sprite: sprite.spans})
	expander, pixels, tiles := gfx.NewExpander(new(palette.Palette), gfx.BGRA), make([]byte, 640*480*4), c.tileMap()
	var list gfx.DrawList
	for _, helper := range []*gfx.Helper{nil, new(gfx.Helper)} {
		list.Helper, expander.Helper = helper, helper
		assert.Zero(t, testing.AllocsPerRun(50, func() {
			list.Reset()
			list.FillTiles(tiles, image.Pt(5, 7))
			for x := -200; x < 700; x += 100 {
				at := image.Pt(x, x)
				list.Solid(sprite.spans, at)
				list.Blend(sprite.spans, at, table)
				list.Blend(shadow.spans, at, table)
				list.Composite(stack, at)
				list.BlitKeyed(sprite.pixels.Frame(0), at)
			}
			list.Draw(screen)
			panel := screen.Sub(image.Rect(10, 10, 200, 100))
			panel.RoundedLookup(panel.Bounds(), 10, &table[0])
			panel.RoundedOutline(panel.Bounds(), 10, 1)
			panel.BlitScaled(sprite.pixels, panel.Bounds())
			expander.Expand(pixels, 640*4, screen, 1)
		}), "with a helper: %v", helper != nil)
	}
}
