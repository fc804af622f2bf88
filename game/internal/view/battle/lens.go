package battle

import (
	"image"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/palette"
)

// maxLensBytes is several times what a screen full of different tiles and tanks needs.
const maxLensBytes = 48 << 20

// lens keeps the tiles and sprites that have been seen at other zooms than the normal one. Each is resized when it is first
// needed. A full lens starts afresh.
type lens struct {
	resampler *resampler
	zooms     map[Zoom]*zoomedArt
	bytes     int
}

// zoomedArt is a lens's pictures at one zoom.
type zoomedArt struct {
	lens    *lens
	zoom    Zoom
	tiles   map[*terrain.TilePixels][]palette.Index
	sprites map[original]resized
}

// at returns the pictures for one frame, or nil at the normal zoom.
func (l *lens) at(zoom Zoom) *zoomedArt {
	if zoom == NormalZoom {
		return nil
	}
	if l.zooms == nil || l.bytes > maxLensBytes {
		l.zooms, l.bytes = map[Zoom]*zoomedArt{}, 0
	}
	if l.zooms[zoom] == nil {
		l.zooms[zoom] = &zoomedArt{
			lens: l, zoom: zoom, tiles: map[*terrain.TilePixels][]palette.Index{}, sprites: map[original]resized{},
		}
	}
	return l.zooms[zoom]
}

func (a *zoomedArt) tile(old *terrain.TilePixels) []palette.Index {
	pixels := a.tiles[old]
	if pixels == nil {
		pixels = a.lens.resampler.tile(a.zoom, old)
		a.tiles[old] = pixels
		a.lens.bytes += len(pixels)
	}
	return pixels
}

func (a *zoomedArt) sprite(old original) resized {
	const overhead, bytesPerPixel = 512, 3 // about, once it is compiled for the screen
	made, known := a.sprites[old]
	if !known {
		made = a.lens.resampler.sprite(a.zoom, old)
		a.sprites[old] = made
		a.lens.bytes += overhead + bytesPerPixel*made.area.Dx()*made.area.Dy()
	}
	return made
}

// resize returns a sprite at the frame's zoom, which is not the normal one. The table is what it will be blended through.
func (b *Battle) resize(picture *gfx.Spans, table *palette.Table) resized {
	tables := b.colors.Tables
	return b.frame.art.sprite(original{picture, table == tables.DarkenALot || table == tables.DarkenALittle || table == tables.Brighten})
}

// projected moves a picture from the world to the grid of the frame's zoom.
func (b *Battle) projected(still sprite.Still) sprite.Still {
	if b.frame.art == nil {
		return still
	}
	if !still.Area.Overlaps(b.frame.seen) {
		return sprite.Still{}
	}
	made := b.resize(still.Picture, still.Table)
	middle := b.frame.zoom.onGrid(still.Area.Min.Add(still.Area.Size().Div(2)))
	return sprite.Still{Picture: made.picture, Area: made.area.Add(middle), Table: still.Table}
}

func (b *Battle) queueFlip(list *gfx.DrawList, view sprite.View, flip *sprite.Flip) {
	still := b.projected(flip.At(view.Now))
	still.Queue(list, view)
}

// zoomedGround is the terrain at a zoom, cut anew into the tiles that gfx draws. It keeps a screenful of them, in a grid that
// wraps round, so that scrolling paints only those that come into view.
type zoomedGround struct {
	level   *terrain.Level
	art     *zoomedArt
	size    image.Point
	patches []patch
}

type patch struct {
	pixels  gfx.Tile
	place   image.Point
	painted bool
}

// prepare forgets the patches if they are of another level or zoom, or for another screen.
func (g *zoomedGround) prepare(level *terrain.Level, art *zoomedArt, screen image.Point) {
	size := screen.Div(gfx.TileSize).Add(image.Pt(2, 2))
	if size != g.size {
		g.patches = make([]patch, size.X*size.Y)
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
	place, p := image.Pt(column, row), &g.patches[row%g.size.Y*g.size.X+column%g.size.X]
	if !p.painted || p.place != place {
		*p = patch{place: place, painted: true}
		g.paint(p)
	}
	return &p.pixels
}

func (g *zoomedGround) paint(p *patch) {
	side, m := int(g.art.zoom), g.level.Map
	area := image.Rect(0, 0, gfx.TileSize, gfx.TileSize).Add(p.place.Mul(gfx.TileSize))
	for row := area.Min.Y / side; row*side < area.Max.Y && row < m.Height; row++ {
		for column := area.Min.X / side; column*side < area.Max.X && column < m.Width; column++ {
			pixels := g.art.tile(g.level.Tileset.Tiles[m.At(terrain.Tile{X: column, Y: row})].Pixels)
			whole := image.Rect(0, 0, side, side).Add(image.Pt(column, row).Mul(side))
			shared := whole.Intersect(area)
			from, to := shared.Min.Sub(whole.Min), shared.Min.Sub(area.Min)
			for y := range shared.Dy() {
				copy(p.pixels[(to.Y+y)*gfx.TileSize+to.X:][:shared.Dx()], pixels[(from.Y+y)*side+from.X:])
			}
		}
	}
}
