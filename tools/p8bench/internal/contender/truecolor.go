package contender

import (
	"image"
	"image/color"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// Look is a sprite and the table that it is drawn through.
type Look struct {
	Sprite *gfx.Spans
	Table  *palette.Table
}

// TrueColor returns a sprite as a 32-bit game would store it: cropped to its opaque pixels, with alpha where we have a table.
func TrueColor(s *scene.Scene, look Look) *image.NRGBA {
	picture := image.NewNRGBA(look.Sprite.OpaqueBounds())
	for run := range look.Sprite.Runs() {
		for i, index := range run.Pixels {
			rgb := s.Palette[index]
			pixel := color.NRGBA{R: rgb.R, G: rgb.G, B: rgb.B, A: 0xff}
			switch look.Table {
			case s.Tables.DarkenALot:
				pixel = color.NRGBA{A: index / 2}
			case s.Tables.Brighten:
				pixel = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: index}
			case s.Tables.Mix4060:
				pixel.A = 0xff * 60 / 100
			}
			picture.SetNRGBA(run.X+i, run.Y, pixel)
		}
	}
	return picture
}

// TileImage returns a tile as an image in the scene's colours.
func TileImage(s *scene.Scene, tile *gfx.Tile) *image.Paletted {
	return &image.Paletted{Pix: tile[:], Stride: gfx.TileSize, Rect: image.Rect(0, 0, gfx.TileSize, gfx.TileSize), Palette: s.Palette.Colors()}
}
