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

// Compose makes s the one sprite that draws what the layers would. Its pixels may lie up to reach from (0, 0), on any side.
// That works if whatever is blended is one kind of shadow: flat sprites of the same index, through the same table.
func Compose(s *Sprite, layers []Layer, reach int) (ok bool) {
	var c canvas
	for _, layer := range layers {
		if layer.Table != nil && !layer.Sprite.Ink.Empty() {
			shadow := &layer.Table[layer.Sprite.pixels[0]]
			if !layer.Sprite.flat || s.shadow != nil && s.shadow != shadow {
				return false
			}
			s.shadow = shadow
		}
		c.area = c.area.Union(layer.Sprite.Ink.Add(layer.At))
	}
	if len(layers) > MaxLayers || !c.area.In(image.Rect(-reach, -reach, reach, reach)) {
		return false
	}
	size := c.area.Dx() * c.area.Dy()
	c.pixels, c.cover = make([]byte, size), make([]uint8, size)
	for _, layer := range layers {
		c.paint(layer, s.shadow)
	}
	builder := Builder{
		shadows: make([]strip, 0, c.area.Dy()), strips: make([]strip, 0, 2*c.area.Dy()), pixels: make([]byte, 0, size+stripWidth),
	}
	for y := range c.area.Dy() {
		c.cutRow(y, &builder)
	}
	builder.Build(s)
	return true
}

func (c *canvas) paint(layer Layer, shadow *Lookup) {
	at := layer.At.Sub(c.area.Min)
	for _, st := range layer.Sprite.strips {
		start := (at.Y+int(st.y))*c.area.Dx() + at.X + int(st.x)
		for mask := st.mask; mask != 0; mask &= mask - 1 {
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

// cutRow hands one row of the canvas to a builder.
func (c *canvas) cutRow(y int, b *Builder) {
	width := c.area.Dx()
	pixels, cover := c.pixels[y*width:][:width], c.cover[y*width:][:width]
	for x := 0; x < width; x++ {
		if cover[x] != opaque {
			for range cover[x] {
				b.addShadow(c.area.Min.X+x, c.area.Min.Y+y)
			}
			continue
		}
		start := x
		for x+1 < width && cover[x+1] == opaque {
			x++
		}
		b.Add(c.area.Min.X+start, c.area.Min.Y+y, pixels[start:x+1])
	}
}
