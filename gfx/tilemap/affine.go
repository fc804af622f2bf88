package tilemap

import (
	"image"
	"math"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/internal/raster"
)

// DrawAffine draws the layer turned and scaled, without filtering. The view takes a point of the world to one of dst, as in
// [gfx.Surface.BlitAffine]. Parallax and LineScroll play no part, and each tile is cut off at the sides of its cell.
// For a view that changes from row to row, draw on one row of dst at a time.
func (l *Layer) DrawAffine(dst *gfx.Surface, view gfx.Affine, now time.Duration) {
	back, ok := view.Invert()
	for y := 0; ok && y < dst.Height(); y++ {
		l.drawLine(dst, y, back, float64(y)+0.5, now)
	}
}

// Camera looks across a layer that lies flat like the ground, as in a racing game.
type Camera struct {
	// X and Y are the point of the world that the camera is above, and Height how far above, all in the world's pixels.
	// At a Height of 0 or less it sees nothing.
	X, Y, Height float64
	// Heading is in degrees, clockwise. At 0 the camera looks up the map, toward lower y, and at 90 toward higher x.
	Heading float64
	// Horizon is the first row of the destination that shows ground. It may be above the top, to look further down.
	Horizon int
	// Focus is the distance ahead at which a pixel of the world is one pixel wide: more of it zooms in.
	// 0 means half the width of the destination, which is a view of 90 degrees.
	Focus float64
}

func (c Camera) focus(dst *gfx.Surface) float64 {
	if c.Focus > 0 {
		return c.Focus
	}
	return float64(dst.Width()) / 2
}

// DrawPerspective draws the layer as the ground below a camera (Mode 7), and leaves the rows above the horizon as they are.
// In all else it is like [Layer.DrawAffine].
func (l *Layer) DrawPerspective(dst *gfx.Surface, camera Camera, now time.Duration) {
	for y := max(camera.Horizon, 0); camera.Height > 0 && y < dst.Height(); y++ {
		step := camera.Height / (float64(y) - float64(camera.Horizon) + 0.5)
		back := gfx.Affine{}.Translate(-float64(dst.Width())/2, -camera.focus(dst)).Scale(step, step).
			Rotate(camera.Heading).Translate(camera.X, camera.Y)
		l.drawLine(dst, y, back, 0, now)
	}
}

// Project returns the pixel of dst at which [Layer.DrawPerspective] shows a point of the ground, and how many pixels wide a pixel
// of the world is there, for [gfx.Surface.BlitRotated]. The pixel may be outside dst. It reports false for a point that is
// not at least one pixel ahead of the camera. Draw the sprites with the smallest scale first.
func (c Camera) Project(dst *gfx.Surface, x, y float64) (at image.Point, scale float64, ok bool) {
	right, behind := gfx.Affine{}.Translate(-c.X, -c.Y).Rotate(-c.Heading).Apply(x, y)
	if !(behind <= -1) {
		return image.Point{}, 0, false
	}
	scale = c.focus(dst) / -behind
	across, down := float64(dst.Width())/2+float64(right*scale), float64(c.Horizon)+float64(c.Height*scale)
	return image.Pt(int(math.Floor(across)), int(math.Floor(down))), scale, true
}

// drawLine draws row y of dst. Its pixel x shows the point of the world to which back takes (x + 0.5, along).
func (l *Layer) drawLine(dst *gfx.Surface, y int, back gfx.Affine, along float64, now time.Duration) {
	if len(l.cells) == 0 {
		return
	}
	back = back.Translate(-float64(l.Offset.X), -float64(l.Offset.Y))
	fromX, fromY := back.Apply(0.5, along)
	nextX, nextY := back.Apply(1.5, along)
	stepX, stepY, extent := nextX-fromX, nextY-fromY, l.Bounds().Size()
	if l.WrapX {
		fromX = math.Mod(fromX, float64(extent.X))
	}
	if l.WrapY {
		fromY = math.Mod(fromY, float64(extent.Y))
	}
	walk, ok := raster.NewWalk(fromX, fromY, stepX, stepY)
	for row := dst.Row(y); ok && len(row) > 0; {
		done := l.crossCell(row, walk, now)
		row, walk = row[done:], walk.Skip(done)
	}
}

// crossCell draws the start of a row from the cell that a walk is in, and returns how many pixels that was: at least one.
func (l *Layer) crossCell(row []byte, walk raster.Walk, now time.Duration) (done int) {
	column, line := l.locate(image.Pt(walk.Pixel()))
	walk = walk.From(l.corner(column, line))
	cell, whole := l.At(column, line), image.Rectangle{Max: l.cellSize}
	if cell.Tile == nil {
		for done < len(row) && image.Pt(walk.Skip(done).Pixel()).In(whole) {
			done++
		}
		return done
	}
	planes := planesOf(cell.Sprite(now))
	area := l.place(cell.Tile, planes.Size)
	shown := area.Intersect(whole)
	if shown.Empty() {
		return 1
	}
	return max(planes.Follow(row, walk.From(area.Min), shown.Sub(area.Min)), 1)
}
