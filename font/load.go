package font

import (
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/panzer8/panzer8/gfx"
)

// MaxCellSide is the greatest width and height of a cell of a sheet or a raw font, in pixels.
const MaxCellSide = 64

// ErrFormat is wrapped by the errors that report a picture or file that is no font.
var ErrFormat = errors.New("invalid format")

// FromSheet makes a font from a picture of its glyphs, such as one read by package bmp. They lie in a grid of the given
// cell size, in reading order from character 0, and there are at most 256. Its Key is blank; any other is ink.
func FromSheet(sheet *gfx.Surface, cell image.Point) (*Font, error) {
	columns, rows, err := countCells(sheet.Size(), cell)
	if err != nil {
		return nil, err
	}
	if columns*rows > glyphCount {
		return nil, fmt.Errorf("font: the sheet holds %d glyphs, more than %d: %w", columns*rows, glyphCount, ErrFormat)
	}
	return newFixed(cell, func(code, x, y int) bool {
		return code < columns*rows && sheet.At(code%columns*cell.X+x, code/columns*cell.Y+y) != sheet.Key
	}), nil
}

func countCells(size, cell image.Point) (columns, rows int, err error) {
	if err := checkCell(cell); err != nil {
		return 0, 0, err
	}
	columns, rows = size.X/cell.X, size.Y/cell.Y
	if size.X%cell.X != 0 || size.Y%cell.Y != 0 || columns*rows == 0 {
		return 0, 0, fmt.Errorf("font: a %dx%d sheet is not a grid of %dx%d cells: %w", size.X, size.Y, cell.X, cell.Y, ErrFormat)
	}
	return columns, rows, nil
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
	pitch := len(pixels) / cell.Y
	return newFixed(cell, func(code, x, y int) bool { return code*cell.X < pitch && pixels[y*pitch+code*cell.X+x] != 0 }), nil
}

func checkCell(cell image.Point) error {
	if !cell.In(image.Rect(1, 1, MaxCellSide+1, MaxCellSide+1)) {
		return fmt.Errorf("font: a cell of %dx%d is not within 1 to %d a side: %w", cell.X, cell.Y, MaxCellSide, ErrFormat)
	}
	return nil
}
