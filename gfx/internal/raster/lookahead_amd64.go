//go:build !purego

package raster

import "unsafe"

// A frame's terrain pushes the sprites, and much of the screen, out of the nearer caches. Each line would be waited for.
// Asking for them all at once only moves the wait, so a loop asks for a few in each turn while it draws an earlier sprite.

// How many sprites ahead things are fetched. A tank in two passes is a large sprite and a small one, so at an even
// distance each has time to fetch one of its own size. A header must be there before its body can be found.
const soon, later = 2, 4

// A lookahead is what a loop fetches as it draws. These are bare addresses, since a prefetch never faults.
type lookahead struct {
	header uintptr // the Sprite that comes later
	body   uintptr // the plan or the strips of the one that comes soon
	row    uintptr // where on the screen that sprite's ink starts
	last   int     // how far from there its last column is
}

// lookAhead notes what comes after the first of some layers.
func (b *Buffer) lookAhead(next *lookahead, layers []Layer, up int) {
	switch {
	case b.Path == VBMI:
		fetchStrips(layers)
		return
	case b.Path == Portable || len(layers) <= soon || layers[soon].Sprite == nil:
		return
	}
	next.header = uintptr(unsafe.Pointer(layers[min(later, len(layers)-1)].Sprite))
	s, at := layers[soon].Sprite, layers[soon].At
	switch {
	case layers[soon].Table == nil:
		next.body = uintptr(unsafe.Pointer(s.solidPlan.Load()))
	case s.flat:
		next.body = uintptr(unsafe.Pointer(s.blendPlan.Load()))
	default:
		next.body = uintptr(unsafe.Pointer(unsafe.SliceData(s.strips)))
	}
	next.row = uintptr(unsafe.Pointer(unsafe.SliceData(b.Pix))) + uintptr(b.Offset(at.X+s.Ink.Min.X, at.Y+s.Ink.Min.Y-up))
	next.last = s.Ink.Dx() - 1
}

// orHere aims whatever has nothing to fetch at the sprite in hand: a prefetch of memory that is not there costs
// a walk through the page tables.
func (next *lookahead) orHere(body, corner unsafe.Pointer) *lookahead {
	if next.body == 0 {
		next.body, next.row, next.last = uintptr(body), uintptr(corner), 0
	}
	if next.header == 0 {
		next.header = uintptr(body)
	}
	return next
}

// fetchStrips is the lookahead of the VBMI path, whose loops fetch nothing themselves.
func fetchStrips(layers []Layer) {
	const mostLines = 64 // the processor's own prefetcher takes a large sprite from there
	if len(layers) <= later {
		return
	}
	if s := layers[later].Sprite; s != nil {
		fetch(unsafe.Pointer(s), cacheLine, int(unsafe.Sizeof(*s))/cacheLine+1)
	}
	switch s := layers[soon].Sprite; {
	case s == nil:
	case layers[soon].Table == nil || s.flat:
		fetch(unsafe.Pointer(unsafe.SliceData(s.shadows)), cacheLine, min(s.blockSize()/cacheLine+1, mostLines))
	case s.blendPlan.Load() != nil:
		fetch(unsafe.Pointer(s.blendPlan.Load()), cacheLine, 2)
	}
}

// fetch starts bringing in some cache lines.
//
//go:noescape
func fetch(start unsafe.Pointer, stride, count int)

// Fetch starts bringing in some memory that is about to be written.
func (b *Buffer) Fetch(memory []byte) {
	if b.Path == AVX2 || b.Path == AVX512 {
		fetch(unsafe.Pointer(unsafe.SliceData(memory)), cacheLine, len(memory)/cacheLine)
	}
}
