package raster

import "encoding/binary"

// Colors turns indices into 32-bit pixels.
type Colors struct {
	single [256]uint32
}

// NewColors prepares the expansion to the given pixels, each stored with its lowest byte first.
func NewColors(pixels *[256]uint32) *Colors { return &Colors{single: *pixels} }

// Expand writes each pixel of row y scale times to dst.
func (b *Buffer) Expand(dst []byte, y, scale int, colors *Colors) {
	for x, index := range b.Run(0, b.Size.X, y) {
		for i := range scale {
			binary.LittleEndian.PutUint32(dst[4*(x*scale+i):], colors.single[index])
		}
	}
}
