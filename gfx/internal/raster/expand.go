package raster

// Colors holds a palette in the forms that the loops which expand indices to 32 bits want.
type Colors struct {
	channels [3]Lookup       // the first, second and third byte of each pixel; the fourth is 255
	doubled  [256]uint64     // each pixel twice
	pairs    [1 << 16]uint64 // every two pixels, the left one in the low half
}

// NewColors prepares the expansion to the given pixels, whose fourth byte will be 255.
func NewColors(pixels *[256][3]byte) *Colors {
	c := new(Colors)
	for i, pixel := range pixels {
		c.channels[0][i], c.channels[1][i], c.channels[2][i] = pixel[0], pixel[1], pixel[2]
		packed := uint64(pixel[0]) | uint64(pixel[1])<<8 | uint64(pixel[2])<<16 | 0xff<<24
		c.doubled[i] = packed<<32 | packed
	}
	for i := range c.pairs {
		c.pairs[i] = c.doubled[i>>8]<<32 | c.doubled[i&0xff]>>32
	}
	return c
}

// Expand writes each pixel of row y scale times to dst.
func (b *Buffer) Expand(dst []byte, y, scale int, colors *Colors) {
	row := b.Run(0, b.Size.X, y)
	dst = dst[:4*scale*len(row)]
	if scale > 1 {
		expandScaled(dst, row, scale, colors)
		return
	}
	done := b.expandVector(dst, row, colors)
	expandPairs(dst[4*done:], row[done:], colors)
}
