package route

import (
	"image"
	"iter"

	"github.com/panzer8/panzer8/game/terrain"
)

// TilesIn yields the tiles on which a unit's centre is inside an area of world pixels. They may be off the map.
func TilesIn(area image.Rectangle) iter.Seq[terrain.Tile] {
	return func(yield func(terrain.Tile) bool) {
		first, last := terrain.Pixel(area.Min).Tile(), terrain.Pixel(area.Max).Tile()
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				if tile := (terrain.Tile{X: x, Y: y}); tile.Centre().In(area) && !yield(tile) {
					return
				}
			}
		}
	}
}
