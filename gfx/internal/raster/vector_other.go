//go:build !amd64 || purego

package raster

import (
	"image"
	"unsafe"
)

// Best returns the fastest path that this build and this processor have.
func Best() Path { return Portable }

// This build has no vector loops, so each of these declines its work and leaves it to the portable twin.

func (*Buffer) drawVector(*Sprite, image.Point) bool                           { return false }
func (*Buffer) shadeVector(*Sprite, image.Point, *Lookup) bool                 { return false }
func (*Buffer) blendVector(unsafe.Pointer, []move[[8]byte], *Table) (done int) { return 0 }
func (*Buffer) tilesVector(unsafe.Pointer, []*Tile, int, int) bool             { return false }
func (*Buffer) expandVector(_, _ []byte, _ *Colors) (done int)                 { return 0 }
func (*Buffer) compareVector(_, _ []byte) (mask uint32, done int)              { return 0, 0 }

// fetch brings some cache lines in. Go has no prefetch, but loads that depend on nothing overlap just the same.
func fetch(start unsafe.Pointer, stride, count int) {
	var sum byte
	for i := range count {
		sum += *(*byte)(unsafe.Add(start, i*stride))
	}
	keep(sum)
}

// keep stops the compiler from dropping loads whose values nobody wants.
//
//go:noinline
func keep(byte) {}

// PrefetchHeader does nothing: waiting for loads in its place costs more than it saves.
func (*Buffer) PrefetchHeader(*Sprite) {}

// PrefetchBody does nothing, for the same reason.
func (*Buffer) PrefetchBody(*Sprite, bool) {}
