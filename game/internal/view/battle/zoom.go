package battle

import (
	"image"

	"github.com/panzer8/panzer8/game/terrain"
)

// Zoom is how large the battlefield is drawn: the side of a tile on the screen, in pixels.
//
// At each zoom the whole map has one fixed grid of pixels, and the camera moves along that grid. So nothing shimmers.
type Zoom int

// The zooms at the two ends, and NetPanzer's. The farthest shows 133 tiles on a screen of 800 pixels.
const (
	NearestZoom  Zoom = 2 * terrain.TileSize
	NormalZoom   Zoom = terrain.TileSize
	FarthestZoom Zoom = 6
)

// Zooms returns every step, from far to near.
func Zooms() []Zoom { return []Zoom{FarthestZoom, 8, 12, 16, 24, NormalZoom, 48, NearestZoom} }

// Scale turns a length or a coordinate of the world into one of the zoom's grid, rounding down.
func (z Zoom) Scale(length int) int { return floorDiv(length*int(z), terrain.TileSize) }

// onGrid returns the pixel of the grid that shows a point of the world.
func (z Zoom) onGrid(p image.Point) image.Point { return image.Pt(z.Scale(p.X), z.Scale(p.Y)) }

func (z Zoom) areaOnGrid(area image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: z.onGrid(area.Min), Max: z.onGrid(area.Max)}
}

// firstShown returns the first point of the world that falls on a pixel of the grid, or past it.
func (z Zoom) firstShown(p image.Point) image.Point {
	return image.Pt(-floorDiv(-p.X*terrain.TileSize, int(z)), -floorDiv(-p.Y*terrain.TileSize, int(z)))
}

// inWorld returns the middle of what a pixel of the grid shows.
func (z Zoom) inWorld(p image.Point) image.Point {
	sum := z.firstShown(p).Add(z.firstShown(p.Add(image.Pt(1, 1))))
	return image.Pt(floorDiv(sum.X-1, 2), floorDiv(sum.Y-1, 2))
}

// areaInWorld returns what an area of the grid shows.
func (z Zoom) areaInWorld(area image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: z.firstShown(area.Min), Max: z.firstShown(area.Max)}
}

// distant reports whether tanks are too small to carry a flag each.
func (z Zoom) distant() bool { return z < NormalZoom*3/4 }

func floorDiv(n, divisor int) int {
	if n < 0 {
		n -= divisor - 1
	}
	return n / divisor
}
