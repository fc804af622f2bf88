package battle

import (
	"image"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
)

// zoomedGround is the terrain at a zoom, cut anew into the tiles that gfx draws. It keeps a screenful of them, in a grid that
// wraps round, so that scrolling paints only those that come into view.
type zoomedGround struct {
	level   *terrain.Level
	art     *zoomedArt
	size    image.Point
	patches []patch
	pixels  []gfx.Tile // of the patches, which are quicker to check without them
}

type patch struct {
	place   image.Point
	painted bool
}

// prepare forgets the patches if they are of another level or zoom, or for another screen.
func (g *zoomedGround) prepare(level *terrain.Level, art *zoomedArt, screen image.Point) {
	size := screen.Div(gfx.TileSize).Add(image.Pt(2, 2))
	if size != g.size {
		g.patches, g.pixels = make([]patch, size.X*size.Y), make([]gfx.Tile, size.X*size.Y)
	} else if level != g.level || art != g.art {
		clear(g.patches)
	}
	g.level, g.art, g.size = level, art, size
}

// TileAt implements gfx.TileMap.
func (g *zoomedGround) TileAt(column, row int) *gfx.Tile {
	if column < 0 || row < 0 {
		return nil
	}
	wanted, slot := patch{place: image.Pt(column, row), painted: true}, row%g.size.Y*g.size.X+column%g.size.X
	if g.patches[slot] != wanted {
		g.patches[slot] = wanted
		g.paint(&g.pixels[slot], wanted.place)
	}
	return &g.pixels[slot]
}

func (g *zoomedGround) paint(dst *gfx.Tile, place image.Point) {
	clear(dst[:]) // it may reach past the map
	side, m := int(g.art.zoom), g.level.Map
	area := image.Rect(0, 0, gfx.TileSize, gfx.TileSize).Add(place.Mul(gfx.TileSize))
	for row := area.Min.Y / side; row*side < area.Max.Y && row < m.Height; row++ {
		for column := area.Min.X / side; column*side < area.Max.X && column < m.Width; column++ {
			pixels := g.art.tile(g.level.Tileset.Tiles[m.At(terrain.Tile{X: column, Y: row})].Pixels)
			whole := image.Rect(0, 0, side, side).Add(image.Pt(column, row).Mul(side))
			shared := whole.Intersect(area)
			from, to := shared.Min.Sub(whole.Min), shared.Min.Sub(area.Min)
			for y := range shared.Dy() {
				copy(dst[(to.Y+y)*gfx.TileSize+to.X:][:shared.Dx()], pixels[(from.Y+y)*side+from.X:])
			}
		}
	}
}
