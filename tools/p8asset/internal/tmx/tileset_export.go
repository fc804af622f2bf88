package tmx

import (
	"encoding/xml"
	"fmt"
	"hash/crc32"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
)

// Tileset is a TSX file to be written. A tile's type is its movement class.
type Tileset struct {
	XMLName xml.Name `xml:"tileset"`
	Version string   `xml:"version,attr"`
	Name    string   `xml:"name,attr"`
	tileSize
	TileCount  int         `xml:"tilecount,attr"`
	Columns    int         `xml:"columns,attr"`
	Properties *properties `xml:"properties"`
	Image      imageFile   `xml:"image"`
	Tiles      []tile      `xml:"tile"`
	Terrains   *wangSets   `xml:"wangsets"`
}

type imageFile struct {
	Source string `xml:"source,attr"`
	Width  int    `xml:"width,attr"`
	Height int    `xml:"height,attr"`
}

type tile struct {
	ID          int         `xml:"id,attr"`
	Type        string      `xml:"type,attr"`
	Probability string      `xml:"probability,attr,omitempty"`
	Properties  *properties `xml:"properties"`
	Image       *imageFile  `xml:"image"`
}

// minimapProperty holds a tile's average colour and a checksum of the pixels that it was made for.
// NetPanzer's averages follow a rule of their own, so they are kept for as long as a tile is not repainted.
const minimapProperty, minimapFormat = "minimap", "%d for %08x"

func classNames() []string {
	return []string{
		terrain.Road: "road", terrain.Grass: "grass", terrain.Rough: "rough", terrain.VeryRough: "very-rough",
		terrain.Obstacle: "obstacle", terrain.Water: "water",
	}
}

// ClassName returns what a TSX file calls a movement class.
func ClassName(class terrain.Class) string {
	if names := classNames(); int(class) < len(names) {
		return names[class]
	}
	return strconv.Itoa(int(class))
}

func parseClass(name string) (terrain.Class, error) {
	if name == "" {
		return terrain.Grass, nil
	}
	if i := slices.Index(classNames(), name); i >= 0 {
		return terrain.Class(i), nil
	}
	number, err := strconv.ParseUint(name, 10, 8)
	if err != nil {
		return 0, fmt.Errorf("unknown movement class %q; the classes are %s", name, strings.Join(classNames(), ", "))
	}
	return terrain.Class(number), nil
}

// FromTileset returns the sheet of a tileset, and the TSX that describes it once it is saved as sheetFile.
func FromTileset(set *terrain.Tileset, name, sheetFile string, columns int) (*Tileset, *gfx.Surface, error) {
	columns = min(columns, len(set.Tiles))
	width, height := columns*terrain.TileSize, (len(set.Tiles)+columns-1)/columns*terrain.TileSize
	if err := gfx.CheckSize(width, height, 1); err != nil {
		return nil, nil, fmt.Errorf("a sheet of %d columns: %w", columns, err)
	}
	tsx := &Tileset{Version: formatVersion, Name: name, tileSize: gameTileSize(), TileCount: len(set.Tiles), Columns: columns}
	tsx.Properties = &properties{[]property{textProperty("comment", set.Comment)}}
	tsx.Image.Source, tsx.Image.Width, tsx.Image.Height = sheetFile, width, height
	sheet := gfx.NewSurface(width, height)
	for i, art := range set.Tiles {
		eachRow(sheet, i, art.Pixels, func(onSheet, inTile []byte) { copy(onSheet, inTile) })
		minimap := textProperty(minimapProperty, fmt.Sprintf(minimapFormat, art.Average, crc32.ChecksumIEEE(art.Pixels[:])))
		tsx.Tiles = append(tsx.Tiles, tile{ID: i, Type: ClassName(art.Class), Properties: &properties{[]property{minimap}}})
	}
	return tsx, sheet, nil
}

// eachRow pairs the rows of a tile with their place on a sheet.
func eachRow(sheet *gfx.Surface, number int, pixels *terrain.TilePixels, visit func(onSheet, inTile []byte)) {
	columns := sheet.Width() / terrain.TileSize
	corner := image.Pt(number%columns, number/columns).Mul(terrain.TileSize)
	for y := range terrain.TileSize {
		visit(sheet.Row(corner.Y + y)[corner.X:][:terrain.TileSize], pixels[y*terrain.TileSize:][:terrain.TileSize])
	}
}

// Encode writes the TSX file.
func (t *Tileset) Encode(w io.Writer) error { return encode(w, t) }
