package tmx

import (
	"fmt"
	"hash/crc32"
	"image"
	"maps"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/tiled"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// PlainTileset describes a sheet that comes without a TSX file.
func PlainTileset() *tiled.Tileset {
	return &tiled.Tileset{TileSize: image.Pt(terrain.TileSize, terrain.TileSize)}
}

// ReadTileset reads a tileset that the game can use. The path of its sheet is relative to the file.
func ReadTileset(source files.Source) (*tiled.Tileset, error) {
	t, err := files.Load(source, tiled.LoadTileset)
	if err != nil {
		return nil, err
	}
	if t.Sheet.File == "" {
		return nil, files.Blame(source.String(), fmt.Errorf("the tileset %q must be one picture", t.Name))
	}
	return t, files.Blame(source.String(), checkTileSize(t.TileSize))
}

// Corners returns where each tile starts on a sheet of the given size.
func Corners(t *tiled.Tileset, sheet image.Point) ([]image.Point, error) {
	grid := t.Grid(sheet)
	corners := make([]image.Point, grid.X*grid.Y)
	for i := range corners {
		corners[i] = t.Rect(i, sheet).Min
	}
	spare := sheet.Sub(t.Rect(len(corners)-1, sheet).Max)
	if len(corners) == 0 || max(spare.X, spare.Y) > t.Margin+t.Spacing {
		return nil, fmt.Errorf("the sheet's %d x %d pixels do not divide into tiles of %d", sheet.X, sheet.Y, terrain.TileSize)
	}
	if t.Columns != 0 && t.Columns != grid.X {
		return nil, fmt.Errorf("the sheet is %d tiles wide, not %d, which would renumber the tiles; add rows instead", grid.X, t.Columns)
	}
	return corners, nil
}

// ToTileset makes a tile of each frame. One that the TSX does not describe is grass, and blank ones at the end are left out.
func ToTileset(t *tiled.Tileset, frames *gfx.Surface, p *palette.Palette) (_ *terrain.Tileset, err error) {
	tiles := make([]terrain.TileArt, frames.Frames())
	for _, number := range slices.Sorted(maps.Keys(t.Tiles)) {
		if number < 0 || number >= len(tiles) {
			return nil, fmt.Errorf("tile %d is not on the sheet, which has %d", number, len(tiles))
		}
	}
	used := 0
	for i := range tiles {
		art := &tiles[i]
		art.Pixels = new(terrain.TilePixels)
		eachRow(frames.Frame(i), 0, art.Pixels, func(inFrame, inTile []byte) { copy(inTile, inFrame) })
		entry, isDescribed := t.Tiles[i]
		if isDescribed || *art.Pixels != (terrain.TilePixels{}) {
			used = i + 1
		}
		if art.Class, err = parseClass(plainClass(entry.Class)); err != nil {
			return nil, fmt.Errorf("tile %d: %w", i, err)
		}
		var checksum uint32
		_, err = fmt.Sscanf(entry.Properties[minimapProperty], minimapFormat, &art.Average, &checksum)
		if err != nil || checksum != crc32.ChecksumIEEE(art.Pixels[:]) {
			art.Average = average(art.Pixels, p)
		}
	}
	return &terrain.Tileset{Comment: text(t.Properties, "comment"), Tiles: tiles[:used]}, nil
}

func average(pixels *terrain.TilePixels, p *palette.Palette) palette.Index {
	var r, g, b int
	for _, index := range pixels {
		r, g, b = r+int(p[index].R), g+int(p[index].G), b+int(p[index].B)
	}
	return p.Nearest(palette.RGB{R: uint8(r / len(pixels)), G: uint8(g / len(pixels)), B: uint8(b / len(pixels))})
}
