package loop

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// Frame is what a game draws on.
type Frame struct {
	// Screen still holds the last frame, unless its size has changed.
	Screen *gfx.Surface
	// Palette is the colours to show. It stays from frame to frame, and starts as 256 greys from black to white.
	Palette palette.Palette
	// Lines has an entry for each row of Screen, all nil at the start of Draw. One that is set replaces Palette
	// from that row down to the next.
	Lines palette.Lines
	// Fraction is how much of the next tick has passed, from 0 up to 1. Drawing that far between the last two ticks
	// makes movement smooth on a display that is faster than the game.
	Fraction float64
}

// Image returns a copy of the frame in its colours: an [image.Paletted], or an [image.RGBA] if it uses Lines.
func (f *Frame) Image() image.Image {
	colors := f.Colors()
	if single := colors.Single(); single != nil {
		return f.Screen.Paletted(single)
	}
	picture := image.NewRGBA(f.Screen.Bounds())
	gfx.ExpandLines(picture.Pix, picture.Stride, f.Screen.Size(), f.Screen, colors, gfx.RGBA)
	return picture
}

// Colors returns Lines with Palette filled in at the top, as package capture wants them.
func (f *Frame) Colors() palette.Lines {
	if len(f.Lines) == 0 {
		f.Lines = append(f.Lines, nil)
	}
	if f.Lines[0] == nil {
		f.Lines[0] = &f.Palette
	}
	return f.Lines
}

func (f *Frame) prepare(screen *gfx.Surface, fraction float64) {
	if f.Screen == nil {
		f.Palette.Ramp(0, palette.Size-1, palette.RGB{}, palette.RGB{R: 0xff, G: 0xff, B: 0xff})
	}
	f.Screen, f.Fraction = screen, fraction
	f.Lines = slices.Grow(f.Lines[:0], screen.Height())[:screen.Height()]
	clear(f.Lines)
}
