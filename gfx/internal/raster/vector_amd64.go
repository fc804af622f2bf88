//go:build !purego

package raster

import (
	"image"
	"slices"
	"unsafe"

	"golang.org/x/sys/cpu"
)

const (
	// stripsPerBlend is how many strips fit in the list on the stack of blendStripsAhead.
	stripsPerBlend = 64
	// A run shorter than this, such as a change since the last frame, is not worth a large table or fetching beyond its end.
	longRun = 256
)

// Best returns the fastest path that this build and this processor have.
func Best() Path {
	switch x86 := &cpu.X86; {
	case !x86.HasAVX2:
		return Portable
	case !x86.HasAVX512F || !x86.HasAVX512BW || !x86.HasAVX512VL:
		return AVX2
	case !x86.HasAVX512VBMI:
		return AVX512
	default:
		return VBMI
	}
}

func (b *Buffer) drawPlan(corner unsafe.Pointer, p *plan, shadow *Lookup, next *lookahead) {
	if b.Path == Portable {
		drawPlan(corner, p, shadow)
		return
	}
	drawPlanAhead(corner, p, shadow, next.orHere(unsafe.Pointer(p), corner))
}

// Each method below reports whether it did the work, or how much of it. The rest is left to the portable loops.

func (b *Buffer) drawStrips(s *Sprite, at image.Point) bool {
	return b.Path == VBMI && b.drawStripsVBMI(s, at)
}

func (b *Buffer) drawStripsVBMI(s *Sprite, at image.Point) bool {
	if !b.fitsSideways(s, at) {
		return false
	}
	origin := b.Offset(at.X, at.Y)
	if len(s.shadows) > 0 {
		shadeStripsVBMI(&b.Pix[0], origin, b.Pitch, b.visibleRows(s, s.shadows, at), s.shadow)
	}
	copyStripsVBMI(&b.Pix[0], origin, b.Pitch, b.visibleRows(s, s.strips, at), &s.pixels[0])
	return true
}

func (b *Buffer) blendStrips(s *Sprite, at image.Point, table *Table, next *lookahead) bool {
	switch origin := b.Offset(at.X, at.Y); {
	case b.Path == Portable || !b.fitsSideways(s, at):
		return false
	case b.Path == VBMI && s.flat:
		shadeStripsVBMI(&b.Pix[0], origin, b.Pitch, b.visibleRows(s, s.strips, at), &table[s.pixels[0]])
	case b.Path == VBMI || s.flat:
		return false
	default:
		corner := b.pointTo(image.Pt(at.X+s.Ink.Min.X, max(at.Y+s.Ink.Min.Y, 0)))
		next = next.orHere(unsafe.Pointer(&s.strips[0]), corner)
		for strips := range slices.Chunk(b.visibleRows(s, s.strips, at), stripsPerBlend) {
			blendStripsAhead(&b.Pix[0], origin, b.Pitch, strips, &s.pixels[0], table, next, b.Path == AVX512)
		}
	}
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

// eightsVector serves the VBMI path, and on the others a sprite whose strips would stick out of the room.
func (b *Buffer) eightsVector(corner unsafe.Pointer, ink image.Point, moves []move[[8]byte], table *Table) bool {
	if b.Path == Portable {
		return false
	}
	// Each lookup waits for the screen's pixel, so ask for both ends of every row first.
	fetch(corner, b.Pitch, ink.Y)
	fetch(unsafe.Add(corner, ink.X-1), b.Pitch, ink.Y)
	blendEightsAVX2(corner, moves, table)
	return true
}

func (b *Buffer) tilesVector(corner unsafe.Pointer, tiles []*Tile, firstRow, rows int) bool {
	if b.Path != Portable {
		copyTilesAVX2(corner, b.Pitch, tiles, firstRow, rows)
	}
	return b.Path != Portable
}

// expandVector expands the start of a row, and returns how many pixels that was.
func (b *Buffer) expandVector(dst, row []byte, colors *Colors) (done int) {
	switch {
	case b.Path == Portable:
		return 0
	case b.Path == VBMI && len(row) >= 64:
		done = len(row) &^ 63
		expandVBMI(&dst[0], row[:done], &colors.channels)
	case len(row) >= longRun:
		done = len(row) &^ 15
		expandPairsAhead(&dst[0], row[:done], &colors.pairs)
	}
	if end := len(row) &^ 15; end > done {
		expandBroadcasts(&dst[4*done], row[done:end], &colors.doubled)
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

//go:noescape
func drawPlanAhead(corner unsafe.Pointer, p *plan, shadow *Lookup, next *lookahead)

// In the loops over strips, origin is where in pix the sprite's top-left corner is. It may lie outside; the strips do not.

//go:noescape
func copyStripsVBMI(pix *byte, origin, pitch int, strips []strip, pixels *byte)

//go:noescape
func shadeStripsVBMI(pix *byte, origin, pitch int, strips []strip, shadow *Lookup)

//go:noescape
func blendStripsAhead(pix *byte, origin, pitch int, strips []strip, pixels *byte, table *Table, next *lookahead, masked bool)

//go:noescape
func blendEightsAVX2(corner unsafe.Pointer, moves []move[[8]byte], table *Table)

//go:noescape
func copyTilesAVX2(corner unsafe.Pointer, pitch int, tiles []*Tile, firstRow, rows int)

//go:noescape
func expandPairsAhead(dst *byte, row []byte, pairs *[1 << 16]uint64)

//go:noescape
func expandVBMI(dst *byte, row []byte, channels *[3]Lookup)

//go:noescape
func expandBroadcasts(dst *byte, row []byte, doubled *[256]pixelPair)

//go:noescape
func changedBlocksAVX2(was *byte, is []byte) uint32
