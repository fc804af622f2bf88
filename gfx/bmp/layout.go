package bmp

import "encoding/binary"

// Where the header fields lie in a file.
const (
	pixelsAtField    = 10
	infoSizeField    = 14
	coreBitsField    = 24 // in the OS/2 header
	bitsField        = 28
	compressionField = 30
	colorsUsedField  = 46

	fileHeaderSize = 14
	coreInfoSize   = 12 // the OS/2 header
)

// layout is what gobmp reads from the headers but does not tell.
type layout struct {
	pixelsAt         uint32
	headersSize      int
	bits             int
	paletteEntrySize int
	compressed       bool
}

// layoutOf reads headers that gobmp has accepted.
func layoutOf(file []byte) layout {
	le := binary.LittleEndian
	l := layout{pixelsAt: le.Uint32(file[pixelsAtField:]), headersSize: fileHeaderSize + int(le.Uint32(file[infoSizeField:]))}
	if l.headersSize == fileHeaderSize+coreInfoSize {
		l.bits, l.paletteEntrySize = int(le.Uint16(file[coreBitsField:])), 3
		return l
	}
	l.bits, l.paletteEntrySize = int(le.Uint16(file[bitsField:])), 4
	if l.headersSize >= compressionField+4 {
		const rle8, rle4 = 1, 2
		method := le.Uint32(file[compressionField:])
		l.compressed = method == rle8 || method == rle4
	}
	return l
}

// blankHead returns the file's headers, followed by a black palette of the greatest size.
func (l layout) blankHead(file []byte) []byte {
	head := make([]byte, l.headersSize+l.paletteEntrySize<<l.bits)
	copy(head, file[:l.headersSize])
	binary.LittleEndian.PutUint32(head[pixelsAtField:], uint32(len(head)))
	if l.headersSize >= colorsUsedField+4 {
		binary.LittleEndian.PutUint32(head[colorsUsedField:], 0)
	}
	return head
}

// rowSize returns the bytes of an uncompressed row, which is padded to a multiple of 4.
func rowSize(width, bits int) int { return (width*bits + 31) / 32 * 4 }
