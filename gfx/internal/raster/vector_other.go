//go:build !amd64 || purego

package raster

import (
	"image"
	"unsafe"
)

// Best returns the fastest path that this build and this processor have.
func Best() Path { return Portable }

// This build has no vector loops, so each of these declines its work and leaves it to the portable twin.

func (*Buffer) drawVector(*Sprite, image.Point) bool               { return false }
func (*Buffer) blendVector(*Sprite, image.Point, *Table) bool      { return false }
func (*Buffer) tilesVector(unsafe.Pointer, []*Tile, int, int) bool { return false }
func (*Buffer) expandVector(_, _ []byte, _ *Colors) (done int)     { return 0 }

// Prefetch would start fetching sprites that are about to be drawn.
func (*Buffer) Prefetch(_, _ *Sprite, _ image.Point) {}
