package raster

import (
	"image"
	"math/bits"
)

// A canvas is where sprites are stacked to make one. For each pixel it knows what would have become of the screen.
type canvas struct {
	area   image.Rectangle
	pixels []byte
	// cover is how many shadows fell on the screen's own pixel, or opaque if a solid one took its place.
	cover []uint8
}

const opaque = 0xff

// MaxLayers is the most layers that can be composed, which keeps a count of shadows below opaque.
const MaxLayers = 16

// Layer is a sprite in a stack, drawn solid if it has no table.
type Layer struct {
	Sprite *Sprite
	At     image.Point
	Table  *Table
}

// Compose makes s the one sprite that draws what the layers would, and returns where its top-left corner goes.
// That works if whatever is blended is one kind of shadow: flat sprites of the same index, through the same table.
func Compose(s *Sprite, layers []Layer, maxSide int) (corner image.Point, ok bool) {
	var c canvas
	for _, layer := range layers {
		if layer.Table != nil && !layer.Sprite.Ink.Empty() {
			shadow := &layer.Table[layer.Sprite.pixels[0]]
			if !layer.Sprite.flat || s.shadow != nil && s.shadow != shadow {
				return corner, false
			}
			s.shadow = shadow
		}
		c.area = c.area.Union(layer.Sprite.Ink.Add(layer.At))
	}
	if len(layers) > MaxLayers || c.area.Dx() > maxSide || c.area.Dy() > maxSide {
		return corner, false
	}
	size := c.area.Dx() * c.area.Dy()
	c.pixels, c.cover = make([]byte, size), make([]uint8, size)
	for _, layer := range layers {
		c.paint(layer, s.shadow)
	}
	builder := Builder{strips: make([]strip, 0, 2*c.area.Dy()), pixels: make([]byte, 0, size)}
	for y := range c.area.Dy() {
		c.cutRow(y, &builder)
	}
	builder.Build(s)
	return c.area.Min, true
}

func (c *canvas) paint(layer Layer, shadow *Lookup) {
	at := layer.At.Sub(c.area.Min)
	for _, st := range layer.Sprite.strips {
		start := (at.Y+int(st.y))*c.area.Dx() + at.X + int(st.x)
		for mask := st.solid; mask != 0; mask &= mask - 1 {
			column := bits.TrailingZeros32(mask)
			switch i := start + column; {
			case layer.Table == nil:
				c.pixels[i], c.cover[i] = layer.Sprite.pixels[int(st.first)+column], opaque
			case c.cover[i] == opaque:
				c.pixels[i] = shadow[c.pixels[i]]
			default:
				c.cover[i]++
			}
		}
	}
}

// cutRow cuts one row into strips. Where shadows overlap, each further one gets a strip of its own in the same place.
func (c *canvas) cutRow(y int, b *Builder) {
	width := c.area.Dx()
	pixels, cover := c.pixels[y*width:][:width], c.cover[y*width:][:width]
	for x := 0; x < width; {
		if cover[x] == 0 {
			x++
			continue
		}
		var solid uint32
		var shaded [MaxLayers + 1]uint32
		for column, shadows := range cover[x:min(x+stripWidth, width)] {
			if shadows == opaque {
				solid |= 1 << column
				continue
			}
			for depth := range shadows {
				shaded[depth] |= 1 << column
			}
		}
		b.strips = append(b.strips, strip{x: uint16(x), y: uint16(y), solid: solid, shaded: shaded[0], first: uint32(len(b.pixels))})
		b.pixels = append(b.pixels, pixels[x:x+bits.Len32(solid)]...)
		for depth := 1; shaded[depth] != 0; depth++ {
			b.strips = append(b.strips, strip{x: uint16(x), y: uint16(y), shaded: shaded[depth]})
		}
		x += stripWidth
	}
}
