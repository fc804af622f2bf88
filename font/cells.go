package font

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// The size of a text screen, in cells.
const (
	Columns = 80
	Rows    = 25
)

// Cell is one character of a text screen. A Background of palette.Transparent leaves the picture beneath visible.
type Cell struct {
	Char              rune
	Color, Background palette.Index
}

// Cells is a text screen, indexed by row and then column. Its zero value is blank and transparent.
type Cells [Rows][Columns]Cell

// Print writes text from the given cell onward, keeping the backgrounds. A newline returns to the same column one row
// down. Whatever falls outside the screen is dropped.
func (c *Cells) Print(column, row int, text string, color palette.Index) {
	pen := image.Pt(column, row)
	for _, character := range text {
		if character == '\n' {
			pen = image.Pt(column, pen.Y+1)
			continue
		}
		if pen.In(image.Rect(0, 0, Columns, Rows)) {
			cell := &c[pen.Y][pen.X]
			cell.Char, cell.Color = character, color
		}
		pen.X++
	}
}

// Fill blanks a rectangle of cells and gives them a background.
func (c *Cells) Fill(area image.Rectangle, background palette.Index) {
	area = area.Intersect(image.Rect(0, 0, Columns, Rows))
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for column := area.Min.X; column < area.Max.X; column++ {
			c[row][column] = Cell{Background: background}
		}
	}
}

// DrawCells draws a text screen with its top-left corner at the given point. Rows are lineHeight pixels apart, with the
// glyphs centred in them; a lineHeight below the font's own height means that height.
func (f *Font) DrawCells(dst *gfx.Surface, at image.Point, cells *Cells, lineHeight int) {
	size := image.Pt(f.cell.X, max(lineHeight, f.cell.Y))
	glyphOffset := image.Pt(0, (size.Y-f.cell.Y)/2)
	for row := range cells {
		for column, cell := range &cells[row] {
			corner := at.Add(image.Pt(column*size.X, row*size.Y))
			if cell.Background != palette.Transparent {
				dst.FillRect(image.Rectangle{Min: corner, Max: corner.Add(size)}, cell.Background)
			}
			if cell.Char != 0 {
				g := f.glyph(cell.Char)
				g.draw(dst, corner.Add(glyphOffset), cell.Color, 0)
			}
		}
	}
}
