package tmx

import (
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/palette"
)

// blender makes new tiles, each only once.
type blender struct {
	colors  *palette.Palette
	nearest map[palette.RGB]palette.Index
	numbers map[tileContent]terrain.TileNumber
}

type tileContent struct {
	pixels terrain.TilePixels
	class  terrain.Class
}

// blend returns a tile that shows the stack, and adds it to the set if that has none.
func (f *flattener) blend() (terrain.TileNumber, error) {
	if f.blender == nil {
		colors, err := f.Palette()
		if err != nil {
			return 0, fmt.Errorf("cannot be made: %w", err)
		}
		f.blender = &blender{colors: colors, nearest: map[palette.RGB]palette.Index{}, numbers: map[tileContent]terrain.TileNumber{}}
		f.set = &terrain.Tileset{Comment: f.set.Comment, Tiles: slices.Clone(f.set.Tiles)}
		for number, art := range slices.Backward(f.set.Tiles) {
			f.blender.numbers[tileContent{*art.Pixels, art.Class}] = terrain.TileNumber(number)
		}
	}
	content := tileContent{class: terrain.Grass}
	for _, l := range slices.Backward(f.stack) {
		if err := f.layOver(&content, l); err != nil {
			return 0, fmt.Errorf("cannot be made: %w", err)
		}
	}
	number, known := f.blender.numbers[content]
	if !known {
		if len(f.set.Tiles) == terrain.MaxTiles {
			return 0, fmt.Errorf("would be one too many: a tileset holds %d", terrain.MaxTiles)
		}
		number = terrain.TileNumber(len(f.set.Tiles))
		f.blender.numbers[content] = number
		f.set.Tiles = append(f.set.Tiles, terrain.TileArt{Pixels: &content.pixels, Class: content.class, Average: average(&content.pixels, f.blender.colors)})
	}
	return number, nil
}

// layOver draws a tile over others. One without a class keeps theirs, as a crack in a road is still road.
func (f *flattener) layOver(under *tileContent, l *look) (err error) {
	if t := l.cell; t.Tileset == f.tileset && t.Tile < len(f.Tileset.Tiles) && !l.seeThrough {
		art := f.Tileset.Tiles[t.Tile]
		for i := range under.pixels {
			x, y := l.unflipped(i)
			under.pixels[i] = art.Pixels[y*terrain.TileSize+x]
		}
		under.class = art.Class
		return nil
	}
	if l.err != nil {
		return l.err
	}
	for i, index := range under.pixels {
		r, g, b, alpha := l.at(i).RGBA()
		if alpha == 0 {
			continue
		}
		over := func(premultiplied uint32, below uint8) uint8 {
			return uint8((premultiplied + uint32(below)*(0xFFFF-alpha)/0xFF) >> 8)
		}
		below := f.blender.colors[index]
		under.pixels[i] = f.blender.index(palette.RGB{R: over(r, below.R), G: over(g, below.G), B: over(b, below.B)})
	}
	if class := plainClass(l.cell.Tileset.Tiles[l.cell.Tile].Class); class != "" {
		under.class, err = parseClass(class)
	}
	return err
}

func (b *blender) index(c palette.RGB) palette.Index {
	index, known := b.nearest[c]
	if !known {
		index = b.colors.Nearest(c)
		b.nearest[c] = index
	}
	return index
}
