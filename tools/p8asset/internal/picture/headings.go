package picture

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// Turn returns count frames of a picture, turned clockwise about its centre by first, first + step, ... degrees.
// The frames grow where the picture's corners would be cut off, alike on both sides, so that the centre stays.
func Turn(picture *gfx.Surface, count int, first, step float64) (*gfx.Surface, error) {
	across := 0.0 // the diameter of the circle through the pixel that is farthest from the middle
	eachOpaque(picture, func(p image.Point) {
		across = max(across, math.Hypot(float64(2*p.X+1-picture.Width()), float64(2*p.Y+1-picture.Height())))
	})
	margin := func(side int) int { return max(int(math.Ceil((across+1-float64(side))/2)), 0) }
	corner := image.Pt(margin(picture.Width()), margin(picture.Height()))
	size := picture.Size().Add(corner.Mul(2))
	if err := CheckSize(size, count); err != nil {
		return nil, err
	}
	roomy := gfx.NewSurface(size.X, size.Y)
	eachOpaque(picture, func(p image.Point) { roomy.Set(corner.X+p.X, corner.Y+p.Y, picture.At(p.X, p.Y)) })
	turned := gfx.NewAnimation(size.X, size.Y, count)
	turned.FPS, turned.Offset = picture.FPS, picture.Offset
	for i := range count {
		turned.Frame(i).Blit(roomy.Rotated(first+float64(i)*step), image.Point{})
	}
	return turned, nil
}

// Shadow returns the shadow that each frame casts when moved by shift. Like NetPanzer's own, it holds only the part that the
// body does not hide, at full strength. Where it would be cut off it grows on both sides, since the game centres its sprites.
func Shadow(body *gfx.Surface, shift image.Point) (*gfx.Surface, error) {
	var margin image.Point
	for i := range body.Frames() {
		eachOpaque(body.Frame(i), func(p image.Point) {
			p = p.Add(shift)
			margin = image.Pt(max(margin.X, -p.X, p.X-body.Width()+1), max(margin.Y, -p.Y, p.Y-body.Height()+1))
		})
	}
	size := body.Size().Add(margin.Mul(2))
	if err := CheckSize(size, body.Frames()); err != nil {
		return nil, err
	}
	shadow := gfx.NewAnimation(size.X, size.Y, body.Frames())
	shadow.FPS, shadow.Offset = body.FPS, body.Offset.Sub(margin)
	for i := range body.Frames() {
		from, to := body.Frame(i), shadow.Frame(i)
		eachOpaque(from, func(p image.Point) {
			if p = p.Add(shift); from.At(p.X, p.Y) == palette.Transparent {
				to.Set(p.X+margin.X, p.Y+margin.Y, math.MaxUint8)
			}
		})
	}
	return shadow, nil
}

func eachOpaque(frame *gfx.Surface, visit func(image.Point)) {
	for y := range frame.Height() {
		for x, index := range frame.Row(y) {
			if index != palette.Transparent {
				visit(image.Pt(x, y))
			}
		}
	}
}
