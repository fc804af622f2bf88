package gfx

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/gfx/internal/raster"
	"github.com/panzer8/panzer8/palette"
)

// The limits of a surface.
const (
	MaxSide   = 1<<15 - 1 // width or height
	MaxPixels = 1 << 30   // in all frames together
)

// Surface is a picture of palette indices, or several frames of the same size.
// Methods that neither say otherwise nor return a surface work on the first frame: use [Surface.Frame] for the others.
// The zero Surface is empty.
type Surface struct {
	// Offset is added to the position whenever the surface is the source of a blit.
	Offset image.Point
	// FPS is how many frames an animation shows each second.
	FPS float32
	// Key is the index that is transparent when the surface is the source of a keyed blit, a sprite or a font.
	// Its zero value is [palette.Transparent]. Frames, parts and copies of the surface inherit it.
	Key palette.Index

	buffer      raster.Buffer // the first frame
	laterFrames int
	frameStride int
}

// NewSurface returns a surface of one frame, filled with index 0. It panics if [CheckSize] refuses the size.
func NewSurface(width, height int) *Surface { return NewAnimation(width, height, 1) }

// NewAnimation returns a surface of several frames, filled with index 0. It panics if [CheckSize] refuses the size.
func NewAnimation(width, height, frames int) *Surface {
	if err := CheckSize(width, height, frames); err != nil {
		panic(err)
	}
	return &Surface{buffer: raster.New(image.Pt(width, height), frames), laterFrames: frames - 1, frameStride: width * height}
}

// NewScreen is like [NewSurface], but lays the pixels out for drawing whole frames on.
// An unseen margin around them spares most sprites their clipping.
func NewScreen(width, height int) *Surface {
	if err := CheckSize(width, height, 1); err != nil {
		panic(err)
	}
	return &Surface{buffer: raster.NewScreen(image.Pt(width, height))}
}

// CheckSize returns an error unless a surface can have this size: sides of 0 to [MaxSide], at least one frame,
// and at most [MaxPixels] in all. Call it before making a surface whose size comes from a file or a user.
func CheckSize(width, height, frames int) error {
	switch {
	case width < 0 || width > MaxSide || height < 0 || height > MaxSide:
		return fmt.Errorf("gfx: size %dx%d: each side must be 0 to %d", width, height, MaxSide)
	case frames < 1:
		return fmt.Errorf("gfx: %d frames: there must be at least one", frames)
	case frames > MaxPixels/max(width*height, 1):
		return fmt.Errorf("gfx: %d frames of %dx%d are more than the limit of %d pixels", frames, width, height, MaxPixels)
	}
	return nil
}

// Width returns the width of a frame.
func (s *Surface) Width() int { return s.buffer.Size.X }

// Height returns the height of a frame.
func (s *Surface) Height() int { return s.buffer.Size.Y }

// Size returns the width and height of a frame.
func (s *Surface) Size() image.Point { return s.buffer.Size }

// Bounds returns the rectangle of a frame. Its Min is always (0, 0).
func (s *Surface) Bounds() image.Rectangle { return s.buffer.Bounds() }

// Pitch returns the distance in memory from one row to the next. It is at least the width, and may change between releases.
func (s *Surface) Pitch() int { return s.buffer.Pitch }

// Frames returns the number of frames.
func (s *Surface) Frames() int { return s.laterFrames + 1 }

// Frame returns one frame as a surface that shares its pixels with s. Frame numbers wrap, in both directions.
func (s *Surface) Frame(number int) *Surface {
	frame := s.frame(number)
	return &frame
}

func (s *Surface) frame(number int) Surface {
	if number %= s.Frames(); number < 0 {
		number += s.Frames()
	}
	frame := *s
	frame.buffer.Origin += number * s.frameStride
	frame.laterFrames = 0
	return frame
}

// Sub returns the part of every frame that lies in area, sharing its pixels with s. Drawing on it touches nothing outside.
// Its (0, 0) is the top-left corner of the part of area that is inside s, and its Offset is zero.
func (s *Surface) Sub(area image.Rectangle) *Surface {
	sub := s.View(area) // not inlined, which leaves Sub small enough to be, and its result free to live on the stack
	return &sub
}

// View is [Surface.Sub] as a value, which can be stored without allocating.
//
//go:noinline
func (s *Surface) View(area image.Rectangle) Surface {
	return Surface{FPS: s.FPS, Key: s.Key, buffer: s.buffer.Sub(area), laterFrames: s.laterFrames, frameStride: s.frameStride}
}

// Row returns the pixels of a row, to read or to write. It panics if there is no such row.
func (s *Surface) Row(y int) []palette.Index {
	if y < 0 || y >= s.Height() {
		panic(fmt.Sprintf("gfx: row %d of a surface with %d rows", y, s.Height()))
	}
	return s.buffer.Run(0, s.Width(), y)
}

// At returns a pixel, or 0 outside the surface.
func (s *Surface) At(x, y int) palette.Index {
	if !image.Pt(x, y).In(s.Bounds()) {
		return 0
	}
	return s.buffer.Pix[s.buffer.Offset(x, y)]
}

// opaqueAt reports whether there is a pixel at (x, y), and it is not the Key.
func (s *Surface) opaqueAt(x, y int) bool {
	return image.Pt(x, y).In(s.Bounds()) && s.buffer.Pix[s.buffer.Offset(x, y)] != s.Key
}

// Set changes a pixel, unless it is outside the surface.
func (s *Surface) Set(x, y int, color palette.Index) {
	if image.Pt(x, y).In(s.Bounds()) {
		s.buffer.Pix[s.buffer.Offset(x, y)] = color
	}
}

// Paletted returns a copy of the first frame as an image in the colours of p, all of them opaque.
func (s *Surface) Paletted(p *palette.Palette) *image.Paletted {
	picture := image.NewPaletted(s.Bounds(), p.Colors())
	for y := range s.Height() {
		copy(picture.Pix[y*picture.Stride:], s.Row(y))
	}
	return picture
}

// FromPaletted returns a copy of a picture's indices; see [palette.FromColors] for its colours.
// If its palette has entries that are less than half opaque, the first becomes the Key, and stands in for the others.
// It panics if [CheckSize] refuses the size.
func FromPaletted(picture *image.Paletted) *Surface {
	s := NewSurface(picture.Rect.Dx(), picture.Rect.Dy())
	if picture.Rect.Empty() {
		return s
	}
	for y := range s.Height() {
		copy(s.Row(y), picture.Pix[y*picture.Stride:])
	}
	var holes []palette.Index
	for index, c := range picture.Palette[:min(len(picture.Palette), palette.Size)] {
		if c == nil { // a palette that only gives the indices room
			continue
		}
		if _, _, _, alpha := c.RGBA(); alpha < 0x8000 {
			holes = append(holes, palette.Index(index))
		}
	}
	if len(holes) > 0 {
		s.Key = holes[0]
	}
	if len(holes) > 1 {
		merged := unchanged()
		for _, hole := range holes {
			merged[hole] = s.Key
		}
		s.LookupRect(s.Bounds(), merged)
	}
	return s
}
