package raster

import "unsafe"

// A block is one allocation for several slices that are read together. It is fetched in one sweep, and wastes no room.
type block struct{ free []uint32 }

// newBlock leaves room for one more of the largest item, so that even an empty slice at the end points into the block.
func newBlock(bytes int) *block {
	return &block{free: make([]uint32, (bytes+int(unsafe.Sizeof(move[[16]byte]{})))/4)}
}

// sizeOf returns how much of a block a slice takes.
func sizeOf[T any](items []T) int { return (len(items)*int(unsafe.Sizeof(*new(T))) + 3) &^ 3 }

// store copies a slice into a block. Its items must hold no pointers, and need no alignment beyond four bytes.
func store[T any](b *block, items []T) []T {
	stored := unsafe.Slice((*T)(unsafe.Pointer(&b.free[0])), len(items))
	b.free = b.free[sizeOf(items)/4:]
	copy(stored, items)
	return stored
}
