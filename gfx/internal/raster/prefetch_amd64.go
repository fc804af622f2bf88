//go:build !purego

package raster

import "unsafe"

// A frame's terrain pushes the sprites out of the nearer caches, so each would be waited for, line after line.

// PrefetchHeader starts fetching the description of a sprite that comes later.
func (*Buffer) PrefetchHeader(s *Sprite) {
	fetch(unsafe.Pointer(s), cacheLine, int(unsafe.Sizeof(*s))/cacheLine+1)
}

// PrefetchBody starts fetching the strips or the plan of a sprite that comes soon.
func (b *Buffer) PrefetchBody(s *Sprite, blended bool) {
	const mostLines = 64 // the processor's own prefetcher takes a large sprite from there
	if b.Path == AVX512 && (!blended || s.flat) {
		fetch(unsafe.Pointer(unsafe.SliceData(s.shadows)), cacheLine, min(s.blockSize()/cacheLine+1, mostLines))
		return
	}
	kept := &s.solidPlan
	if blended {
		kept = &s.blendPlan
	}
	if p := kept.Load(); p != nil {
		fetch(unsafe.Pointer(p), cacheLine, int(unsafe.Sizeof(*p))/cacheLine)
	}
}

// fetch starts bringing in some cache lines.
//
//go:noescape
func fetch(start unsafe.Pointer, stride, count int)
