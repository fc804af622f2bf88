package ui

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// Title paints a few words so many times as large as usual, with a lit upper edge, an outline and a shadow. Draw it keyed.
func (t *Theme) Title(text string, scale int, face, light palette.Index) *gfx.Surface {
	size := t.Font.Measure(text)
	small := gfx.NewSurface(size.X, size.Y)
	t.Font.Draw(small, image.Point{}, text, face)
	letters, edge := small.Scaled(size.X*scale, size.Y*scale), (scale+3)/4

	title := gfx.NewSurface(letters.Width()+4*edge, letters.Height()+4*edge)
	for y := range 3*edge + 1 {
		for x := range 3*edge + 1 {
			title.BlitStencil(letters, image.Pt(x, y), t.Colors.Black)
		}
	}
	title.BlitStencil(letters, image.Pt(edge, edge), light)
	for y := edge; y < letters.Height(); y++ {
		for x, index := range letters.Row(y) {
			if index != palette.Transparent && letters.At(x, y-edge) != palette.Transparent {
				title.Set(x+edge, y+edge, face)
			}
		}
	}
	return title
}

// Swatch returns a patch of colour with a dark edge.
func (t *Theme) Swatch(width, height int, color palette.Index) *gfx.Surface {
	swatch := gfx.NewSurface(width, height)
	Plate(swatch, swatch.Bounds(), 2, color, t.Colors.Gray32)
	return swatch
}
