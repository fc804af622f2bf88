package saves

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// The size of a thumbnail, in pixels.
const (
	ThumbnailWidth  = 240
	ThumbnailHeight = 150
)

// Photograph returns a thumbnail of the middle of a screen, as a PNG.
func Photograph(screen *gfx.Surface, colors *palette.Palette) []byte {
	const shrink = 3 // so the part that is shown fits on the smallest screen
	thumbnail := image.NewRGBA(image.Rect(0, 0, ThumbnailWidth, ThumbnailHeight))
	corner := screen.Size().Sub(thumbnail.Rect.Size().Mul(shrink)).Div(2)
	for y := range ThumbnailHeight {
		for x := range ThumbnailWidth {
			var r, g, b int
			for i := range shrink * shrink {
				dot := colors[screen.At(corner.X+x*shrink+i%shrink, corner.Y+y*shrink+i/shrink)]
				r, g, b = r+int(dot.R), g+int(dot.G), b+int(dot.B)
			}
			mean := func(sum int) uint8 { return uint8(sum / (shrink * shrink)) }
			thumbnail.SetRGBA(x, y, color.RGBA{R: mean(r), G: mean(g), B: mean(b), A: 0xff})
		}
	}
	var encoded bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, thumbnail) // writing to memory cannot fail
	return encoded.Bytes()
}

// Picture returns an entry's thumbnail in a palette, or nil if it has none that can be shown.
func (e *Entry) Picture(colors *palette.Palette) *gfx.Surface {
	if size, err := png.DecodeConfig(bytes.NewReader(e.Thumbnail)); err != nil || size.Width > ThumbnailWidth || size.Height > ThumbnailHeight {
		return nil
	}
	thumbnail, err := png.Decode(bytes.NewReader(e.Thumbnail))
	if err != nil {
		return nil
	}
	picture := gfx.NewSurface(thumbnail.Bounds().Dx(), thumbnail.Bounds().Dy())
	for y := range picture.Height() {
		for x := range picture.Width() {
			r, g, b, _ := thumbnail.At(x, y).RGBA()
			picture.Set(x, y, colors.NearestOpaque(palette.RGB{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8)}))
		}
	}
	return picture
}
