package raster

import "unsafe"

// A block is one allocation for several slices that are read together. It is fetched in one sweep, and wastes no room.
type block struct{ free []uint32 }

// newBlock has a spare word, so that even an empty slice at its end points into it.
func newBlock(bytes int) *block { return &block{free: make([]uint32, bytes/4+1)} }

// sizeOf returns how much of a block a slice takes.
func sizeOf[T any](items []T) int { return (len(items)*int(unsafe.Sizeof(*new(T))) + 3) &^ 3 }

// store copies a slice into a block. Its items must hold no pointers, and need no alignment beyond four bytes.
func store[T any](b *block, items []T) []T {
	stored := unsafe.Slice((*T)(unsafe.Pointer(&b.free[0])), len(items))
	b.free = b.free[sizeOf(items)/4:]
	copy(stored, items)
	return stored
}
