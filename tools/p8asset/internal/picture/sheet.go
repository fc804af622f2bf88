package picture

import (
	"errors"
	"fmt"
	"image"
	"slices"
)

// fittingColumns returns the width of the squarest grid that the frames fill, so that a sheet has no cell to spare.
func fittingColumns(frames int) int {
	columns := 1
	for columns*columns < frames || frames%columns != 0 {
		columns++
	}
	return columns
}

// cell returns where a frame lies on a sheet.
func cell(number, columns int, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(image.Pt(number%columns*size.X, number/columns*size.Y))
}

// Sheet lays indexed frames out in reading order. Spare cells hold index 0.
func (a *Animation) Sheet(columns int) (*image.Paletted, error) {
	first := a.Frames[0].(*image.Paletted)
	if len(a.Frames) == 1 && columns == 1 {
		return first, nil
	}
	size, rows := a.Size(), (len(a.Frames)+columns-1)/columns
	sheetSize := image.Pt(columns*size.X, rows*size.Y)
	if err := CheckSize(sheetSize, 1); err != nil {
		return nil, err
	}
	sheet := image.NewPaletted(image.Rectangle{Max: sheetSize}, first.Palette)
	for i, frame := range a.Frames {
		indexed := frame.(*image.Paletted)
		if !slices.Equal(indexed.Palette, first.Palette) {
			return nil, errors.New("the frames have different palettes; --remap gives them the game's")
		}
		copyIndices(sheet, cell(i, columns, size), indexed, image.Point{})
	}
	return sheet, nil
}

// Grid says where the frames lie on a sheet.
type Grid struct {
	Cell    image.Point
	Margin  int // around the sheet; it may be missing to the right and below
	Spacing int // between cells; it may also follow the last
}

// cellsAlong returns how many cells of a length fill a side of the sheet, or 0 if they do not fill it.
func (g Grid) cellsAlong(side, length int) int {
	for _, tail := range []int{g.Margin, 0, g.Spacing, g.Margin + g.Spacing} {
		if room := side - g.Margin - tail + g.Spacing; room > 0 && room%(length+g.Spacing) == 0 {
			return room / (length + g.Spacing)
		}
	}
	return 0
}

func (g Grid) String() string {
	if g.Margin == 0 && g.Spacing == 0 {
		return fmt.Sprintf("cells of %d x %d", g.Cell.X, g.Cell.Y)
	}
	return fmt.Sprintf("cells of %d x %d with a margin of %d and a spacing of %d", g.Cell.X, g.Cell.Y, g.Margin, g.Spacing)
}

// Cut is CutGrid for cells that touch.
func (a *Animation) Cut(size image.Point, count int) error { return a.CutGrid(Grid{Cell: size}, count) }

// CutGrid replaces the only frame, a sheet, by its first count cells in reading order, or by all of them if count is 0.
func (a *Animation) CutGrid(grid Grid, count int) error {
	if len(a.Frames) != 1 {
		return fmt.Errorf("a sheet is one picture, and this is %d", len(a.Frames))
	}
	whole, size := a.Size(), grid.Cell
	columns := grid.cellsAlong(whole.X, size.X)
	cells := columns * grid.cellsAlong(whole.Y, size.Y)
	if cells == 0 {
		return fmt.Errorf("%d x %d pixels do not divide into %v", whole.X, whole.Y, grid)
	}
	if count == 0 {
		count = cells
	}
	if count > cells {
		return fmt.Errorf("the sheet has %d cells, too few for %d frames", cells, count)
	}
	if err := CheckSize(size, count); err != nil {
		return err
	}
	corners := make([]image.Point, count)
	for i := range corners {
		corners[i] = cell(i, columns, size.Add(image.Pt(grid.Spacing, grid.Spacing))).Min.Add(image.Pt(grid.Margin, grid.Margin))
	}
	return a.CutAt(size, corners)
}

// CutAt replaces the only frame, a sheet, by the cells that start at the corners.
func (a *Animation) CutAt(size image.Point, corners []image.Point) error {
	if err := CheckSize(size, len(corners)); err != nil {
		return err
	}
	frames, bounds := make([]image.Image, len(corners)), image.Rectangle{Max: size}
	if sheet, ok := a.Frames[0].(*image.Paletted); ok {
		for i, corner := range corners {
			frame := image.NewPaletted(bounds, sheet.Palette)
			copyIndices(frame, bounds, sheet, corner)
			frames[i] = frame
		}
	} else {
		sheet := straight(a.Frames[0])
		for i, corner := range corners {
			frames[i] = &image.NRGBA{Pix: sheet.Pix[sheet.PixOffset(corner.X, corner.Y):], Stride: sheet.Stride, Rect: bounds}
		}
	}
	a.Frames = frames
	a.shareTransparency()
	return nil
}

// copyIndices is draw.Draw without its detour through colours, which would merge equal palette entries.
func copyIndices(dst *image.Paletted, area image.Rectangle, src *image.Paletted, from image.Point) {
	for y := range area.Dy() {
		copy(dst.Pix[dst.PixOffset(area.Min.X, area.Min.Y+y):], src.Pix[src.PixOffset(from.X, from.Y+y):][:area.Dx()])
	}
}
