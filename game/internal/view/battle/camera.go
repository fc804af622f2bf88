package battle

import (
	"cmp"
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
)

// Camera is the part of the world that is on screen. It stays on the map, and a map smaller than the screen lies in the middle.
type Camera struct {
	target    image.Point // on the zoom's grid. It is kept as it was asked for, so that resizing loses nothing
	aimed     bool        // LookAt came before the first map
	zoom      Zoom        // 0 is NormalZoom
	size, end image.Point // of the screen and of the map
}

// LookAt puts a place in the middle of the view, or as near to it as the map's edges allow.
func (c *Camera) LookAt(place terrain.Pixel) {
	c.target, c.aimed = c.Zoom().onGrid(image.Point(place)), c.end == image.Point{}
}

// Scroll moves the view by pixels of the screen.
func (c *Camera) Scroll(by image.Point) {
	c.target, c.aimed = c.window().Min.Add(c.size.Div(2)).Add(by), c.end == image.Point{}
}

// Resize sets the size of the screen. Battle.Draw does so too.
func (c *Camera) Resize(size image.Point) { c.size = size }

// Screen returns the screen, in its own pixels.
func (c *Camera) Screen() image.Rectangle { return image.Rectangle{Max: c.size} }

// Zoom returns how large the battlefield is drawn.
func (c *Camera) Zoom() Zoom { return cmp.Or(c.zoom, NormalZoom) }

// SetZoom changes the zoom. What a point of the screen shows stays there, as far as the map's edges allow.
func (c *Camera) SetZoom(zoom Zoom, about image.Point) {
	if zoom != c.Zoom() {
		place := image.Point(c.ToWorld(about))
		c.zoom, c.target = zoom, zoom.onGrid(place).Sub(about).Add(c.size.Div(2))
	}
}

// ZoomBy is SetZoom to some steps nearer, or farther if they are negative.
func (c *Camera) ZoomBy(steps int, about image.Point) {
	zooms := Zooms()
	now, _ := slices.BinarySearch(zooms, c.Zoom())
	c.SetZoom(zooms[min(max(now+steps, 0), len(zooms)-1)], about)
}

// View returns what is on screen, in world pixels.
func (c *Camera) View() image.Rectangle { return c.Zoom().areaInWorld(c.window()) }

// window returns what is on screen, on the zoom's grid.
func (c *Camera) window() image.Rectangle {
	end := c.Zoom().onGrid(c.end)
	return c.Screen().Add(image.Pt(viewStart(c.target.X, c.size.X, end.X), viewStart(c.target.Y, c.size.Y, end.Y)))
}

func viewStart(centre, length, mapLength int) int {
	if length > mapLength {
		return (mapLength - length) / 2
	}
	return min(max(centre-length/2, 0), mapLength-length)
}

// Centre returns the place in the middle of the view.
func (c *Camera) Centre() terrain.Pixel { return c.ToWorld(c.size.Div(2)) }

// ToScreen returns where a place is drawn.
func (c *Camera) ToScreen(place terrain.Pixel) image.Point {
	return c.Zoom().onGrid(image.Point(place)).Sub(c.window().Min)
}

// AreaToScreen returns where an area of the world is drawn.
func (c *Camera) AreaToScreen(area image.Rectangle) image.Rectangle {
	return c.Zoom().areaOnGrid(area).Sub(c.window().Min)
}

// ToWorld returns the place that a point of the screen shows. It lies off the map where the screen is larger than that.
func (c *Camera) ToWorld(point image.Point) terrain.Pixel {
	return terrain.Pixel(c.Zoom().inWorld(point.Add(c.window().Min)))
}

func (c *Camera) enter(level *terrain.Level) {
	c.end = image.Pt(level.Ground.Size()).Mul(terrain.TileSize)
	if !c.aimed {
		c.LookAt(level.Spawns[0].Centre())
	}
	c.aimed = false
}

// Hotspot returns where there is most to see: the middle of the largest fight, or else of the largest group.
// It compares every unit with every other, so it is not for every frame.
func Hotspot(w *world.World) terrain.Pixel {
	const (
		reach       = 450
		enemyWeight = 10
	)
	var spot terrain.Pixel
	best := 0
	for i := range w.Units {
		var sum terrain.Pixel
		friends, enemies := 0, 0
		for j := range w.Units {
			if other := &w.Units[j]; w.Units[i].At.DistanceSquared(other.At) < reach*reach {
				sum = sum.Add(other.At)
				if w.Alliances.Hostile(w.Units[i].Owner, other.Owner) {
					enemies++
				} else {
					friends++
				}
			}
		}
		if score := friends + enemies + enemyWeight*min(friends, enemies); score > best {
			best, spot = score, terrain.Pixel{X: sum.X / (friends + enemies), Y: sum.Y / (friends + enemies)}
		}
	}
	return spot
}
