package raster

import (
	"encoding/binary"
	"image"
	"unsafe"
)

// Planes is a sprite laid out for reading at any place, as turning it and testing for collisions need.
type Planes struct {
	Size   image.Point
	Pixels []byte // row by row, without gaps; 0 in the holes
	Mask   []byte // likewise: 0xff where the sprite is opaque, and 0 in the holes
}

// NewPlanes returns planes that are all holes.
func NewPlanes(size image.Point) *Planes {
	area := size.X * size.Y
	memory := make([]byte, 2*area)
	return &Planes{Size: size, Pixels: memory[:area:area], Mask: memory[area:]}
}

// Add makes a run of pixels opaque.
func (p *Planes) Add(x, y int, run []byte) {
	start := y*p.Size.X + x
	copy(p.Pixels[start:], run)
	for i := range run {
		p.Mask[start+i] = 0xff
	}
}

// DrawRun draws as many pixels as run is long, from (x, y) rightward.
func (p *Planes) DrawRun(run []byte, x, y int) {
	start := y*p.Size.X + x
	pixels, mask := p.Pixels[start:][:len(run)], p.Mask[start:][:len(run)]
	i := 0
	for ; i+8 <= len(run); i += 8 {
		stampWord((*[8]byte)(run[i:i+8]), (*[8]byte)(pixels[i:i+8]), (*[8]byte)(mask[i:i+8]))
	}
	for ; i < len(run); i++ {
		run[i] = run[i]&^mask[i] | pixels[i]
	}
}

// Overlaps reports whether some pixel of area is opaque both in p and in other, whose top-left corner is at a point of p.
// The area must lie within both.
func (p *Planes) Overlaps(other *Planes, at image.Point, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		ours := p.Mask[y*p.Size.X+area.Min.X:][:area.Dx()]
		theirs := other.Mask[(y-at.Y)*other.Size.X+area.Min.X-at.X:][:area.Dx()]
		for ; len(ours) >= 8; ours, theirs = ours[8:], theirs[8:] {
			if binary.LittleEndian.Uint64(ours)&binary.LittleEndian.Uint64(theirs) != 0 {
				return true
			}
		}
		for i, mask := range ours {
			if mask&theirs[i] != 0 {
				return true
			}
		}
	}
	return false
}

// Follow draws along a row of the screen what a walk meets, for as long as it stays in an area, which must lie within the planes.
// It returns how many pixels that was.
func (p *Planes) Follow(row []byte, walk Walk, area image.Rectangle) int {
	walk = walk.From(area.Min)
	width, height, pitch := uint(area.Dx()), uint(area.Dy()), p.Size.X
	first := area.Min.Y*pitch + area.Min.X
	pixels, mask := unsafe.Pointer(&p.Pixels[first]), unsafe.Pointer(&p.Mask[first])
	for i := range row {
		x, y := walk.Pixel()
		if uint(x) >= width || uint(y) >= height {
			return i
		}
		at := y*pitch + x
		row[i] = row[i]&^*(*byte)(unsafe.Add(mask, at)) | *(*byte)(unsafe.Add(pixels, at))
		walk = walk.Skip(1)
	}
	return len(row)
}

// DrawWalk draws along a row of the screen whatever a walk meets.
func (p *Planes) DrawWalk(row []byte, walk Walk) {
	for i := range row {
		if x, y := walk.Pixel(); uint(x) < uint(p.Size.X) && uint(y) < uint(p.Size.Y) {
			p.Follow(row[i:], walk, image.Rectangle{Max: p.Size}) // a straight walk that has left does not come back
			return
		}
		walk = walk.Skip(1)
	}
}
