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
	if b.Path != AVX512 || !b.fitsSideways(s, at) {
		return false
	}
	origin := b.Offset(at.X, at.Y)
	if len(s.shadows) > 0 {
		shadeStripsAVX512(&b.Pix[0], origin, b.Pitch, b.visibleRows(s, s.shadows, at), s.shadow)
	}
	copyStripsAVX512(&b.Pix[0], origin, b.Pitch, b.visibleRows(s, s.strips, at), &s.pixels[0])
	return true
}

// shadeVector blends a flat sprite a strip at a time, and reports whether it could.
func (b *Buffer) shadeVector(s *Sprite, at image.Point, shadow *Lookup) bool {
	if b.Path != AVX512 || !b.fitsSideways(s, at) {
		return false
	}
	shadeStripsAVX512(&b.Pix[0], b.Offset(at.X, at.Y), b.Pitch, b.visibleRows(s, s.strips, at), shadow)
	return true
}

// fitsSideways reports whether even a strip that starts at the sprite's last pixel can be loaded whole.
func (b *Buffer) fitsSideways(s *Sprite, at image.Point) bool {
	return at.X+s.Ink.Min.X >= b.Room.Min.X && at.X+s.Ink.Max.X+stripWidth <= b.Room.Max.X
}

// visibleRows drops the strips above and below the buffer, unless they all land in its room anyway.
func (b *Buffer) visibleRows(s *Sprite, strips []strip, at image.Point) []strip {
	if at.Y+s.Ink.Min.Y >= b.Room.Min.Y && at.Y+s.Ink.Max.Y <= b.Room.Max.Y {
		return strips
	}
	return rows(strips, -at.Y, b.Size.Y-at.Y)
}

// blendVector returns how many of the moves it has blended.
func (b *Buffer) blendVector(corner unsafe.Pointer, moves []move[[8]byte], table *Table) (done int) {
	if b.Path == Portable {
		return 0
	}
	blendEightsAVX2(corner, moves, table)
	return len(moves)
}

func (b *Buffer) tilesVector(corner unsafe.Pointer, tiles []*Tile, firstRow, rows int) bool {
	if b.Path != Portable {
		copyTilesAVX2(corner, b.Pitch, tiles, firstRow, rows)
	}
	return b.Path != Portable
}

// expandVector expands the start of a row, and returns how many pixels that was.
func (b *Buffer) expandVector(dst, row []byte, colors *Colors) (done int) {
	if b.Path == AVX512 && len(row) >= 64 {
		done = len(row) &^ 63
		expandAVX512(&dst[0], row[:done], &colors.channels)
	}
	if end := len(row) &^ 15; b.Path != Portable && end > done {
		expandAVX2(&dst[4*done], row[done:end], &colors.doubled)
		done = end
	}
	return done
}

// compareVector returns the mask of changed blocks for the start of two rows, and how many pixels that was.
func (b *Buffer) compareVector(was, is []byte) (mask uint32, done int) {
	if b.Path == Portable {
		return 0, 0
	}
	return changedBlocksAVX2(&was[0], is), len(is)
}

// In the loops over strips, origin is where in pix the sprite's top-left corner is. It may lie outside; the strips do not.

//go:noescape
func copyStripsAVX512(pix *byte, origin, pitch int, strips []strip, pixels *byte)

//go:noescape
func shadeStripsAVX512(pix *byte, origin, pitch int, strips []strip, shadow *Lookup)

//go:noescape
func blendEightsAVX2(corner unsafe.Pointer, moves []move[[8]byte], table *Table)

//go:noescape
func copyTilesAVX2(corner unsafe.Pointer, pitch int, tiles []*Tile, firstRow, rows int)

//go:noescape
func expandAVX512(dst *byte, row []byte, channels *[3]Lookup)

//go:noescape
func expandAVX2(dst *byte, row []byte, doubled *[256]pixelPair)

//go:noescape
func changedBlocksAVX2(was *byte, is []byte) uint32
