package gfx

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/gfx/internal/raster"
	"github.com/panzer8/panzer8/palette"
)

// ByteOrder is the order of a 32-bit pixel's bytes in memory. Alpha is always 255.
type ByteOrder uint8

// The byte orders.
const (
	BGRA ByteOrder = iota // what most windows want: SDL's ARGB8888 and RGB888 on a little-endian machine
	RGBA                  // as in [image.RGBA]
)

const bytesPerPixel = 4

// Expander turns indices into 32-bit pixels. Make one and keep it.
// It serves one call at a time.
type Expander struct {
	// Helper, if not nil, expands half of the rows on a second core.
	Helper *Helper

	colors *raster.Colors
	order  ByteOrder
	job    expansion
	shown  *Surface // what Update was last given
	intact bool     // dst still holds shown
}

// An expansion is one call of Expand.
type expansion struct {
	dst          []byte
	pitch, scale int
	src          raster.Buffer
	shown        *Surface // if not nil, what dst holds already
	colors       *raster.Colors
}

// NewExpander returns an expander to the colours that p has now.
func NewExpander(p *palette.Palette, order ByteOrder) *Expander {
	e := &Expander{colors: new(raster.Colors), order: order}
	e.SetPalette(p)
	return e
}

// SetPalette changes to the colours that p has now, without allocating. The next Update writes everything.
func (e *Expander) SetPalette(p *palette.Palette) {
	var pixels [palette.Size][3]byte
	for i, c := range p {
		if e.order == BGRA {
			c.R, c.B = c.B, c.R
		}
		pixels[i] = [3]byte{c.R, c.G, c.B}
	}
	e.colors.Set(&pixels)
	e.intact = false
}

// Expand writes src to dst, each pixel as a square of scale by scale. Rows of dst are pitch bytes apart, and what lies
// between them is left alone. It panics if scale is below 1 or dst is too small.
func (e *Expander) Expand(dst []byte, pitch int, src *Surface, scale int) {
	e.intact = false
	e.expand(dst, pitch, src, scale)
}

// Update is [Expander.Expand] for a dst that still holds what the last Update wrote, at the same pitch and scale: it
// writes little more than what has changed. After an Expand, or for a src of another size, it writes everything.
func (e *Expander) Update(dst []byte, pitch int, src *Surface, scale int) {
	if e.intact && e.shown.Size() == src.Size() {
		e.expand(dst, pitch, src, scale)
		return
	}
	e.Expand(dst, pitch, src, scale)
	if e.shown == nil || e.shown.Size() != src.Size() {
		e.shown = NewSurface(src.Width(), src.Height())
	}
	e.shown.Blit(src, image.Point{})
	e.intact = true
}

func (e *Expander) expand(dst []byte, pitch int, src *Surface, scale int) {
	if src.Bounds().Empty() {
		return
	}
	rowBytes := src.Width() * scale * bytesPerPixel
	if scale < 1 || pitch < rowBytes || len(dst) < (src.Height()*scale-1)*pitch+rowBytes {
		panic(fmt.Sprintf("gfx: cannot expand %v at scale %d into %d bytes of pitch %d", src.Size(), scale, len(dst), pitch))
	}
	e.job = expansion{dst: dst, pitch: pitch, scale: scale, src: src.buffer, colors: e.colors}
	if e.intact {
		e.job.shown = e.shown
	}
	e.Helper.share(&e.job, src.Height())
	e.job = expansion{}
}

func (e *expansion) doBand(top, bottom int) {
	for y := top; y < bottom; y++ {
		row := e.src.Run(0, e.src.Size.X, y)
		if e.shown == nil {
			e.write(0, y, row)
			continue
		}
		shown := e.shown.Row(y)
		for from, to := range e.src.Changes(shown, row) {
			if below := y + 2; below < bottom { // most changes are more than two rows high
				e.src.Fetch(e.rowsAt(from, below)[:(to-from)*e.scale*bytesPerPixel])
			}
			copy(shown[from:], row[from:to])
			e.write(from, y, row[from:to])
		}
	}
}

// rowsAt returns dst from where a pixel of the source goes.
func (e *expansion) rowsAt(x, y int) []byte { return e.dst[(y*e.pitch+x*bytesPerPixel)*e.scale:] }

func (e *expansion) write(x, y int, run []byte) {
	rows := e.rowsAt(x, y)
	first := rows[:len(run)*e.scale*bytesPerPixel]
	e.src.Expand(first, run, e.scale, e.colors)
	for repeat := 1; repeat < e.scale; repeat++ {
		copy(rows[repeat*e.pitch:], first)
	}
}
