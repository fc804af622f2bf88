package picture

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"

	"github.com/panzer8/panzer8/palette"
)

// IsPixelArt reports whether mixing an animation's colours would spoil it: it is indexed, or has as few colours as if it were.
func (a *Animation) IsPixelArt() bool {
	const mostGrays = 64 // a photo in black and white has no more than 256 colours either
	if a.Indexed() {
		return true
	}
	seen, isGray := map[palette.RGB]bool{}, true
	for _, frame := range a.Frames {
		for c := range opaqueColors(frame) {
			seen[c], isGray = true, isGray && c.R == c.G && c.G == c.B
			if len(seen) > palette.Size {
				return false
			}
		}
	}
	return !isGray || len(seen) <= mostGrays
}

// ResizeSharply scales each frame by repeating or leaving out pixels, so that indices and colours stay what they are.
func (a *Animation) ResizeSharply(size image.Point) error {
	return a.resize(size, func(frame image.Image) image.Image {
		if indexed, ok := frame.(*image.Paletted); ok {
			scaled := image.NewPaletted(image.Rectangle{Max: size}, indexed.Palette)
			sample(scaled.Pix, size, indexed.Pix, indexed.Rect.Size(), indexed.Stride, 1)
			return scaled
		}
		colors, scaled := straight(frame), image.NewNRGBA(image.Rectangle{Max: size})
		sample(scaled.Pix, size, colors.Pix, colors.Rect.Size(), colors.Stride, 4)
		return scaled
	})
}

// sample gives each pixel of dst the bytes that lie under its centre in src.
func sample(dst []byte, to image.Point, src []byte, from image.Point, stride, pixelSize int) {
	for y := range to.Y {
		row := src[(2*y+1)*from.Y/(2*to.Y)*stride:]
		for x := range to.X {
			copy(dst[(y*to.X+x)*pixelSize:][:pixelSize], row[(2*x+1)*from.X/(2*to.X)*pixelSize:])
		}
	}
}

// ResizeSmoothly scales each frame by mixing its pixels. Transparent ones, and those of the key if there is one, give
// none of their colour to their neighbours, so an outline gets no fringe.
func (a *Animation) ResizeSmoothly(size image.Point, key *palette.RGB) error {
	const mostBetweenPasses = 1 << 24 // the scaler keeps 32 bytes for each
	if size.X*a.Size().Y > mostBetweenPasses {
		return fmt.Errorf("too large to scale smoothly: the new width times the old height may be %d; --filter sharp has no such limit",
			mostBetweenPasses)
	}
	return a.resize(size, func(frame image.Image) image.Image {
		colors, hole := straight(frame), color.NRGBA{}
		if key != nil {
			hole = color.NRGBA{R: key.R, G: key.G, B: key.B, A: 0xFF}
			colors = withHoles(colors, hole)
		}
		mixed := image.NewRGBA64(image.Rectangle{Max: size})
		draw.BiLinear.Scale(mixed, mixed.Rect, colors, colors.Rect, draw.Src, nil) // a sharper kernel would light up the outline
		return withHardOutline(mixed, hole)
	})
}

// withHardOutline makes each pixel opaque or a hole.
func withHardOutline(mixed *image.RGBA64, hole color.NRGBA) *image.NRGBA {
	hard := image.NewNRGBA(mixed.Rect)
	for y := range mixed.Rect.Dy() {
		for x := range mixed.Rect.Dx() {
			pixel := hole
			if c := mixed.RGBA64At(x, y); c.A >= 0x8000 {
				plain := func(channel uint16) uint8 { return uint8((int(channel)*0xFF + int(c.A)/2) / int(c.A)) }
				pixel = color.NRGBA{R: plain(c.R), G: plain(c.G), B: plain(c.B), A: 0xFF}
			}
			hard.SetNRGBA(x, y, pixel)
		}
	}
	return hard
}

// withHoles returns a copy of a frame that is transparent where it has the key's colour.
func withHoles(frame *image.NRGBA, key color.NRGBA) *image.NRGBA {
	keyed := image.NewNRGBA(frame.Rect)
	for y := range frame.Rect.Dy() {
		for x := range frame.Rect.Dx() {
			if c := frame.NRGBAAt(x, y); c != key {
				keyed.SetNRGBA(x, y, c)
			}
		}
	}
	return keyed
}

func (a *Animation) resize(size image.Point, scaled func(image.Image) image.Image) error {
	if err := CheckSize(size, len(a.Frames)); err != nil {
		return err
	}
	along := func(offset, from, to int) int { return int(math.Round(float64(offset) * float64(to) / float64(from))) }
	a.Offset = image.Pt(along(a.Offset.X, a.Size().X, size.X), along(a.Offset.Y, a.Size().Y, size.Y))
	for i, frame := range a.Frames {
		if a.Frames[i] = scaled(frame); hasTransparency(frame) && !hasTransparency(a.Frames[i]) {
			a.Frames[i] = partOfTransparent{a.Frames[i]}
		}
	}
	return nil
}
