package raster

import (
	"image"
	"iter"
	"math/bits"
	"sort"
	"sync/atomic"
)

// stripWidth is the number of pixels in a strip: what one 256-bit register holds.
const stripWidth = 32

// A strip is up to 32 neighbouring pixels of one row. Bit i of a mask stands for the pixel at x+i.
// The assembly knows this layout through go_asm.h.
type strip struct {
	x, y   uint16
	solid  uint32 // pixels that the sprite has
	shaded uint32 // pixels that only darken the screen
	first  uint32 // where pixel x is in Sprite.pixels
}

// Sprite is a picture with holes, cut into strips. It never changes once built, and may be drawn from several goroutines.
type Sprite struct {
	strips []strip // top to bottom
	pixels []byte  // ends with a strip of padding, so that any strip can be loaded whole
	// shadow darkens the shaded pixels, which only a composed sprite has.
	shadow *Lookup
	// reach holds every strip at its full width.
	reach image.Rectangle
	// Ink is the smallest rectangle that holds every pixel.
	Ink image.Rectangle
	// flat says that all pixels have the same index, as a shadow's do.
	flat bool

	solidPlan, blendPlan atomic.Pointer[plan] // made when first needed
}

// Builder collects the runs of a sprite. Its zero value is ready.
type Builder struct {
	strips []strip
	pixels []byte
}

// Add appends a run of pixels that starts at (x, y). Runs come in reading order and do not overlap.
func (b *Builder) Add(x, y int, run []byte) {
	for len(run) > 0 {
		last, column := b.stripAt(x, y)
		count := min(len(run), stripWidth-column)
		last.solid |= columns(column, column+count)
		hole := int(last.first) + column - len(b.pixels)
		b.pixels = append(append(b.pixels, make([]byte, hole)...), run[:count]...)
		x, run = x+count, run[count:]
	}
}

// stripAt returns the last strip if it holds (x, y), or else starts one there.
func (b *Builder) stripAt(x, y int) (last *strip, column int) {
	if n := len(b.strips); n > 0 {
		last = &b.strips[n-1]
		if column = x - int(last.x); int(last.y) == y && column >= 0 && column < stripWidth {
			return last, column
		}
	}
	b.strips = append(b.strips, strip{x: uint16(x), y: uint16(y), first: uint32(len(b.pixels))})
	return &b.strips[len(b.strips)-1], 0
}

// Build makes s the sprite of the runs added so far.
func (b *Builder) Build(s *Sprite) {
	s.strips = append([]strip(nil), b.strips...)
	s.pixels = make([]byte, len(b.pixels)+stripWidth)
	copy(s.pixels, b.pixels)
	s.flat = true
	for _, st := range s.strips {
		x, y := int(st.x), int(st.y)
		s.Ink = s.Ink.Union(image.Rect(x, y, x+bits.Len32(st.solid|st.shaded), y+1))
		s.reach = s.reach.Union(image.Rect(x, y, x+stripWidth, y+1))
		for mask := st.solid; mask != 0 && s.flat; mask &= mask - 1 {
			s.flat = s.pixels[int(st.first)+bits.TrailingZeros32(mask)] == s.pixels[0]
		}
	}
}

// Runs visits the longest possible runs of solid pixels in reading order, each with its starting point.
func (s *Sprite) Runs() iter.Seq2[image.Point, []byte] {
	return func(yield func(image.Point, []byte) bool) {
		var at image.Point
		var run []byte
		for _, st := range s.strips {
			for from, to := range runsOf(st.solid) {
				next := image.Pt(int(st.x)+from, int(st.y))
				if len(run) > 0 && next == at.Add(image.Pt(len(run), 0)) {
					run = run[:len(run)+to-from] // a run that crosses into the next strip goes straight on in pixels too
					continue
				}
				if len(run) > 0 && !yield(at, run[:len(run):len(run)]) {
					return
				}
				at, run = next, s.pixels[int(st.first)+from:int(st.first)+to]
			}
		}
		if len(run) > 0 {
			yield(at, run[:len(run):len(run)])
		}
	}
}

// Covers reports whether the sprite has a solid pixel at p.
func (s *Sprite) Covers(p image.Point) bool {
	for _, st := range s.rows(p.Y, p.Y+1) {
		if st.solid&columns(p.X-int(st.x), p.X-int(st.x)+1) != 0 {
			return true
		}
	}
	return false
}

// rows returns the strips of rows top up to bottom.
func (s *Sprite) rows(top, bottom int) []strip {
	from := func(y int) int {
		return sort.Search(len(s.strips), func(i int) bool { return int(s.strips[i].y) >= y })
	}
	return s.strips[from(top):from(bottom)]
}

// columns returns the mask of a strip's columns from up to to. Both may lie outside the strip.
func columns(from, to int) uint32 {
	from, to = min(max(from, 0), stripWidth), min(max(to, 0), stripWidth)
	return uint32((uint64(1)<<to - 1) &^ (uint64(1)<<from - 1))
}

// runsOf visits each run of set bits, from its first column up to its end.
func runsOf(mask uint32) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for mask != 0 {
			carried := mask + mask&-mask // adding the lowest bit carries through the lowest run
			if !yield(bits.TrailingZeros32(mask), bits.TrailingZeros32(carried)) {
				return
			}
			mask &= carried
		}
	}
}

// Bytes returns how much memory the sprite holds.
func (s *Sprite) Bytes() int { return 16*cap(s.strips) + cap(s.pixels) }
