package land

import (
	"image"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
	"github.com/panzer8/panzer8/tools/artgen/internal/scenery"
)

// layer is the topmost prop on a tile, and leads to those beneath. Equal stacks share one pointer, so that they can be compared.
type layer struct {
	below  *layer
	prop   *scenery.Prop
	anchor image.Point // in pixels from the tile's corner
}

// recipe is all that decides a tile. Places with the same recipe share the tile.
type recipe struct {
	patch patch
	props *layer
	class terrain.Class
}

// tiler grows a tileset, painting each tile when a map first needs it.
type tiler struct {
	palette *paint.Palette
	set     terrain.Tileset
	numbers map[recipe]terrain.TileNumber
	layers  map[layer]*layer
	grounds map[patch]*paint.Picture
}

func newTiler(palette *paint.Palette) *tiler {
	return &tiler{
		palette: palette, set: terrain.Tileset{Comment: "panzer8's built-in tiles"},
		numbers: map[recipe]terrain.TileNumber{}, layers: map[layer]*layer{}, grounds: map[patch]*paint.Picture{},
	}
}

// stack returns the shared pointer for a layer.
func (t *tiler) stack(top layer) *layer {
	return remember(t.layers, top, func() *layer { return &top })
}

func (t *tiler) number(r recipe) terrain.TileNumber {
	return remember(t.numbers, r, func() terrain.TileNumber {
		picture := t.paint(r)
		pixels := terrain.TilePixels(t.palette.Opaque(picture, 0).Pix)
		t.set.Tiles = append(t.set.Tiles, terrain.TileArt{Pixels: &pixels, Class: r.class, Average: t.palette.Index(picture.Mean())})
		return terrain.TileNumber(len(t.set.Tiles) - 1)
	})
}

func (t *tiler) paint(r recipe) *paint.Picture {
	ground := remember(t.grounds, r.patch, r.patch.picture)
	tile, shadows := paint.NewPicture(ground.Rect), paint.NewPicture(ground.Rect)
	tile.Draw(ground, image.Point{})
	r.props.draw(tile, func(p *scenery.Prop) *paint.Picture { return p.Bed })
	r.props.draw(tile, func(p *scenery.Prop) *paint.Picture { return p.Floor })
	r.props.draw(shadows, func(p *scenery.Prop) *paint.Picture { return p.Shadow })
	tile.Shade(shadows, image.Point{}, paint.Color{R: 0.44, G: 0.5, B: 0.58})
	r.props.draw(tile, func(p *scenery.Prop) *paint.Picture { return p.Body })
	return tile
}

// draw paints one part of every prop in the stack, from the bottom up.
func (l *layer) draw(onto *paint.Picture, part func(*scenery.Prop) *paint.Picture) {
	if l == nil {
		return
	}
	l.below.draw(onto, part)
	if picture := part(l.prop); picture != nil {
		onto.Draw(picture, l.anchor)
	}
}

// remember returns what a cache holds for a key, creating it the first time.
func remember[K comparable, V any](cache map[K]V, key K, create func() V) V {
	value, known := cache[key]
	if !known {
		value = create()
		cache[key] = value
	}
	return value
}
