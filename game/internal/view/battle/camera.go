package battle

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
)

// Camera is the part of the world that is on screen. It stays on the map, and a map smaller than the screen lies in the middle.
type Camera struct {
	target    terrain.Pixel // kept as it was asked for, so that resizing loses nothing
	aimed     bool          // LookAt came before the first map
	size, end image.Point   // of the screen and of the map
}

// LookAt puts a place in the middle of the view, or as near to it as the map's edges allow.
func (c *Camera) LookAt(place terrain.Pixel) { c.target, c.aimed = place, c.end == image.Point{} }

// Scroll moves the view.
func (c *Camera) Scroll(by image.Point) { c.LookAt(c.Centre().Add(terrain.Pixel(by))) }

// Resize sets the size of the view. Battle.Draw does so too.
func (c *Camera) Resize(size image.Point) { c.size = size }

// View returns what is on screen, in world pixels.
func (c *Camera) View() image.Rectangle {
	corner := image.Pt(viewStart(c.target.X, c.size.X, c.end.X), viewStart(c.target.Y, c.size.Y, c.end.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(c.size)}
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
	return image.Point(place).Sub(c.View().Min)
}

// ToWorld returns the place that a point of the screen shows.
func (c *Camera) ToWorld(point image.Point) terrain.Pixel {
	return terrain.Pixel(point.Add(c.View().Min))
}

func (c *Camera) enter(level *terrain.Level) {
	c.end = image.Pt(level.Ground.Size()).Mul(terrain.TileSize)
	if !c.aimed {
		c.target = level.Spawns[0].Centre()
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
