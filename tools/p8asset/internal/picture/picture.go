// Package picture reads still and animated pictures, scales them, maps them to a palette, and writes them as BMP, PNG and GIF.
package picture

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"slices"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/gfx/sheet"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// Extensions returns those of the formats that are both read and written.
func Extensions() []string { return []string{".pak", ".bmp", ".png", ".gif"} }

// Animation is one or more frames of the same size, each with its top-left corner at 0, 0.
type Animation struct {
	Frames []image.Image
	FPS    float32
	Offset image.Point
	// Tags and Layers are what a file from Aseprite offers as a Part.
	Tags   []sheet.Tag
	Layers []string
	// Warnings say where the frames may not be what their file meant.
	Warnings []string
}

// Still returns an animation of one frame.
func Still(frame image.Image) *Animation { return &Animation{Frames: []image.Image{frame}} }

// Size returns the size of a frame.
func (a *Animation) Size() image.Point { return a.Frames[0].Bounds().Size() }

// Indexed reports whether all frames have a palette.
func (a *Animation) Indexed() bool {
	for _, frame := range a.Frames {
		if _, ok := frame.(*image.Paletted); !ok {
			return false
		}
	}
	return true
}

// HasTransparency reports whether a frame has a transparent pixel or palette entry.
func (a *Animation) HasTransparency() bool { return slices.ContainsFunc(a.Frames, hasTransparency) }

// TransparentIndex returns the first transparent palette entry of an indexed animation's first frame, or -1.
func (a *Animation) TransparentIndex() int {
	return transparentIndex(a.Frames[0].(*image.Paletted).Palette)
}

func hasTransparency(frame image.Image) bool {
	if indexed, ok := frame.(*image.Paletted); ok {
		return transparentIndex(indexed.Palette) >= 0
	}
	known, ok := frame.(interface{ Opaque() bool })
	return ok && !known.Opaque()
}

// partOfTransparent is a frame from a picture with transparency. It counts as having some even if it happens to be full,
// so that its black stays black.
type partOfTransparent struct{ image.Image }

func (partOfTransparent) Opaque() bool { return false }

// shareTransparency is for true-colour frames that come from one picture.
func (a *Animation) shareTransparency() {
	if a.Indexed() || !a.HasTransparency() {
		return
	}
	for i, frame := range a.Frames {
		if !hasTransparency(frame) {
			a.Frames[i] = partOfTransparent{frame}
		}
	}
}

// straight returns a frame's colours without premultiplied alpha. It shares the frame's pixels if it can, since they may be many.
func straight(frame image.Image) *image.NRGBA {
	switch known := frame.(type) {
	case partOfTransparent:
		return straight(known.Image)
	case *image.NRGBA:
		return known
	case *image.RGBA:
		if known.Opaque() {
			return (*image.NRGBA)(known)
		}
	}
	converted := image.NewNRGBA(frame.Bounds())
	draw.Draw(converted, converted.Rect, frame, image.Point{}, draw.Src)
	return converted
}

// IsTransparent reports whether a colour is less than half opaque. The game knows nothing in between.
func IsTransparent(c color.Color) bool {
	_, _, _, alpha := c.RGBA()
	return alpha < 0x8000
}

func transparentIndex(colors color.Palette) int {
	for i, c := range colors {
		if IsTransparent(c) {
			return i
		}
	}
	return -1
}

// CheckSize refuses frames that are too large to work on.
func CheckSize(size image.Point, frames int) error {
	const limits = "the limits are 1 to %d a side, %d frames and %d pixels in all"
	if min(size.X, size.Y, frames) < 1 || max(size.X, size.Y) > bmp.MaxSide || frames > pak.MaxFrames ||
		int64(size.X*size.Y)*int64(frames) > bmp.MaxPixels {
		return fmt.Errorf("%d x %d pixels in %d frame(s); "+limits, size.X, size.Y, frames, bmp.MaxSide, pak.MaxFrames, bmp.MaxPixels)
	}
	return nil
}

func decodePAK(r io.Reader, gamePalette func() (*palette.Palette, error)) (*Animation, error) {
	sprite, err := pak.Decode(r)
	if err != nil {
		return nil, err
	}
	p, err := gamePalette()
	if err != nil {
		return nil, err
	}
	return FromSprite(sprite, p), nil
}

var (
	errCutShort      = errors.New("the file is cut short")
	errPixelsMissing = errors.New("some of its pixels are missing")
)

// describePixels rewords an error from unpacking pixels.
func describePixels(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errPixelsMissing
	}
	return err
}

// FromSprite returns the frames of a sprite, with index 0 transparent.
func FromSprite(sprite *pak.PackedSurface, p *palette.Palette) *Animation {
	a := FromSurface(sprite.Unpack(), p, true)
	a.FPS, a.Offset = sprite.FPS, sprite.Offset
	return a
}

// FromSurface returns the frames of a surface in the colours of p, with index 0 transparent or not.
func FromSurface(s *gfx.Surface, p *palette.Palette, transparent bool) *Animation {
	colors := make(color.Palette, len(p))
	for i, c := range p {
		colors[i] = color.NRGBA{R: c.R, G: c.G, B: c.B, A: 0xFF} // the one type that the encoders need not convert
	}
	if key := p[palette.Transparent]; transparent {
		colors[palette.Transparent] = color.NRGBA{R: key.R, G: key.G, B: key.B}
	}
	a := &Animation{FPS: s.FPS, Offset: s.Offset}
	for i := range s.Frames() {
		frame, indexed := s.Frame(i), image.NewPaletted(s.Bounds(), colors)
		for y := range frame.Height() {
			copy(indexed.Pix[y*indexed.Stride:], frame.Row(y))
		}
		a.Frames = append(a.Frames, indexed)
	}
	return a
}

// Indices is the reverse of FromSurface, for frames that share a palette. Transparent pixels get the surface's Key.
func (a *Animation) Indices() (s *gfx.Surface, p *palette.Palette, ok bool) {
	if !a.Indexed() {
		return nil, nil, false
	}
	colors := a.Frames[0].(*image.Paletted).Palette
	s = gfx.NewAnimation(a.Size().X, a.Size().Y, len(a.Frames))
	s.FPS, s.Offset, s.Key = a.FPS, a.Offset, palette.Index(max(transparentIndex(colors), 0))
	for i, frame := range a.Frames {
		if !slices.Equal(frame.(*image.Paletted).Palette, colors) {
			return nil, nil, false
		}
		indexed, dst := withOneTransparentIndex(frame.(*image.Paletted)), s.Frame(i)
		for y := range dst.Height() {
			copy(dst.Row(y), indexed.Pix[y*indexed.Stride:])
		}
	}
	return s, palette.FromColors(colors), true
}

// Output returns an indexed animation as a BMP, PNG or GIF file. In the first two, several frames make a sheet.
func (a *Animation) Output(path string) files.Output {
	return files.Output{Path: path, Write: func(w io.Writer) error {
		if files.Ext(path) == ".gif" {
			return a.encodeGIF(w)
		}
		whole, err := a.Sheet(fittingColumns(len(a.Frames)))
		if err != nil {
			return err
		}
		if files.Ext(path) == ".bmp" {
			return bmp.Encode(w, whole)
		}
		return png.Encode(w, whole)
	}}
}
