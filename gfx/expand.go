package gfx

import (
	"encoding/binary"
	"fmt"

	"github.com/panzer8/panzer8/gfx/internal/raster"
	"github.com/panzer8/panzer8/palette"
)

// ByteOrder is the order of a 32-bit pixel's bytes in memory. Alpha is always 255.
type ByteOrder uint8

// The byte orders.
const (
	BGRA ByteOrder = iota // what most windows want: SDL's ARGB8888 and RGB888 on a little-endian machine
	RGBA                  // as in [image.RGBA]
)

const bytesPerPixel = 4

// Expander turns indices into 32-bit pixels. Make one for each palette and keep it.
type Expander struct {
	colors *raster.Colors
}

// NewExpander returns an expander to the colours that p has now.
func NewExpander(p *palette.Palette, order ByteOrder) *Expander {
	var pixels [palette.Size]uint32
	for i, c := range p {
		if order == BGRA {
			c.R, c.B = c.B, c.R
		}
		pixels[i] = binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, 0xff})
	}
	return &Expander{colors: raster.NewColors(&pixels)}
}

// Expand writes src to dst, each pixel as a square of scale by scale. Rows of dst are pitch bytes apart, and what lies
// between them is left alone. It panics if scale is below 1 or dst is too small.
func (e *Expander) Expand(dst []byte, pitch int, src *Surface, scale int) {
	if src.Bounds().Empty() {
		return
	}
	rowBytes := src.Width() * scale * bytesPerPixel
	if scale < 1 || pitch < rowBytes || len(dst) < (src.Height()*scale-1)*pitch+rowBytes {
		panic(fmt.Sprintf("gfx: cannot expand %v at scale %d into %d bytes of pitch %d", src.Size(), scale, len(dst), pitch))
	}
	for y := range src.Height() {
		rows := dst[y*scale*pitch:]
		src.buffer.Expand(rows[:rowBytes], y, scale, e.colors)
		for repeat := 1; repeat < scale; repeat++ {
			copy(rows[repeat*pitch:], rows[:rowBytes])
		}
	}
}
