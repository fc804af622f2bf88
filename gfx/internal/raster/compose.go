package raster

import "image"

// MaxLayers is the most layers that can be composed.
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
	var area image.Rectangle
	for _, layer := range layers {
		if layer.Table != nil && !layer.Sprite.Ink.Empty() {
			shadow := &layer.Table[layer.Sprite.pixels[0]]
			if !layer.Sprite.flat || s.shadow != nil && s.shadow != shadow {
				return false
			}
			s.shadow = shadow
		}
		area = area.Union(layer.Sprite.Ink.Add(layer.At))
	}
	if len(layers) > MaxLayers || !area.In(image.Rect(-reach, -reach, reach, reach)) {
		return false
	}
	c := newCanvas(area)
	for _, layer := range layers {
		if layer.Table == nil {
			c.paint(layer)
		} else {
			c.darken(layer, s.shadow)
		}
	}
	builder := c.cut()
	builder.Build(s)
	return true
}
