package raster

import "encoding/binary"

// A pixelPair is two 32-bit pixels.
type pixelPair = [8]byte

// Colors holds a palette in the forms that the loops which expand indices to 32 bits want.
type Colors struct {
	pairs    [1 << 16]uint64 // every two pixels, little-endian; the left one's index is the low byte
	channels [3]Lookup       // the first, second and third byte of each pixel; the fourth is 255
	doubled  [256]pixelPair  // each pixel twice
}

// Set prepares the expansion to the given pixels, whose fourth byte will be 255.
func (c *Colors) Set(pixels *[256][3]byte) {
	for i := range c.pairs {
		left, right := pixels[i&0xff], pixels[i>>8]
		c.pairs[i] = binary.LittleEndian.Uint64([]byte{left[0], left[1], left[2], 0xff, right[0], right[1], right[2], 0xff})
	}
	for i, pixel := range pixels {
		c.channels[0][i], c.channels[1][i], c.channels[2][i] = pixel[0], pixel[1], pixel[2]
		binary.LittleEndian.PutUint64(c.doubled[i][:], c.pairs[i<<8|i])
	}
}

// Expand writes each pixel of a run of the buffer scale times to dst.
func (b *Buffer) Expand(dst, run []byte, scale int, colors *Colors) {
	dst = dst[:4*scale*len(run)]
	if scale > 1 {
		expandScaled(dst, run, scale, colors)
		return
	}
	if done := b.expandVector(dst, run, colors); done < len(run) {
		expandPairs(dst[4*done:], run[done:], colors)
	}
}
