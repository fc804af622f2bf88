// Package palette holds the 256 colours of an 8-bit screen and the lookup tables that give it light, shadow and transparency.
//
// A palette can fade and cycle, and [Lines] gives each scanline its own.
//
// The package reads and writes Adobe Color Table (.act) palettes and NetPanzer's colour table (.tbl) files.
package palette

import (
	"errors"
	"image/color"
)

// Size is the number of colours in a palette.
const Size = 256

// Index is a pixel: the number of a colour in a palette.
type Index = uint8

// Transparent is the index that keyed blits and packed sprites leave out. Elsewhere it is a colour like any other.
const Transparent Index = 0

// ErrFormat is wrapped by the errors that report a damaged palette or table file.
var ErrFormat = errors.New("invalid format")

// RGB is an opaque colour. It implements [color.Color].
type RGB struct{ R, G, B uint8 }

// RGBA implements [color.Color].
func (c RGB) RGBA() (r, g, b, a uint32) {
	return color.RGBA{R: c.R, G: c.G, B: c.B, A: 0xff}.RGBA()
}

// ToRGB returns c without its alpha.
func ToRGB(c color.Color) RGB {
	plain := color.NRGBAModel.Convert(c).(color.NRGBA)
	return RGB{plain.R, plain.G, plain.B}
}

// Palette gives each index its colour.
type Palette [Size]RGB

// FromColors returns a palette of the first 256 colours, without their alpha. Indices past the last colour are black.
func FromColors(colors color.Palette) *Palette {
	p := new(Palette)
	for i, c := range colors[:min(len(colors), Size)] {
		p[i] = ToRGB(c)
	}
	return p
}

// Colors returns p as the image packages want it: 256 opaque [color.RGBA] values.
func (p *Palette) Colors() color.Palette {
	colors := make(color.Palette, Size)
	for i, c := range p {
		colors[i] = color.RGBA{R: c.R, G: c.G, B: c.B, A: 0xff}
	}
	return colors
}
