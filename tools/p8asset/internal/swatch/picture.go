package swatch

import (
	"fmt"
	"image"
	"slices"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

// A swatch picture is a grid of 16 x 16 squares, one for each index in reading order.
const gridSide, squareSide, minSquareSide = 16, 16, 4

// toPicture gives the picture of a short palette just those colours, and its spare squares index 0.
func toPicture(act *palette.ACT) *picture.Animation {
	grid, count := gfx.NewSurface(gridSide, gridSide), len(Colors(act))
	for i := range count {
		grid.Set(i%gridSide, i/gridSide, palette.Index(i))
	}
	swatch := grid.Scaled(gridSide*squareSide, gridSide*squareSide).Paletted(&act.Palette)
	swatch.Palette = swatch.Palette[:count]
	return picture.Still(swatch)
}

// fromPicture returns the squares of a swatch, else the palette of an indexed picture, else the cells of a chart, else the
// colours in the order they appear. The squares come first because an editor may have reordered the swatch's own palette.
func fromPicture(frame image.Image, warn func(string)) (*palette.ACT, error) {
	var own []palette.RGB
	if indexed, ok := frame.(*image.Paletted); ok {
		own = palette.FromColors(indexed.Palette)[:len(indexed.Palette)]
	}
	size, block := frame.Bounds().Size(), blockSize(frame)
	if side := size.X / gridSide; size == image.Pt(side, side).Mul(gridSide) && side >= minSquareSide && block.X%side+block.Y%side == 0 {
		if colors := cells(frame, image.Pt(side, side)); own == nil || !slices.Equal(colors[:len(own)], own) {
			return FromColors(colors)
		}
	}
	if own != nil {
		return FromColors(own)
	}
	side := gcd(block.X, block.Y)
	chart, isStrip := cells(frame, image.Pt(side, side)), min(size.X, size.Y) == side
	if chart == nil {
		chart, isStrip = cells(frame, block), false
	}
	colors, err := distinctColors(frame)
	switch {
	case err != nil:
		return nil, err
	case chart == nil:
	case isStrip || 2*len(colors) > len(withoutPadding(chart)):
		colors = chart
	default:
		warn(fmt.Sprintf("most of its %d cells repeat a colour, so each colour is taken once; a strip keeps them all", len(chart)))
	}
	return FromColors(colors)
}

// withoutPadding drops the cells that fill up a chart by repeating its last.
func withoutPadding(chart []palette.RGB) []palette.RGB {
	for len(chart) > 1 && chart[len(chart)-1] == chart[len(chart)-2] {
		chart = chart[:len(chart)-1]
	}
	return chart
}

func distinctColors(frame image.Image) (colors []palette.RGB, err error) {
	for y := range frame.Bounds().Dy() {
		for x := range frame.Bounds().Dx() {
			if c := palette.ToRGB(frame.At(x, y)); !slices.Contains(colors, c) {
				colors = append(colors, c)
			}
			if len(colors) > palette.Size {
				return nil, fmt.Errorf("the picture has more than %d colours", palette.Size)
			}
		}
	}
	return colors, nil
}

// blockSize returns the size of the largest plain blocks that a picture divides into.
func blockSize(frame image.Image) image.Point {
	size := frame.Bounds().Size()
	block, above := size, make([]palette.RGB, size.X)
	for y := 0; y < size.Y && block != image.Pt(1, 1); y++ {
		for x := range size.X {
			c := palette.ToRGB(frame.At(x, y))
			if x > 0 && c != above[x-1] {
				block.X = gcd(block.X, x)
			}
			if c != above[x] {
				block.Y = gcd(block.Y, y)
			}
			above[x] = c
		}
	}
	return block
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// cells returns the colour of each cell in reading order, or nil if they are too many for a palette.
func cells(frame image.Image, cell image.Point) (colors []palette.RGB) {
	columns, rows := frame.Bounds().Dx()/cell.X, frame.Bounds().Dy()/cell.Y
	if columns*rows > palette.Size {
		return nil
	}
	for i := range columns * rows {
		colors = append(colors, palette.ToRGB(frame.At(i%columns*cell.X, i/columns*cell.Y)))
	}
	return colors
}
