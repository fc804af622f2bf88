package contender

import (
	"image"
	"image/draw"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// imageDraw is the standard library on its fast paths: RGBA sprites over an RGBA screen, which needs no expanding.
type imageDraw struct {
	scene  *scene.Scene
	screen *image.RGBA
	sprite func(Look) *image.RGBA
	tile   func(*gfx.Tile) *image.RGBA
}

type imageBlit struct {
	picture *image.RGBA
	at      image.Point
}

func newImageDraw(s *scene.Scene) *imageDraw {
	return &imageDraw{
		scene:  s,
		screen: image.NewRGBA(image.Rectangle{Max: s.Size}),
		sprite: Memo(func(look Look) *image.RGBA { return toRGBA(TrueColor(s, look)) }),
		tile:   Memo(func(tile *gfx.Tile) *image.RGBA { return toRGBA(TileImage(s, tile)) }),
	}
}

func toRGBA(picture image.Image) *image.RGBA {
	rgba := image.NewRGBA(picture.Bounds())
	draw.Draw(rgba, rgba.Rect, picture, rgba.Rect.Min, draw.Src)
	return rgba
}

func (c *imageDraw) Prepare(part scene.Part) func(frame int) {
	if part == scene.Expand {
		return nil
	}
	var tiles []imageBlit
	if part.Has(scene.Terrain) {
		for _, tile := range c.scene.Tiles() {
			tiles = append(tiles, imageBlit{c.tile(tile.Pixels), tile.At})
		}
	}
	blits := ConvertBlits(c.scene, part, func(b scene.Blit) imageBlit { return imageBlit{c.sprite(Look{b.Sprite, b.Table}), b.At} })
	return func(frame int) {
		c.drawAll(tiles, draw.Src)
		c.drawAll(blits[frame], draw.Over)
	}
}

func (c *imageDraw) drawAll(blits []imageBlit, op draw.Op) {
	for _, blit := range blits {
		draw.Draw(c.screen, blit.picture.Rect.Add(blit.at), blit.picture, blit.picture.Rect.Min, op)
	}
}

func (*imageDraw) Close() {}
