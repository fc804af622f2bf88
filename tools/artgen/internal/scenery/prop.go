// Package scenery models all that stands or lies on the ground: trees, rocks, houses, walls, roads and outposts.
package scenery

import (
	"image"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// Prop is a piece of scenery. Its anchor is a corner between tiles, and its pictures may be nil.
// Where props overlap, all beds are drawn first, then all floors, shadows and bodies.
type Prop struct {
	Bed, Floor, Shadow, Body *paint.Picture
	// Classes replaces the movement class of some tiles, counted from the anchor.
	Classes map[terrain.Tile]terrain.Class
}

// rise is how many pixels up the screen one unit of height appears.
const rise = 0.7

// stand returns the prop that shows a mesh. It blocks nothing yet.
func stand(mesh model.Mesh) *Prop {
	studio := model.Studio{Camera: model.Overhead{Depth: 1, Height: rise}, Light: model.Daylight(), Samples: 2, Crease: 3}
	return &Prop{Shadow: studio.Shadow(mesh, 0).Blurred(1), Body: studio.Render(mesh)}
}

// solid makes the prop block every tile that it hides a good part of. Units are drawn over scenery, so they must keep off roofs too.
func (p *Prop) solid() *Prop {
	for tile, cover := range Coverage(p.Body) {
		if cover > 0.33 {
			p.classify(terrain.Obstacle, image.Rect(tile.X, tile.Y, tile.X+1, tile.Y+1))
		}
	}
	return p
}

// classify gives a rectangle of tiles a movement class.
func (p *Prop) classify(class terrain.Class, tiles image.Rectangle) *Prop {
	if p.Classes == nil {
		p.Classes = map[terrain.Tile]terrain.Class{}
	}
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			p.Classes[terrain.Tile{X: x, Y: y}] = class
		}
	}
	return p
}

// Coverage returns the tiles that any of the pictures touch, and how much of each they paint, summed.
func Coverage(pictures ...*paint.Picture) map[terrain.Tile]float64 {
	covered := map[terrain.Tile]float64{}
	for _, picture := range pictures {
		if picture == nil {
			continue
		}
		for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
			for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
				if cover := picture.At(x, y).Cover; cover > 0.12 {
					covered[terrain.Pixel{X: x, Y: y}.Tile()] += cover / (terrain.TileSize * terrain.TileSize)
				}
			}
		}
	}
	return covered
}

// grain is noise that differs from each pixel to the next.
func grain(noise paint.Noise, x, y float64) float64 { return noise.White(int(x+4096), int(y+4096)) }

// trodden returns bare earth in a shape, fraying into the grass over the given width.
func trodden(shape paint.Shape, fray float64) func(x, y float64) paint.Dot {
	return func(x, y float64) paint.Dot {
		distance := shape(x, y)
		if distance > 1.5*fray {
			return paint.Dot{}
		}
		clods := paint.Noise(60).Fractal(x/14, y/11, 3)
		cover := paint.Fade(fray*0.7, -fray*0.3, distance+fray*(0.7*clods+0.3*grain(61, x, y)))
		return paint.Ink(paint.Earth().At(0.58-0.07*clods+0.05*grain(62, x, y)), cover)
	}
}
