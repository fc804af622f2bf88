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

// fromPicture returns the squares of a swatch, else the palette of an indexed picture, else the colours in the order they appear.
// The squares come first because an editor may have reordered the swatch's own palette.
func fromPicture(frame image.Image) (*palette.ACT, error) {
	var own []palette.RGB
	if indexed, ok := frame.(*image.Paletted); ok {
		own = palette.FromColors(indexed.Palette)[:len(indexed.Palette)]
	}
	if colors, ok := squares(frame); ok && (own == nil || !slices.Equal(colors[:len(own)], own)) {
		return fromColors(colors)
	}
	if own != nil {
		return fromColors(own)
	}
	var colors []palette.RGB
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
	return fromColors(colors)
}

func squares(frame image.Image) (colors []palette.RGB, ok bool) {
	size := frame.Bounds().Size()
	side := size.X / gridSide
	if size.X != size.Y || size.X%gridSide != 0 || side < minSquareSide {
		return nil, false
	}
	for i := range palette.Size {
		colors = append(colors, palette.ToRGB(frame.At(i%gridSide*side, i/gridSide*side)))
	}
	for y := range size.Y {
		for x := range size.X {
			if palette.ToRGB(frame.At(x, y)) != colors[y/side*gridSide+x/side] {
				return nil, false
			}
		}
	}
	return colors, true
}
