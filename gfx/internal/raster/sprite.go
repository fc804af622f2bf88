package raster

import (
	"image"
	"iter"
	"math/bits"
	"sort"
	"sync/atomic"
	"unsafe"
)

// stripWidth is the number of pixels in a strip: what one 256-bit register holds.
const stripWidth = 32

// A strip is up to 32 neighbouring pixels of one row. The assembly knows this layout through go_asm.h.
type strip struct {
	x, y  int16
	mask  uint32 // bit i is set if the strip has the pixel at x+i
	first uint32 // where pixel x is in Sprite.pixels
}

// Sprite is a picture with holes, cut into strips. It never changes once built, and may be drawn from several goroutines.
type Sprite struct {
	// Ink is the smallest rectangle that holds every pixel.
	Ink image.Rectangle

	solidPlan, blendPlan atomic.Pointer[plan] // made when first needed

	shadow *Lookup // what the shadows do
	flat   bool    // all pixels have the same index, as those of a shadow's sprite do

	// These three follow each other in one block of memory.
	shadows []strip // pixels that only darken the screen, which only a composed sprite has
	strips  []strip // solid pixels; both lists run from top to bottom
	pixels  []byte  // ends with a strip of padding, so that any strip can be loaded whole
}

// Runs visits the longest possible runs of solid pixels in reading order, each with its starting point.
func (s *Sprite) Runs() iter.Seq2[image.Point, []byte] {
	return func(yield func(image.Point, []byte) bool) {
		var at image.Point
		var run []byte
		for _, st := range s.strips {
			for from, to := range runsOf(st.mask) {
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
	for _, st := range rows(s.strips, p.Y, p.Y+1) {
		if st.mask&columns(p.X-int(st.x), p.X-int(st.x)+1) != 0 {
			return true
		}
	}
	return false
}

// rows returns the strips of rows top up to bottom.
func rows(strips []strip, top, bottom int) []strip {
	from := func(y int) int {
		return sort.Search(len(strips), func(i int) bool { return int(strips[i].y) >= y })
	}
	return strips[from(top):from(bottom)]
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

// Bytes returns about how much memory the sprite holds once it has been drawn solid on a path.
func (s *Sprite) Bytes(path Path) int {
	planned := 0
	if path != VBMI {
		// A plan holds the pixels again, with overlaps and offsets, and an offset for each of about five pixels in a shadow strip.
		planned = 2*len(s.pixels) + 20*len(s.shadows)
	}
	return (2*int(unsafe.Sizeof(*s)) + s.blockSize() + planned) * 9 / 8 // the allocator rounds up
}

func (s *Sprite) blockSize() int { return sizeOf(s.shadows) + sizeOf(s.strips) + sizeOf(s.pixels) }
