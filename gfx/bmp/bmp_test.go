package bmp

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/palette"
)

// flavour is a way to save the test picture, which has the rows black, red, red and red, black, black.
type flavour struct {
	infoSize, bits, compression int
	height                      int // 2, or -2 for top-down
	table, pixels               string
}

const blackAndRed = "\x00\x00\x00\x00" + "\x00\x00\xFF\x00"

func (f flavour) file() []byte {
	le := binary.LittleEndian
	head := make([]byte, fileHeaderSize+f.infoSize)
	copy(head, "BM")
	le.PutUint32(head[pixelsAtField:], uint32(len(head)+len(f.table)))
	le.PutUint32(head[infoSizeField:], uint32(f.infoSize))
	if f.infoSize == coreInfoSize {
		_, _ = binary.Encode(head[18:], le, []int16{3, int16(f.height), 1, int16(f.bits)})
	} else {
		_, _ = binary.Encode(head[18:], le, []int32{3, int32(f.height), int32(f.bits<<16 | 1), int32(f.compression)})
		le.PutUint32(head[colorsUsedField:], uint32(len(f.table)/4))
	}
	return append(head, f.table+f.pixels...)
}

func flavours() map[string]flavour {
	const bytePixels, black, red = "\x01\x00\x00." + "\x00\x01\x01.", "\x00\x00\x00", "\x00\x00\xFF"
	return map[string]flavour{
		"8 bits":      {40, 8, 0, 2, blackAndRed, bytePixels},
		"spare bytes": {40, 8, 0, 2, blackAndRed, bytePixels + ".."},
		"top-down":    {40, 8, 0, -2, blackAndRed, "\x00\x01\x01." + "\x01\x00\x00."},
		"V4":          {108, 8, 0, 2, blackAndRed, bytePixels},
		"V5":          {124, 8, 0, 2, blackAndRed, bytePixels},
		"OS/2":        {12, 8, 0, 2, black + red, bytePixels},
		"1 bit":       {40, 1, 0, 2, blackAndRed, "\x80..." + "\x60..."},
		"4 bits":      {40, 4, 0, 2, blackAndRed, "\x10\x00.." + "\x01\x10.."},
		"RLE8":        {40, 8, 1, 2, blackAndRed, "\x00\x03\x01\x00\x00." + "\x00\x00" + "\x01\x00\x02\x01"},
		"RLE4":        {40, 4, 2, 2, blackAndRed, "\x02\x10\x01\x00" + "\x00\x00" + "\x01\x00\x02\x11"},
		"16 bits":     {40, 16, 0, 2, "", "\x00\x7C\x00\x00\x00\x00.." + "\x00\x00\x00\x7C\x00\x7C.."},
		"24 bits":     {40, 24, 0, 2, "", red + black + black + "..." + black + red + red + "..."},
		"32 bits":     {40, 32, 0, 2, "", strings.Join([]string{red, black, black, black, red, red, ""}, "\x00")},
	}
}

func TestEveryFlavourGivesTheSamePicture(t *testing.T) {
	black, red := palette.RGB{}, palette.RGB{R: 255}
	for name, f := range flavours() {
		picture, err := Decode(bytes.NewReader(f.file()))
		require.NoError(t, err, name)
		var got []palette.RGB
		for i := range 6 {
			got = append(got, palette.ToRGB(picture.At(i%3, i/3)))
		}
		assert.Equal(t, []palette.RGB{black, red, red, red, black, black}, got, name)
		_, indexed := picture.(*image.Paletted)
		assert.Equal(t, f.bits <= 8, indexed, name)
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	for name, f := range flavours() {
		file := f.file()
		for length := 0; length < len(file) && name != "spare bytes"; length++ {
			_, err := Decode(bytes.NewReader(file[:length]))
			require.EqualError(t, err, "invalid BMP: the file is cut short", "%s cut to %d bytes", name, length)
		}
	}
}

func TestDecodeNamesTheFault(t *testing.T) {
	for want, file := range map[string][]byte{
		"not a BMP file": []byte("GIF89a and then some more"),
		"index 2, but the palette has only 2 colours": flavour{40, 8, 0, 1, blackAndRed, "\x00\x02\x00."}.file(),
		"index 5, but the palette has only 2 colours": flavour{40, 8, 1, 1, blackAndRed, "\x03\x05"}.file(),
		"3 x 40000 pixels; the limits":                flavour{40, 8, 1, 40000, blackAndRed, "\x00\x01"}.file(),
		"unsupported: compression":                    flavour{40, 24, 4, 2, "", ""}.file(),
	} {
		_, err := Decode(bytes.NewReader(file))
		require.ErrorIs(t, err, ErrFormat)
		assert.ErrorContains(t, err, want)
	}
}

func TestEncodeWritesThePlainFlavour(t *testing.T) {
	whole := image.NewPaletted(image.Rect(0, 0, 4, 3), color.Palette{color.Black, color.RGBA{R: 255, A: 255}})
	copy(whole.Pix, "\x01\x01\x01\x01"+"\x01\x00\x01\x01"+"\x01\x01\x00\x00")
	var file bytes.Buffer
	require.NoError(t, Encode(&file, whole.SubImage(image.Rect(1, 1, 4, 3)).(*image.Paletted)))

	want := flavour{40, 8, 0, 2, blackAndRed + strings.Repeat("\x00", 254*4), "\x01\x00\x00\x00" + "\x00\x01\x01\x00"}.file()
	const imageSizeField = 34
	assert.Equal(t, want[pixelsAtField:imageSizeField], file.Bytes()[pixelsAtField:imageSizeField])
	assert.Equal(t, want[colorsUsedField:], file.Bytes()[colorsUsedField:])
	assert.ErrorIs(t, Encode(io.Discard, &image.Paletted{}), ErrFormat)
}

func FuzzDecode(f *testing.F) {
	for _, flavour := range flavours() {
		f.Add(flavour.file())
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		picture, err := Decode(bytes.NewReader(file))
		if err != nil {
			require.ErrorIs(t, err, ErrFormat)
		} else if indexed, ok := picture.(*image.Paletted); ok {
			require.NoError(t, Encode(io.Discard, indexed))
		}
	})
}
