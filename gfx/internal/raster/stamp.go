package raster

import (
	"encoding/binary"
	"image"
	"slices"
	"unsafe"
)

// A Stamp is a sprite of one of the small, usual sizes, which is drawn a word at a time whatever holes it has.
// By a plan, it would spend more time on finding its lists and leaving their loops than on its pixels. The zero Stamp is none.
type Stamp struct {
	pixels, mask  unsafe.Pointer // of its planes; no mask if it has no holes
	width, height int
}

// FitsStamp reports whether a sprite of a size can be a [Stamp].
func FitsStamp(size image.Point) bool {
	return size.X > 0 && size.X <= 32 && size.X%8 == 0 && size.Y > 0 && size.Y <= 64
}

// NewStamp returns the stamp of planes whose size fits one.
func NewStamp(p *Planes) Stamp {
	s := Stamp{pixels: unsafe.Pointer(&p.Pixels[0]), width: p.Size.X, height: p.Size.Y}
	if s.width%16 != 0 || slices.Contains(p.Mask, 0) {
		s.mask = unsafe.Pointer(&p.Mask[0])
	}
	return s
}

// DrawStamp draws a stamp with its top-left corner at a point.
// It reports false, and draws nothing, if there is none or it sticks out of the buffer's room.
func (b *Buffer) DrawStamp(s *Stamp, at image.Point) bool {
	if s.width == 0 || at.X < b.Room.Min.X || at.X > b.Room.Max.X-s.width || at.Y < b.Room.Min.Y || at.Y > b.Room.Max.Y-s.height {
		return false
	}
	screen := unsafe.Pointer(&b.Pix[b.Offset(at.X, at.Y)])
	switch {
	case s.width != 16:
		b.stampColumns(screen, s)
	case s.mask == nil:
		copySixteens(screen, b.Pitch, s.pixels, 16, s.height)
	case b.Path == Portable:
		stampSixteens(screen, b.Pitch, s.pixels, s.mask, 16, s.height)
	default:
		stampSixteensVector(screen, b.Pitch, s.pixels, s.mask, 16, s.height)
	}
	return true
}

// stampColumns draws a stamp of any width.
func (b *Buffer) stampColumns(corner unsafe.Pointer, s *Stamp) {
	for x := 0; x < s.width; x += 16 {
		switch screen, pixels := unsafe.Add(corner, x), unsafe.Add(s.pixels, x); {
		case s.mask == nil:
			copySixteens(screen, b.Pitch, pixels, s.width, s.height)
		case x+8 == s.width:
			stampEights(screen, b.Pitch, pixels, unsafe.Add(s.mask, x), s.width, s.height)
		case b.Path == Portable:
			stampSixteens(screen, b.Pitch, pixels, unsafe.Add(s.mask, x), s.width, s.height)
		default:
			stampSixteensVector(screen, b.Pitch, pixels, unsafe.Add(s.mask, x), s.width, s.height)
		}
	}
}

func copySixteens(screen unsafe.Pointer, pitch int, pixels unsafe.Pointer, width, rows int) {
	copyRow := func(to, from int) { *(*[16]byte)(unsafe.Add(screen, to)) = *(*[16]byte)(unsafe.Add(pixels, from)) }
	to, from := 0, 0
	for ; rows >= 4; to, from, rows = to+4*pitch, from+4*width, rows-4 {
		copyRow(to, from)
		copyRow(to+pitch, from+width)
		copyRow(to+2*pitch, from+2*width)
		copyRow(to+3*pitch, from+3*width)
	}
	for ; rows > 0; to, from, rows = to+pitch, from+width, rows-1 {
		copyRow(to, from)
	}
}

// stampEights draws a column of eight pixels from planes of some width.
func stampEights(screen unsafe.Pointer, pitch int, pixels, mask unsafe.Pointer, width, rows int) {
	for to, from := 0, 0; rows > 0; to, from, rows = to+pitch, from+width, rows-1 {
		stampWord((*[8]byte)(unsafe.Add(screen, to)), (*[8]byte)(unsafe.Add(pixels, from)), (*[8]byte)(unsafe.Add(mask, from)))
	}
}

func stampSixteens(screen unsafe.Pointer, pitch int, pixels, mask unsafe.Pointer, width, rows int) {
	type pair = [2][8]byte
	for to, from := 0, 0; rows > 0; to, from, rows = to+pitch, from+width, rows-1 {
		under, over, holes := (*pair)(unsafe.Add(screen, to)), (*pair)(unsafe.Add(pixels, from)), (*pair)(unsafe.Add(mask, from))
		stampWord(&under[0], &over[0], &holes[0])
		stampWord(&under[1], &over[1], &holes[1])
	}
}

func stampWord(screen, pixels, mask *[8]byte) {
	word := binary.LittleEndian
	word.PutUint64(screen[:], word.Uint64(screen[:])&^word.Uint64(mask[:])|word.Uint64(pixels[:]))
}
