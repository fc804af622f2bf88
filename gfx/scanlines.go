package gfx

import (
	"encoding/binary"
	"fmt"
	"image"

	"github.com/panzer8/panzer8/palette"
)

// ExpandLines writes src to dst as 32-bit pixels, with a palette for each scanline, stretched to any size with sharp pixels.
// Rows of dst are pitch bytes apart. It panics if dst is too small.
//
// It prepares nothing, which suits palettes that change with every frame. For one that stays, an [Expander] is faster.
func ExpandLines(dst []byte, pitch int, size image.Point, src *Surface, lines palette.Lines, order ByteOrder) {
	if src.Bounds().Empty() || size.X <= 0 || size.Y <= 0 {
		return
	}
	rowBytes := size.X * bytesPerPixel
	if pitch < rowBytes || len(dst) < (size.Y-1)*pitch+rowBytes {
		panic(fmt.Sprintf("gfx: cannot expand to %v in %d bytes of pitch %d", size, len(dst), pitch))
	}
	var (
		pixels scanlinePixels
		loaded *palette.Palette
	)
	// A row of dst shows the row of src in which its middle lies.
	firstShowing := func(y int) int { return (2*y*size.Y + src.Height() - 1) / (2 * src.Height()) }
	for y, colors := range lines.Rows(src.Height()) {
		top, bottom := firstShowing(y), firstShowing(y+1)
		if top == bottom {
			continue
		}
		if colors != loaded {
			loaded = colors
			pixels.load(colors, order)
		}
		first := dst[top*pitch:][:rowBytes]
		pixels.stretch(first, src.Row(y))
		for repeat := top + 1; repeat < bottom; repeat++ {
			copy(dst[repeat*pitch:], first)
		}
	}
}

// scanlinePixels is a palette as little-endian 32-bit pixels.
type scanlinePixels [palette.Size]uint32

func (p *scanlinePixels) load(colors *palette.Palette, order ByteOrder) {
	for i, c := range colors {
		if order == BGRA {
			c.R, c.B = c.B, c.R
		}
		p[i] = uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | 0xff<<24
	}
}

func (p *scanlinePixels) stretch(dst []byte, row []palette.Index) {
	const fractionBits = 40
	// Rounded up, so that a middle on the border of two pixels falls into the second, as it does for rows.
	step := uint64(len(row))<<fractionBits/uint64(len(dst)/bytesPerPixel) + 1
	for x := step/2 + 1; len(dst) >= bytesPerPixel; x, dst = x+step, dst[bytesPerPixel:] {
		binary.LittleEndian.PutUint32(dst, p[row[x>>fractionBits]])
	}
}
