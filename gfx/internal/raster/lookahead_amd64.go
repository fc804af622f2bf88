//go:build !purego

package raster

import "unsafe"

// A frame's terrain pushes the sprites, and much of the screen, out of the nearer caches. Each line would be waited for.
// Asking for them all at once only moves the wait, so a loop asks for a few in each turn while it draws the sprite before.

// A lookahead is what a loop fetches as it draws. These are bare addresses, since a prefetch never faults.
type lookahead struct {
	header uintptr // a Sprite that comes later, which must have arrived before its own turn to be next
	body   uintptr // the next sprite's plan or strips
	row    uintptr // where on the screen that sprite's ink starts
	last   int     // how far from there its last column is
}

// lookAhead notes what comes after the first of some layers.
func (b *Buffer) lookAhead(next *lookahead, layers []Layer, up int) {
	const later = 3
	switch {
	case b.Path == VBMI:
		fetchStrips(layers)
		return
	case b.Path == Portable || len(layers) < 2 || layers[1].Sprite == nil:
		return
	}
	next.header = uintptr(unsafe.Pointer(layers[min(later, len(layers)-1)].Sprite))
	s, at := layers[1].Sprite, layers[1].At
	switch {
	case layers[1].Table == nil:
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
	const soon, later = 2, 4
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
