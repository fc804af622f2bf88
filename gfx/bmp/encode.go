package bmp

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"

	"github.com/panzer8/panzer8/palette"
)

// head is what precedes the palette in a file that Encode writes.
type head struct {
	Magic           [2]byte
	FileSize        uint32
	_               uint32
	PixelsAt        uint32
	InfoSize        uint32
	Width, Height   int32
	Planes, Bits    uint16
	Compression     uint32
	PixelsSize      uint32
	PixelsPerMetre  [2]uint32
	ColorsUsed      uint32
	ColorsImportant uint32
}

// Encode writes picture with 8 bits a pixel, uncompressed and bottom-up, with a 40-byte header and 256 colours.
// A shorter palette is filled up with black, and alpha is dropped.
func Encode(w io.Writer, picture *image.Paletted) error {
	bounds := picture.Bounds()
	width, height := bounds.Dx(), bounds.Dy()
	if err := checkSize(width, height); err != nil {
		return err
	}
	if len(picture.Palette) > palette.Size {
		return fmt.Errorf("%w: %d colours; the limit is %d", ErrFormat, len(picture.Palette), palette.Size)
	}
	const infoSize, dpi72, entrySize = 40, 2835, 4
	const paletteAt = fileHeaderSize + infoSize
	const pixelsAt = paletteAt + palette.Size*entrySize
	pitch := rowSize(width, 8)
	file := make([]byte, pixelsAt+pitch*height)
	h := head{
		Magic: [2]byte{'B', 'M'}, FileSize: uint32(len(file)), PixelsAt: pixelsAt, InfoSize: infoSize,
		Width: int32(width), Height: int32(height), Planes: 1, Bits: 8, PixelsSize: uint32(pitch * height),
		PixelsPerMetre: [2]uint32{dpi72, dpi72}, ColorsUsed: palette.Size,
	}
	for i, entry := range picture.Palette {
		c := palette.ToRGB(entry)
		copy(file[paletteAt+i*entrySize:], []byte{c.B, c.G, c.R})
	}
	if _, err := binary.Encode(file, binary.LittleEndian, &h); err != nil {
		return err
	}
	for row := range height {
		copy(file[pixelsAt+row*pitch:], picture.Pix[picture.PixOffset(bounds.Min.X, bounds.Max.Y-1-row):][:width])
	}
	_, err := w.Write(file)
	return err
}
