package tmx

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/tiled"
	"github.com/panzer8/panzer8/palette"
)

// look is how Tiled shows a cell.
type look struct {
	cell              tiled.Cell
	isStamp           bool
	seeThrough, blank bool // in places; everywhere

	err     error // why there is no picture; such a tile is taken to be opaque
	picture image.Image
	key     color.Color
	corner  image.Point // of the tile on the picture
}

func (f *flattener) look(cell tiled.Cell) *look {
	l := f.looks[cell]
	if l == nil {
		if l = (&look{cell: cell, isStamp: holdsStamps(cell.Tileset)}); !l.isStamp {
			l.err = f.findPicture(l)
		}
		if l.picture != nil {
			l.measure()
		}
		f.looks[cell] = l
	}
	return l
}

func (f *flattener) findPicture(l *look) error {
	t := l.cell.Tileset
	if t.Err != nil {
		return fmt.Errorf("its tileset cannot be read: %w", t.Err)
	}
	file, onSheet := t.Sheet, t.Sheet.File != ""
	if !onSheet {
		if file = t.Tiles[l.cell.Tile].Picture; file.File == "" {
			return fmt.Errorf("the tileset %q has no picture for it", nameOf(t))
		}
	}
	picture, err := f.Picture(f.source.Sibling(file.File))
	if err != nil {
		return fmt.Errorf("its picture cannot be read: %w", err)
	}
	area := picture.Bounds()
	if onSheet {
		area = t.Rect(l.cell.Tile, area.Size())
	}
	switch {
	case area.Empty():
		return fmt.Errorf("it is not on %s", file.File)
	case t.Offset != image.Point{}:
		return errors.New("its tileset has a drawing offset")
	}
	if err := checkTileSize(area.Size()); err != nil {
		return err
	}
	l.picture, l.key, l.corner = picture, file.Key, area.Min
	return nil
}

func (l *look) measure() {
	l.blank = true
	for i := range len(terrain.TilePixels{}) {
		_, _, _, alpha := l.at(i).RGBA()
		l.seeThrough, l.blank = l.seeThrough || alpha != 0xFFFF, l.blank && alpha == 0
	}
}

// unflipped returns which pixel of the tile shows as the given one. Both count in reading order.
func (l *look) unflipped(i int) (x, y int) {
	const last = terrain.TileSize - 1
	x, y = i%terrain.TileSize, i/terrain.TileSize
	if l.cell.FlipX {
		x = last - x
	}
	if l.cell.FlipY {
		y = last - y
	}
	if l.cell.FlipDiagonal {
		x, y = y, x
	}
	return x, y
}

func (l *look) at(i int) color.Color {
	x, y := l.unflipped(i)
	c := l.picture.At(l.corner.X+x, l.corner.Y+y)
	if l.key != nil && palette.ToRGB(c) == palette.ToRGB(l.key) {
		return color.Transparent
	}
	return c
}
