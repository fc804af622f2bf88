//go:build !purego

package raster

import (
	"image"
	"unsafe"

	"golang.org/x/sys/cpu"
)

// Best returns the fastest path that this build and this processor have.
func Best() Path {
	switch x86 := &cpu.X86; {
	case !x86.HasAVX2:
		return Portable
	case x86.HasAVX512F && x86.HasAVX512BW && x86.HasAVX512VL && x86.HasAVX512VBMI:
		return AVX512
	default:
		return AVX2
	}
}

// drawVector draws a sprite a strip at a time, and reports whether it could.
func (b *Buffer) drawVector(s *Sprite, at image.Point) bool {
	strips, ok := b.stripsInRoom(s, at)
	if !ok {
		return false
	}
	origin := b.Offset(at.X, at.Y)
	switch {
	case s.shadow == nil && b.Path == AVX512:
		copyStripsAVX512(&b.Pix[0], origin, b.Pitch, strips, &s.pixels[0])
	case s.shadow == nil:
		copyStripsAVX2(&b.Pix[0], origin, b.Pitch, strips, &s.pixels[0])
	case b.Path == AVX512:
		stackStripsAVX512(&b.Pix[0], origin, b.Pitch, strips, &s.pixels[0], s.shadow)
	default:
		p := b.planFor(s, at, &s.blendPlan, planShadows)
		if p == nil {
			b.drawClipped(s, at)
			break
		}
		copyStripsAVX2(&b.Pix[0], origin, b.Pitch, strips, &s.pixels[0])
		shade(b.inkCorner(s, at), p.shaded, s.shadow)
	}
	return true
}

// blendVector blends a flat sprite a strip at a time, and reports whether it could.
func (b *Buffer) blendVector(s *Sprite, at image.Point, table *Table) bool {
	if b.Path != AVX512 || !s.flat {
		return false
	}
	strips, ok := b.stripsInRoom(s, at)
	if ok {
		shadeStripsAVX512(&b.Pix[0], b.Offset(at.X, at.Y), b.Pitch, strips, &table[s.pixels[0]])
	}
	return ok
}

// stripsInRoom returns the strips to draw, unless this path has no loop for them or some would need clipping at a side.
func (b *Buffer) stripsInRoom(s *Sprite, at image.Point) (strips []strip, ok bool) {
	reach := s.reach.Add(at)
	switch {
	case b.Path == Portable || reach.Min.X < b.Room.Min.X || reach.Max.X > b.Room.Max.X:
		return nil, false
	case reach.Min.Y < b.Room.Min.Y || reach.Max.Y > b.Room.Max.Y:
		return s.rows(-at.Y, b.Size.Y-at.Y), true
	default:
		return s.strips, true
	}
}

func (b *Buffer) tilesVector(corner unsafe.Pointer, tiles []*Tile, firstRow, rows int) bool {
	if b.Path != Portable {
		copyTilesAVX2(corner, b.Pitch, tiles, firstRow, rows)
	}
	return b.Path != Portable
}

// expandVector expands the start of a row, and returns how many pixels that was.
func (b *Buffer) expandVector(dst, row []byte, colors *Colors) (done int) {
	if done = len(row) &^ 63; b.Path != AVX512 || done == 0 {
		return 0
	}
	expandAVX512(&dst[0], row[:done], &colors.channels)
	return done
}

// Prefetch starts fetching the pixels of a sprite that comes soon, and the description of one that comes later.
// Either may be nil.
func (b *Buffer) Prefetch(later, soon *Sprite, at image.Point) {
	if later != nil {
		prefetch(unsafe.Pointer(later), 128)
	}
	if soon != nil {
		prefetch(unsafe.Pointer(unsafe.SliceData(soon.strips)), len(soon.strips)*16)
		prefetch(unsafe.Pointer(unsafe.SliceData(soon.pixels)), len(soon.pixels))
	}
}

// In the loops over strips, origin is where in pix the sprite's top-left corner is. It may lie outside; the strips do not.

//go:noescape
func copyStripsAVX2(pix *byte, origin, pitch int, strips []strip, pixels *byte)

//go:noescape
func copyStripsAVX512(pix *byte, origin, pitch int, strips []strip, pixels *byte)

//go:noescape
func shadeStripsAVX512(pix *byte, origin, pitch int, strips []strip, shadow *Lookup)

//go:noescape
func stackStripsAVX512(pix *byte, origin, pitch int, strips []strip, pixels *byte, shadow *Lookup)

//go:noescape
func copyTilesAVX2(corner unsafe.Pointer, pitch int, tiles []*Tile, firstRow, rows int)

//go:noescape
func expandAVX512(dst *byte, row []byte, channels *[3]Lookup)

//go:noescape
func prefetch(start unsafe.Pointer, length int)
