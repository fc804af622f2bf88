//go:build !purego

package raster

import "unsafe"

//go:noescape
func stampSixteensVector(screen unsafe.Pointer, pitch int, pixels, mask unsafe.Pointer, width, rows int)
