package battle

import (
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
	lens  *lens
	zoom  Zoom
	tiles map[*terrain.TilePixels][]palette.Index

	colors, amounts map[*gfx.Spans]resized // apart, since a pointer is the quickest key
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
			lens: l, zoom: zoom, tiles: map[*terrain.TilePixels][]palette.Index{},
			colors: map[*gfx.Spans]resized{}, amounts: map[*gfx.Spans]resized{},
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
	sprites := a.colors
	if old.amounts {
		sprites = a.amounts
	}
	made, known := sprites[old.picture]
	if !known {
		made = a.lens.resampler.sprite(a.zoom, old)
		sprites[old.picture] = made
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
