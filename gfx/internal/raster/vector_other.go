//go:build !amd64 || purego

package raster

import (
	"image"
	"unsafe"
)

// Best returns the fastest path that this build and this processor have.
func Best() Path { return Portable }

func (*Buffer) drawPlan(corner unsafe.Pointer, p *plan, shadow *Lookup, _ *lookahead) {
	drawPlan(corner, p, shadow)
}

// This build has no vector loops, so each of these declines its work and leaves it to the portable twin.

func (*Buffer) drawStrips(*Sprite, image.Point) bool { return false }

func (*Buffer) blendStrips(*Sprite, image.Point, *Table, *lookahead) bool { return false }

func (*Buffer) eightsVector(unsafe.Pointer, image.Point, []move[[8]byte], *Table) bool { return false }

func (*Buffer) tilesVector(unsafe.Pointer, []*Tile, int, int) bool { return false }
func (*Buffer) expandVector(_, _ []byte, _ *Colors) (done int)     { return 0 }
func (*Buffer) compareVector(_, _ []byte) (mask uint32, done int)  { return 0, 0 }

// Go has no prefetch, and waiting for loads in its place costs as much as it saves.
type lookahead struct{}

func (*Buffer) lookAhead(*lookahead, []Layer, int) {}

// Fetch does nothing.
func (*Buffer) Fetch([]byte) {}
