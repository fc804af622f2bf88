package font

import (
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// MaxCellSide is the greatest width and height of a character, in pixels.
const MaxCellSide = 64

// ErrFormat is wrapped by the errors that report a picture or file that is no font.
var ErrFormat = errors.New("invalid format")

// FromSheet makes a font from a picture of its glyphs, such as one read by package bmp. They lie in a grid of the given
// cell size, in reading order from character 0, and there are at most 256. Index 0 is blank; any other is ink.
func FromSheet(sheet *gfx.Surface, cell image.Point) (*Font, error) {
	if err := checkCell(cell); err != nil {
		return nil, err
	}
	size := sheet.Size()
	columns, rows := size.X/cell.X, size.Y/cell.Y
	if size.X%cell.X != 0 || size.Y%cell.Y != 0 || columns*rows == 0 {
		return nil, fmt.Errorf("font: a %dx%d sheet is not a grid of %dx%d cells: %w", size.X, size.Y, cell.X, cell.Y, ErrFormat)
	}
	if columns*rows > glyphCount {
		return nil, fmt.Errorf("font: the sheet holds %d glyphs, more than %d: %w", columns*rows, glyphCount, ErrFormat)
	}
	f := &Font{cell: cell}
	for code := range columns * rows {
		left, top := code%columns*cell.X, code/columns*cell.Y
		f.glyphs[code] = traceGlyph(cell, func(x, y int) bool { return sheet.At(left+x, top+y) != palette.Transparent })
	}
	return f, nil
}

// Decode reads a raw font file: a picture without a header, one byte to a pixel and rows from the top, that is one cell
// high and holds up to 256 glyphs side by side from character 0. Byte 0 is blank; any other is ink.
func Decode(r io.Reader, cell image.Point) (*Font, error) {
	if err := checkCell(cell); err != nil {
		return nil, err
	}
	glyphSize := cell.X * cell.Y
	pixels, err := io.ReadAll(io.LimitReader(r, int64(glyphCount*glyphSize)+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("font: %w", err)
	case len(pixels) > glyphCount*glyphSize:
		return nil, fmt.Errorf("font: the file holds more than %d glyphs of %dx%d: %w", glyphCount, cell.X, cell.Y, ErrFormat)
	case len(pixels) == 0 || len(pixels)%glyphSize != 0:
		return nil, fmt.Errorf("font: %d bytes are no whole number of %dx%d glyphs: %w", len(pixels), cell.X, cell.Y, ErrFormat)
	}
	f := &Font{cell: cell}
	pitch := len(pixels) / cell.Y
	for code := range len(pixels) / glyphSize {
		f.glyphs[code] = traceGlyph(cell, func(x, y int) bool { return pixels[y*pitch+code*cell.X+x] != 0 })
	}
	return f, nil
}

func checkCell(cell image.Point) error {
	if !cell.In(image.Rect(1, 1, MaxCellSide+1, MaxCellSide+1)) {
		return fmt.Errorf("font: a cell of %dx%d is not within 1 to %d a side: %w", cell.X, cell.Y, MaxCellSide, ErrFormat)
	}
	return nil
}
