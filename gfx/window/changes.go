package window

import (
	"bytes"
	"image"

	"github.com/panzer8/panzer8/gfx"
)

// cell is the unit in which frames are compared: a cache line wide, and so low that a tank spoils little around it.
var cell = image.Pt(64, 4)

// changes finds where a frame differs from the one before. Comparing bytes costs far less than expanding them to four
// times as many, and while the view stands still most of a frame is the same ground.
type changes struct {
	last  *gfx.Surface // nil if all of the next frame is new
	areas []image.Rectangle
}

func (c *changes) forget() { c.last = nil }

// find returns areas that hold every changed pixel, and remembers the frame. They are valid until the next call.
func (c *changes) find(frame *gfx.Surface) []image.Rectangle {
	if c.last == nil || c.last.Size() != frame.Size() {
		c.last = gfx.NewSurface(frame.Width(), frame.Height())
	} else if c.collect(frame) {
		return c.areas
	}
	c.last.Blit(frame, image.Point{})
	c.areas = append(c.areas[:0], frame.Bounds())
	return c.areas
}

// collect joins the changed cells of each row of cells. It gives up at half of the frame, which is faster in one piece.
func (c *changes) collect(frame *gfx.Surface) (few bool) {
	c.areas = c.areas[:0]
	budget := frame.Width() * frame.Height() / 2
	for y := 0; y < frame.Height(); y += cell.Y {
		for x := 0; x < frame.Width(); x += cell.X {
			area := image.Rect(x, y, min(x+cell.X, frame.Width()), min(y+cell.Y, frame.Height()))
			if !c.update(frame, area) {
				continue
			}
			if budget -= area.Dx() * area.Dy(); budget < 0 {
				return false
			}
			if left := len(c.areas) - 1; left >= 0 && c.areas[left].Max == image.Pt(x, area.Max.Y) {
				c.areas[left].Max = area.Max
			} else {
				c.areas = append(c.areas, area)
			}
		}
	}
	return true
}

// update remembers one cell, and reports whether it has changed.
func (c *changes) update(frame *gfx.Surface, area image.Rectangle) (changed bool) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if was, is := c.last.Row(y)[area.Min.X:area.Max.X], frame.Row(y)[area.Min.X:area.Max.X]; !bytes.Equal(was, is) {
			copy(was, is)
			changed = true
		}
	}
	return changed
}
