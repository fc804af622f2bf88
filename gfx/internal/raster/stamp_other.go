//go:build !amd64 || purego

package raster

import "unsafe"

func stampSixteensVector(screen unsafe.Pointer, pitch int, pixels, mask unsafe.Pointer, width, rows int) {
	stampSixteens(screen, pitch, pixels, mask, width, rows)
}
