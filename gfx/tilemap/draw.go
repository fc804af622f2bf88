package tilemap

import (
	"image"
	"math"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/internal/raster"
)

// Draw draws the layer as a camera sees it. With a parallax of 1, camera is the pixel of the world at dst's top-left corner.
// Holes and empty cells leave dst as it is.
func (l *Layer) Draw(dst *gfx.Surface, camera image.Point, now time.Duration) {
	scroll := l.scroll(camera, dst.Size())
	for top, bottom := 0, 0; top < dst.Height(); top = bottom {
		shift := l.lineScroll(top)
		for bottom < len(l.LineScroll) && l.LineScroll[bottom] == shift {
			bottom++
		}
		if bottom > dst.Height() || bottom >= len(l.LineScroll) && shift == (image.Point{}) {
			bottom = dst.Height()
		}
		band := dst.Sub(image.Rect(0, top, dst.Width(), bottom))
		if bottom-top == dst.Height() {
			band = dst // which keeps the margin that spares tiles their clipping
		}
		l.drawBand(band, scroll.Add(shift).Add(image.Pt(0, top)), now)
	}
}

func (l *Layer) lineScroll(y int) image.Point {
	if y < len(l.LineScroll) {
		return l.LineScroll[y]
	}
	return image.Point{}
}

// scroll returns the pixel of the layer that falls on the top-left corner of a screen.
func (l *Layer) scroll(camera, screen image.Point) image.Point {
	var still image.Point // the camera at which parallax moves nothing
	if l.parallaxOrigin != (image.Point{}) {
		still = l.parallaxOrigin.Sub(screen.Div(2))
	}
	slowed := func(distance int, parallax float64) int {
		const farthest = 1 << 30
		if scroll := math.Floor(float64(distance) * parallax); math.Abs(scroll) <= farthest {
			return int(scroll)
		}
		return farthest
	}
	moved := camera.Sub(still)
	return image.Pt(slowed(moved.X, l.ParallaxX), slowed(moved.Y, l.ParallaxY)).Add(still).Sub(l.Offset)
}

// drawBand draws the part of the layer whose top-left pixel is origin.
func (l *Layer) drawBand(dst *gfx.Surface, origin image.Point, now time.Duration) {
	if l.reach.Empty() {
		return
	}
	cells := l.cellsUnder(image.Rectangle{
		Min: origin.Sub(l.reach.Max).Add(l.cellSize), Max: origin.Add(dst.Size()).Sub(l.reach.Min),
	})
	if cells.Empty() {
		return
	}
	// A sprite is drawn faster whole than by rows, unless most of it would have to be clipped off.
	whole := l.reach.Dy() <= dst.Height() && max(l.reach.Dx(), l.reach.Dy()) <= raster.Margin
	firstColumn, _ := wrap(cells.Min.X, l.size.X, true)
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		wrapped, _ := wrap(row, l.size.Y, true)
		line, column, corner := l.cells[wrapped*l.size.X:][:l.size.X], firstColumn, l.corner(cells.Min.X, row).Sub(origin)
		for range cells.Dx() {
			if cell := line[column]; cell.Tile != nil {
				sprite := cell.Sprite(now)
				if area := l.place(cell.Tile, sprite.Size()).Add(corner); whole {
					dst.BlitSprite(sprite, area.Min)
				} else {
					drawByRows(dst, sprite, area)
				}
			}
			if corner.X, column = corner.X+l.cellSize.X, column+1; column == len(line) {
				column = 0
			}
		}
	}
}

// drawByRows draws a sprite that covers an area.
func drawByRows(dst *gfx.Surface, sprite *gfx.Sprite, area image.Rectangle) {
	visible, planes := area.Intersect(dst.Bounds()), planesOf(sprite)
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		planes.DrawRun(dst.Row(y)[visible.Min.X:visible.Max.X], visible.Min.X-area.Min.X, y-area.Min.Y)
	}
}

func planesOf(sprite *gfx.Sprite) raster.Planes {
	pixels, mask := sprite.Unpacked()
	return raster.Planes{Size: sprite.Size(), Pixels: pixels, Mask: mask}
}
