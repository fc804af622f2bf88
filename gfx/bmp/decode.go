// Package bmp reads and writes Windows bitmaps.
//
// Decode reads what picture editors save: 1, 2, 4, 8, 16, 24 and 32 bits a pixel, RLE4 and RLE8, either row order, short palettes,
// and OS/2, V4 and V5 headers. Encode writes the one flavour that every program reads, NetPanzer included.
// An indexed picture keeps its indices both ways; gfx.FromPaletted and Surface.Paletted lead to and from a Surface.
package bmp

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"

	"github.com/jsummers/gobmp"
)

// The limits of a picture, which are checked before any pixel is stored.
const (
	MaxSide   = 1<<15 - 1
	MaxPixels = 1 << 26
)

// ErrFormat is wrapped by the errors that report a damaged, oversized or unsupported file.
var ErrFormat = errors.New("invalid BMP")

// Decode reads a picture. One of up to 8 bits a pixel gives an *image.Paletted with the file's own indices and palette;
// any other gives an *image.NRGBA. The file-size and image-size fields are ignored, since real files get them wrong.
func Decode(r io.Reader) (image.Image, error) {
	file, config, err := readHead(r)
	if err != nil {
		return nil, err
	}
	layout := layoutOf(file)
	rowsSize := int64(rowSize(config.Width, layout.bits)) * int64(config.Height)
	limit := rowsSize
	if layout.compressed {
		limit = 4*int64(config.Width+1)*int64(config.Height) + 2 // RLE at its worst
	}
	rest, err := io.ReadAll(io.LimitReader(r, int64(layout.pixelsAt)+limit-int64(len(file))))
	if err != nil {
		return nil, err
	}
	file = append(file, rest...)
	if len(file) < int(layout.pixelsAt) || !layout.compressed && int64(len(file))-int64(layout.pixelsAt) < rowsSize {
		return nil, describe(io.ErrUnexpectedEOF)
	}
	if colors, ok := config.ColorModel.(color.Palette); ok {
		return decodeIndexed(file, layout, colors)
	}
	picture, err := gobmp.Decode(bytes.NewReader(file))
	return picture, describe(err)
}

// readHead reads and checks the headers and the palette, and returns the bytes that they took.
func readHead(r io.Reader) ([]byte, image.Config, error) {
	var head bytes.Buffer
	config, err := gobmp.DecodeConfig(io.TeeReader(r, &head))
	if err != nil {
		return nil, config, describe(err)
	}
	if err := checkSize(config.Width, config.Height); err != nil {
		return nil, config, err
	}
	const maxGap = 1 << 20 // room for a colour profile
	if at := int64(layoutOf(head.Bytes()).pixelsAt); at < int64(head.Len()) || at > maxGap {
		return nil, config, fmt.Errorf("%w: its pixels cannot start at byte %d", ErrFormat, at)
	}
	return head.Bytes(), config, nil
}

func checkSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide || width*height > MaxPixels {
		return fmt.Errorf("%w: %d x %d pixels; the limits are 1 to %d a side and %d in all", ErrFormat, width, height, MaxSide, MaxPixels)
	}
	return nil
}

// decodeIndexed closes two gaps in gobmp. It would turn an index past a short palette into 0, so it is shown a full palette
// and the indices are checked here. And it would take a plain io.EOF for the end of RLE data.
func decodeIndexed(file []byte, layout layout, colors color.Palette) (image.Image, error) {
	head, pixels := bytes.NewReader(layout.blankHead(file)), bytes.NewReader(file[layout.pixelsAt:])
	decoded, err := gobmp.Decode(endless{io.MultiReader(head, pixels)})
	if err != nil {
		return nil, describe(err)
	}
	picture := decoded.(*image.Paletted)
	picture.Palette = colors
	if highest := int(slices.Max(picture.Pix)); highest >= len(colors) {
		return nil, fmt.Errorf("%w: a pixel has index %d, but the palette has only %d colours", ErrFormat, highest, len(colors))
	}
	return picture, nil
}

// endless reports the end of its reader as an error.
type endless struct{ io.Reader }

func (e endless) Read(p []byte) (int, error) {
	n, err := e.Reader.Read(p)
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

// describe rewords an error of gobmp.
func describe(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%w: the file is cut short", ErrFormat)
	}
	if fault, ok := errors.AsType[gobmp.FormatError](err); ok {
		return fmt.Errorf("%w: %s", ErrFormat, string(fault))
	}
	if feature, ok := errors.AsType[gobmp.UnsupportedError](err); ok {
		return fmt.Errorf("%w: unsupported: %s", ErrFormat, string(feature))
	}
	return err
}
