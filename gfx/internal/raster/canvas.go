package raster

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// A canvas is where sprites are stacked to make one. For each pixel it knows what would have become of the screen.
// A game bakes while it plays, so this works on a strip's mask at a time.
type canvas struct {
	area    image.Rectangle
	pitch   int // leaves a strip's width after each row, so that no mask reaches into the next
	pixels  []byte
	solid   bitmap
	shadows []bitmap // where the screen is darkened at least once, at least twice, and so on
}

// A bitmap has a bit for each pixel of a canvas.
type bitmap []byte

// at returns the bits from pixel i on.
func (m bitmap) at(i int) uint32 { return uint32(binary.LittleEndian.Uint64(m[i>>3:]) >> (i & 7)) }

func (m bitmap) set(i int, mask uint32) {
	binary.LittleEndian.PutUint64(m[i>>3:], binary.LittleEndian.Uint64(m[i>>3:])|uint64(mask)<<(i&7))
}

func newCanvas(area image.Rectangle) canvas {
	c := canvas{area: area, pitch: area.Dx() + stripWidth}
	c.pixels = make([]byte, c.pitch*area.Dy())
	c.solid = c.newBitmap()
	return c
}

func (c *canvas) newBitmap() bitmap { return make(bitmap, len(c.pixels)/8+8) }

// place returns where a strip of a layer starts.
func (c *canvas) place(layer *Layer, st strip) int {
	return (layer.At.Y+int(st.y)-c.area.Min.Y)*c.pitch + layer.At.X + int(st.x) - c.area.Min.X
}

func (c *canvas) paint(layer Layer) {
	for _, st := range layer.Sprite.strips {
		start := c.place(&layer, st)
		c.solid.set(start, st.mask)
		for from, to := range runsOf(st.mask) {
			copy(c.pixels[start+from:start+to], layer.Sprite.pixels[int(st.first)+from:])
		}
	}
}

func (c *canvas) darken(layer Layer, shadow *Lookup) {
	for _, st := range layer.Sprite.strips {
		start := c.place(&layer, st)
		solid := c.solid.at(start)
		for mask := st.mask & solid; mask != 0; mask &= mask - 1 {
			pixel := &c.pixels[start+bits.TrailingZeros32(mask)]
			*pixel = shadow[*pixel]
		}
		for depth, mask := 0, st.mask&^solid; mask != 0; depth++ {
			if depth == len(c.shadows) {
				c.shadows = append(c.shadows, c.newBitmap())
			}
			darkAlready := c.shadows[depth].at(start)
			c.shadows[depth].set(start, mask)
			mask &= darkAlready
		}
	}
}

// cut returns a builder that holds the canvas as strips.
func (c *canvas) cut() Builder {
	for _, shadow := range c.shadows {
		for i, solid := range c.solid {
			shadow[i] &^= solid
		}
	}
	size := c.area.Size()
	b := Builder{shadows: make([]strip, 0, 2*size.Y), strips: make([]strip, 0, 2*size.Y), pixels: make([]byte, 0, size.X*size.Y+stripWidth)}
	for y := range size.Y {
		for _, shadow := range c.shadows {
			b.shadows = c.appendStrips(b.shadows, shadow, y)
		}
		b.strips = c.appendStrips(b.strips, c.solid, y)
	}
	for i := range b.strips {
		st := &b.strips[i]
		st.first = uint32(len(b.pixels))
		b.pixels = append(b.pixels, c.pixels[c.place(new(Layer), *st):][:bits.Len32(st.mask)]...)
	}
	return b
}

// appendStrips appends strips that cover the set bits of a row.
func (c *canvas) appendStrips(strips []strip, m bitmap, y int) []strip {
	for x := 0; x < c.area.Dx(); x += stripWidth {
		if mask := m.at(y*c.pitch + x); mask != 0 {
			x += bits.TrailingZeros32(mask)
			strips = append(strips, strip{x: int16(c.area.Min.X + x), y: int16(c.area.Min.Y + y), mask: m.at(y*c.pitch + x)})
		}
	}
	return strips
}
