package picture

import (
	"errors"
	"image"
	"image/color"
	"image/draw"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// Mapping says how a picture's pixels become indices of the game's palette.
//
// Transparent pixels become index 0, and in a picture that has any, opaque ones never do. In a picture without, the colour
// of index 0 stands for transparent. A picture that has the game's own palette keeps its indices; any other is mapped by colour.
type Mapping struct {
	Palette *palette.Palette
	Key     *palette.RGB // the colour that stands for transparent, if not that of index 0
	Opaque  bool         // index 0 is a colour like any other, as in tiles
	Indices bool         // keep an indexed picture's bytes, whatever its palette
	Dither  bool         // spread the error of colours that the palette lacks
}

// Apply maps all frames. It also returns the number of different colours that have no exact match.
func (m Mapping) Apply(a *Animation) (mapped *gfx.Surface, inexact int, err error) {
	if m.Indices && !a.Indexed() {
		return nil, 0, errors.New("--indices needs an indexed picture, and this one is in true colour")
	}
	run := &mapper{Mapping: m, known: make(map[palette.RGB]palette.Index)}
	mapped = gfx.NewAnimation(a.Size().X, a.Size().Y, len(a.Frames))
	mapped.FPS, mapped.Offset = a.FPS, a.Offset
	for i, frame := range a.Frames {
		run.hasTransparency = hasTransparency(frame)
		if indexed, ok := frame.(*image.Paletted); ok && (!m.Dither || HasPalette(indexed, m.Palette)) {
			run.mapIndexed(mapped.Frame(i), indexed)
		} else {
			run.mapTrueColor(mapped.Frame(i), straight(frame))
		}
	}
	return mapped, run.inexact, nil
}

// mapper is a Mapping at work on one animation.
type mapper struct {
	Mapping
	hasTransparency bool // the frame at hand
	known           map[palette.RGB]palette.Index
	inexact         int
}

func (m *mapper) mapIndexed(dst *gfx.Surface, src *image.Paletted) {
	// Entries are looked up on first use, so that unused ones cause no warning.
	var lookup palette.Lookup
	var filled [palette.Size]bool
	own := HasPalette(src, m.Palette)
	for y := range dst.Height() {
		row := dst.Row(y)
		for x, index := range src.Pix[y*src.Stride:][:len(row)] {
			if !filled[index] {
				lookup[index], filled[index] = m.entry(index, src.Palette[index], own), true
			}
			row[x] = lookup[index]
		}
	}
}

func (m *mapper) entry(index palette.Index, c color.Color, ownPalette bool) palette.Index {
	switch {
	case IsTransparent(c) || m.Key != nil && palette.ToRGB(c) == *m.Key:
		return palette.Transparent
	case m.Indices || ownPalette && index != palette.Transparent:
		return index
	}
	return m.index(palette.ToRGB(c))
}

// HasPalette reports whether a picture's palette is p, or the start of it. Transparent entries have no colour to compare.
func HasPalette(picture *image.Paletted, p *palette.Palette) bool {
	for i, c := range picture.Palette {
		if !IsTransparent(c) && palette.ToRGB(c) != p[i] {
			return false
		}
	}
	return true
}

func (m *mapper) mapTrueColor(dst *gfx.Surface, src *image.NRGBA) {
	for y := range dst.Height() {
		for x := range dst.Width() {
			if c := src.NRGBAAt(x, y); c.A >= 0x80 {
				dst.Set(x, y, m.index(palette.RGB{R: c.R, G: c.G, B: c.B}))
			}
		}
	}
	if m.Dither {
		m.dither(dst, src)
	}
}

// ditherSource is a picture with its transparent pixels filled by an exact match, which adds no error to their neighbours.
type ditherSource struct {
	*image.NRGBA
	mapped *gfx.Surface
	filler palette.RGB
	pixel  color.NRGBA // what At points to, which spares an allocation for each pixel
}

func (d *ditherSource) At(x, y int) color.Color {
	if d.pixel = d.NRGBAAt(x, y); d.mapped.At(x, y) == palette.Transparent {
		d.pixel = color.NRGBA{R: d.filler.R, G: d.filler.G, B: d.filler.B}
	}
	d.pixel.A = 0xFF
	return &d.pixel
}

// dither maps the opaque pixels of dst again.
func (m *mapper) dither(dst *gfx.Surface, src *image.NRGBA) {
	dithered := image.NewPaletted(src.Rect, m.Palette.Colors()[1:])
	draw.FloydSteinberg.Draw(dithered, src.Rect, &ditherSource{NRGBA: src, mapped: dst, filler: m.Palette[1]}, image.Point{})
	for y := range dst.Height() {
		for x, index := range dst.Row(y) {
			if index != palette.Transparent {
				dst.Set(x, y, dithered.ColorIndexAt(x, y)+1)
			}
		}
	}
}

// index maps the colour of an opaque pixel.
func (m *mapper) index(c palette.RGB) palette.Index {
	if m.standsForIndexZero(c) {
		return palette.Transparent
	}
	index, ok := m.known[c]
	if !ok {
		index = m.Palette.NearestOpaque(c)
		m.known[c] = index
		if m.Palette[index] != c {
			m.inexact++
		}
	}
	return index
}

func (m *mapper) standsForIndexZero(c palette.RGB) bool {
	if m.Key != nil {
		return c == *m.Key
	}
	return c == m.Palette[palette.Transparent] && (m.Opaque || !m.hasTransparency)
}
