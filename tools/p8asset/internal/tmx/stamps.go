package tmx

import (
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"path"
	"path/filepath"
	"strings"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/tiled"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// A tileset's stamps are a collection of pictures, which is named like the tileset with a suffix. Each has as properties its
// name in the kit, and its anchor in tiles from its top left.
const (
	stampsSuffix                 = "-stamps"
	stampProperty                = "stamp"
	anchorProperty, anchorFormat = "anchor", "%d,%d"
)

// IsStamps reports whether a file is named like the stamps of a tileset.
func IsStamps(source files.Source) bool { return namesStamps(source.Stem()) }

func holdsStamps(t *tiled.Tileset) bool { return namesStamps(nameOf(t)) }

func namesStamps(name string) bool { return strings.HasSuffix(strings.ToLower(name), stampsSuffix) }

// collection is a TSX file whose tiles have a picture each.
type collection struct {
	XMLName xml.Name `xml:"tileset"`
	Version string   `xml:"version,attr"`
	Name    string   `xml:"name,attr"`
	tileSize
	TileCount int    `xml:"tilecount,attr"`
	Columns   int    `xml:"columns,attr"`
	Tiles     []tile `xml:"tile"`
}

// StampFiles returns the TSX file with the stamps of the tileset called name, and then their pictures. The first marks a spawn point.
func StampFiles(dir, name string, kit *sketch.Kit, set *terrain.Tileset, colors *palette.Palette) []files.Output {
	tsx := &collection{Version: formatVersion, Name: name + stampsSuffix, TileCount: 1 + len(kit.Stamps)}
	outputs := []files.Output{{Path: filepath.Join(dir, tsx.Name+".tsx"), Write: func(w io.Writer) error { return encode(w, tsx) }}}
	add := func(title string, entry tile, tiles image.Point, draw func() image.Image) {
		size := tiles.Mul(terrain.TileSize)
		entry.ID = len(tsx.Tiles)
		entry.Image = &imageFile{Source: path.Join(tsx.Name, fileNameOf(entry.ID, title)), Width: size.X, Height: size.Y}
		tsx.Tiles, tsx.tileSize = append(tsx.Tiles, entry), tileSize{max(tsx.TileWidth, size.X), max(tsx.TileHeight, size.Y)}
		outputs = append(outputs, files.Output{
			Path: filepath.Join(dir, entry.Image.Source), Write: func(w io.Writer) error { return png.Encode(w, draw()) },
		})
	}
	add(spawnKind, tile{Type: spawnKind}, image.Pt(spawnMarkTiles, spawnMarkTiles), spawnMark)
	for _, s := range kit.Stamps {
		list := []property{textProperty(anchorProperty, fmt.Sprintf(anchorFormat, s.AnchorX, s.AnchorY)), textProperty(stampProperty, s.Name)}
		add(s.Name, tile{Type: s.Kind, Properties: &properties{list}}, image.Pt(len(s.Tiles[0]), len(s.Tiles)),
			func() image.Image { return drawStamp(s, set, colors) })
	}
	return outputs
}

// fileNameOf keeps only the harmless letters of a name, which comes from a kit and so from anybody.
func fileNameOf(id int, name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	return fmt.Sprintf("%03d-%.40s.png", id, strings.Join(words, "-"))
}

func drawStamp(s sketch.Stamp, set *terrain.Tileset, colors *palette.Palette) image.Image {
	const side = terrain.TileSize
	picture := image.NewPaletted(image.Rect(0, 0, len(s.Tiles[0])*side, len(s.Tiles)*side), colors.Colors())
	picture.Palette[palette.Transparent] = color.Transparent
	black := colors.NearestOpaque(colors[palette.Transparent])
	for row, numbers := range s.Tiles {
		for column, number := range numbers {
			if number < 0 {
				continue
			}
			for i, index := range set.Tiles[number].Pixels {
				if index == palette.Transparent {
					index = black
				}
				picture.SetColorIndex(column*side+i%side, row*side+i/side, index)
			}
		}
	}
	return picture
}

const spawnMarkTiles = 3

// spawnMark draws a target: yellow rings with dark rims.
func spawnMark() image.Image {
	const side = spawnMarkTiles * terrain.TileSize
	const dark, yellow = 1, 2
	picture := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.Transparent, color.Black, color.RGBA{R: 0xFF, G: 0xDC, A: 0xFF}})
	for i := range picture.Pix {
		x, y := 2*(i%side)+1-side, 2*(i/side)+1-side
		within := func(radius int) bool { return x*x+y*y <= 4*radius*radius }
		switch {
		case within(10) || within(44) && !within(36):
			picture.Pix[i] = yellow
		case within(13) || within(47) && !within(33):
			picture.Pix[i] = dark
		}
	}
	return picture
}
