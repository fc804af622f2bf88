package gfx

import "image"

// Flip is one of the eight ways to mirror and turn a picture without resampling it. The zero Flip leaves it as it is.
type Flip uint8

// The flips, which combine with |. As in the Tiled editor the diagonal comes first, so FlipDiagonal|FlipX is a quarter turn clockwise.
const (
	FlipX        Flip = 1 << iota // left becomes right
	FlipY                         // top becomes bottom
	FlipDiagonal                  // rows become columns, and the width becomes the height

	flips = 8
)

// then returns the one flip that does f and then next.
func (f Flip) then(next Flip) Flip {
	if next&FlipDiagonal != 0 {
		f = f&FlipDiagonal | f&FlipX<<1 | f&FlipY>>1
	}
	return (f ^ next) % flips
}

// size returns the size of a picture once it is flipped.
func (f Flip) size(was image.Point) image.Point {
	if f&FlipDiagonal != 0 {
		return image.Pt(was.Y, was.X)
	}
	return was
}

// move returns where a pixel goes in a picture that has the given size once it is flipped.
func (f Flip) move(p, size image.Point) image.Point {
	p = f.size(p)
	if f&FlipX != 0 {
		p.X = size.X - 1 - p.X
	}
	if f&FlipY != 0 {
		p.Y = size.Y - 1 - p.Y
	}
	return p
}
