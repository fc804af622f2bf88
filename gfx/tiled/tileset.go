package tiled

import (
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	"strings"
	"time"
)

// Tileset is a sheet of tiles, or a collection of tiles that have a picture each.
type Tileset struct {
	Name string
	// File is the path of the tileset's own file, or "" if it is part of a map.
	File string
	// Err says why a map's tileset could not be read. If it is set, then only Name or File is known.
	Err error
	// Sheet has no File in a collection.
	Sheet    Picture
	TileSize image.Point
	// Margin is the pixels above and to the left of the first tile, and Spacing those between tiles.
	Margin, Spacing int
	// Count and Columns are the tiles in all and in a row when the tileset was saved, or 0 if it does not say.
	Count, Columns int
	// Offset moves each tile when it is drawn. A tile that is larger than a map's cell shares its bottom left corner.
	Offset image.Point
	// Tiles holds those tiles about which there is more to say, by their numbers.
	Tiles      map[int]Tile
	Properties map[string]string

	anchor vector // of tile objects, as a share of their size from the top left
}

// Picture refers to an image file.
type Picture struct {
	// File is a path in the file system that the map or tileset came from.
	File string
	// Key is the colour that stands for transparent, or nil.
	Key color.Color
}

// Tile is what a tileset says about one of its tiles.
type Tile struct {
	Class      string
	Animation  []Frame
	Picture    Picture     // in a collection only
	Size       image.Point // of Picture in pixels when the tileset was saved, or zero if it does not say
	Properties map[string]string
}

// Frame is a step of an animation, which shows another tile of the same tileset. Its duration may be 0.
type Frame struct {
	Tile     int
	Duration time.Duration
}

// Grid returns the columns and rows of tiles on a sheet of the given size in pixels.
func (t *Tileset) Grid(sheetSize image.Point) image.Point {
	if t.TileSize.X < 1 || t.TileSize.Y < 1 {
		return image.Point{}
	}
	fitting := func(sheet, tile int) int { return max(0, (sheet-t.Margin+t.Spacing)/(tile+t.Spacing)) }
	return image.Pt(fitting(sheetSize.X, t.TileSize.X), fitting(sheetSize.Y, t.TileSize.Y))
}

// Rect returns a tile's place on a sheet of the given size in pixels, or an empty rectangle if it is not on the sheet.
func (t *Tileset) Rect(tile int, sheetSize image.Point) image.Rectangle {
	grid := t.Grid(sheetSize)
	if tile < 0 || tile >= grid.X*grid.Y {
		return image.Rectangle{}
	}
	corner := image.Pt(t.Margin+tile%grid.X*(t.TileSize.X+t.Spacing), t.Margin+tile/grid.X*(t.TileSize.Y+t.Spacing))
	return image.Rectangle{Min: corner, Max: corner.Add(t.TileSize)}
}

type tilesetXML struct {
	described
	tileSizeXML
	FirstID   uint32   `xml:"firstgid,attr"`
	Source    string   `xml:"source,attr"`
	Margin    int      `xml:"margin,attr"`
	Spacing   int      `xml:"spacing,attr"`
	Count     int      `xml:"tilecount,attr"`
	Columns   int      `xml:"columns,attr"`
	Alignment string   `xml:"objectalignment,attr"`
	Image     imageXML `xml:"image"`
	Offset    struct {
		X number `xml:"x,attr"`
		Y number `xml:"y,attr"`
	} `xml:"tileoffset"`
	Tiles []*tileXML `xml:"tile"`
}

type tileXML struct {
	described
	ID     int      `xml:"id,attr"`
	Image  imageXML `xml:"image"`
	Frames []struct {
		Tile         uint32 `xml:"tileid,attr"`
		Milliseconds uint32 `xml:"duration,attr"`
	} `xml:"animation>frame"`
}

type imageXML struct {
	Source string `xml:"source,attr"`
	Key    string `xml:"trans,attr"`
	Width  number `xml:"width,attr"`
	Height number `xml:"height,attr"`
}

func (l *loader) loadTileset(name string) (*Tileset, error) {
	var doc tilesetXML
	if err := l.decode(name, "tileset", &doc); err != nil {
		return nil, blame(name, err)
	}
	t, err := doc.tileset(name)
	if err != nil {
		return nil, blame(name, err)
	}
	t.File = name
	return t, nil
}

// usedTileset returns the tileset that an element of a map or a template holds, or refers to.
func (l *loader) usedTileset(file string, use *tilesetXML) *Tileset {
	var t *Tileset
	var err error
	own := resolve(file, use.Source)
	if own == "" {
		t, err = use.tileset(file)
	} else {
		t, err = l.loadTileset(own)
	}
	if err != nil {
		return &Tileset{Name: use.Name, File: own, Err: blame(file, err), anchor: vector{0, 1}}
	}
	return t
}

func (doc *tilesetXML) tileset(file string) (t *Tileset, err error) {
	t = &Tileset{
		Name: doc.Name, Margin: doc.Margin, Spacing: doc.Spacing, Count: doc.Count, Columns: doc.Columns, Properties: doc.properties(),
		Offset: rounded(float64(doc.Offset.X), float64(doc.Offset.Y)), Tiles: make(map[int]Tile, len(doc.Tiles)),
	}
	if min(t.Margin, t.Spacing) < 0 || max(t.Margin, t.Spacing) > maxTileSide {
		return nil, fmt.Errorf("the margin is %d and the spacing %d; each must be 0 to %d", t.Margin, t.Spacing, maxTileSide)
	}
	if t.TileSize, err = doc.tileSize(); err != nil {
		return nil, err
	}
	if t.anchor, err = parseAlignment(doc.Alignment); err != nil {
		return nil, err
	}
	if t.Sheet, err = doc.Image.picture(file); err != nil {
		return nil, err
	}
	for _, entry := range doc.Tiles {
		tile := Tile{Class: entry.class(), Size: rounded(float64(entry.Image.Width), float64(entry.Image.Height)), Properties: entry.properties()}
		if tile.Picture, err = entry.Image.picture(file); err != nil {
			return nil, fmt.Errorf("tile %d: %w", entry.ID, err)
		}
		for _, frame := range entry.Frames {
			tile.Animation = append(tile.Animation, Frame{int(frame.Tile), time.Duration(frame.Milliseconds) * time.Millisecond})
		}
		t.Tiles[entry.ID] = tile
	}
	return t, nil
}

func parseAlignment(name string) (vector, error) {
	anchor, known := map[string]vector{
		"topleft": {0, 0}, "top": {0.5, 0}, "topright": {1, 0},
		"left": {0, 0.5}, "center": {0.5, 0.5}, "right": {1, 0.5},
		"bottomleft": {0, 1}, "bottom": {0.5, 1}, "bottomright": {1, 1},
		"unspecified": {0, 1}, "": {0, 1},
	}[name]
	if !known {
		return anchor, fmt.Errorf("unknown object alignment %.20q", name)
	}
	return anchor, nil
}

func (i imageXML) picture(file string) (Picture, error) {
	picture := Picture{File: resolve(file, i.Source)}
	if i.Key == "" {
		return picture, nil
	}
	rgb, err := hex.DecodeString(strings.TrimPrefix(i.Key, "#"))
	if err != nil || len(rgb) != 3 {
		return picture, fmt.Errorf("the transparent colour %.20q is not six hexadecimal digits", i.Key)
	}
	picture.Key = color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xFF}
	return picture, nil
}
