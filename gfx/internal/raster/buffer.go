// Package raster holds what makes gfx fast: the layout of pixels in memory, sprites compiled for drawing, and the hot loops.
//
// Each loop has a portable version, and on amd64 some have twins in assembly. A [Path] chooses among them.
// The loops check no bounds: their callers prove once per sprite that everything fits.
package raster

import "image"

const (
	// Margin is how many spare pixels lie on each side of a screen. A sprite that stays within them needs no clipping.
	Margin = 128

	cacheLine = 64
)

// Buffer is a rectangle of pixels somewhere in an allocation.
type Buffer struct {
	Pix    []byte
	Origin int // where pixel (0, 0) is in Pix
	Pitch  int // from one row to the next
	Size   image.Point
	// Room is what drawing may touch: the buffer's own pixels, and the margin if it owns one.
	Room image.Rectangle
	Path Path
	// onScreen marks a screen and its parts, for whose pitch it pays to compile sprites again.
	onScreen bool
}

// New returns a buffer followed in memory by frames-1 more like it, all without gaps.
func New(size image.Point, frames int) Buffer {
	return Buffer{Pix: make([]byte, size.X*size.Y*frames), Pitch: size.X, Size: size, Room: image.Rectangle{Max: size}, Path: Best()}
}

// NewScreen returns a buffer with a margin. Its pitch is an odd number of cache lines,
// so that the rows of a sprite spread over the cache instead of evicting each other.
func NewScreen(size image.Point) Buffer {
	pitch := ((size.X+2*Margin+cacheLine-1)/cacheLine | 1) * cacheLine
	return Buffer{
		Pix:      make([]byte, pitch*(size.Y+2*Margin)),
		Origin:   Margin*pitch + Margin,
		Pitch:    pitch,
		Size:     size,
		Room:     image.Rect(-Margin, -Margin, size.X+Margin, size.Y+Margin),
		Path:     Best(),
		onScreen: true,
	}
}

// Bounds returns the buffer's own pixels.
func (b *Buffer) Bounds() image.Rectangle { return image.Rectangle{Max: b.Size} }

// Offset returns where a pixel is in Pix.
func (b *Buffer) Offset(x, y int) int { return b.Origin + y*b.Pitch + x }

// Run returns the pixels of row y from x0 up to x1.
func (b *Buffer) Run(x0, x1, y int) []byte {
	start := b.Offset(0, y)
	return b.Pix[start+x0 : start+x1 : start+x1]
}

// Sub returns the part of b that lies in area. It owns no margin: its neighbours are somebody's picture.
func (b *Buffer) Sub(area image.Rectangle) Buffer {
	area = area.Intersect(b.Bounds())
	sub := *b
	sub.Origin, sub.Size = b.Offset(area.Min.X, area.Min.Y), area.Size()
	sub.Room = sub.Bounds()
	return sub
}

// Band returns rows top up to bottom, with the share of the margin that no other band touches.
func (b *Buffer) Band(top, bottom int) Buffer {
	band := *b
	band.Origin, band.Size.Y = b.Offset(0, top), bottom-top
	band.Room.Max.Y -= top
	if top > 0 {
		band.Room.Min.Y = 0
	}
	if bottom < b.Size.Y {
		band.Room.Max.Y = band.Size.Y
	}
	return band
}
