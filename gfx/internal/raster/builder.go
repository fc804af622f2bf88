package raster

import (
	"image"
	"math/bits"
)

// Builder collects the runs of a sprite. Its zero value is ready.
type Builder struct {
	shadows, strips []strip
	pixels          []byte
}

// Add appends a run of pixels that starts at (x, y). Runs come in reading order and do not overlap.
func (b *Builder) Add(x, y int, run []byte) {
	for len(run) > 0 {
		last, column := b.stripAt(x, y)
		count := min(len(run), stripWidth-column)
		last.mask |= columns(column, column+count)
		hole := int(last.first) + column - len(b.pixels)
		b.pixels = append(append(b.pixels, make([]byte, hole)...), run[:count]...)
		x, run = x+count, run[count:]
	}
}

// stripAt returns the last strip if it has a place for (x, y), or else starts one there.
func (b *Builder) stripAt(x, y int) (last *strip, column int) {
	if n := len(b.strips); n > 0 {
		last = &b.strips[n-1]
		if column = x - int(last.x); int(last.y) == y && column < stripWidth {
			return last, column
		}
	}
	b.strips = append(b.strips, strip{x: int16(x), y: int16(y), first: uint32(len(b.pixels))})
	return &b.strips[len(b.strips)-1], 0
}

// Build makes s the sprite of what was added so far.
func (b *Builder) Build(s *Sprite) {
	b.pixels = append(b.pixels, make([]byte, stripWidth)...)
	memory := newBlock(sizeOf(b.shadows) + sizeOf(b.strips) + sizeOf(b.pixels))
	s.shadows, s.strips, s.pixels = store(memory, b.shadows), store(memory, b.strips), store(memory, b.pixels)

	for _, strips := range [][]strip{s.shadows, s.strips} {
		for _, st := range strips {
			x, y := int(st.x), int(st.y)
			s.Ink = s.Ink.Union(image.Rect(x, y, x+bits.Len32(st.mask), y+1))
		}
	}
	s.flat = true
	for _, st := range s.strips {
		for mask := st.mask; mask != 0 && s.flat; mask &= mask - 1 {
			s.flat = s.pixels[int(st.first)+bits.TrailingZeros32(mask)] == s.pixels[0]
		}
	}
}
