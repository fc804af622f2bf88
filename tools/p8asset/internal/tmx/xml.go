// Package tmx converts the game's maps and tilesets to and from the files of the Tiled map editor.
package tmx

import (
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/panzer8/panzer8/game/terrain"
)

const formatVersion = "1.8"

// tileSize is the part that maps and tilesets have in common.
type tileSize struct {
	TileWidth  int `xml:"tilewidth,attr"`
	TileHeight int `xml:"tileheight,attr"`
}

func gameTileSize() tileSize { return tileSize{terrain.TileSize, terrain.TileSize} }

func checkTileSize(size image.Point) error {
	if size != image.Pt(terrain.TileSize, terrain.TileSize) {
		return fmt.Errorf("the tiles are %d x %d pixels; the game's are %d x %[3]d", size.X, size.Y, terrain.TileSize)
	}
	return nil
}

// plainClass returns the class of an object or a tile, however it was typed.
func plainClass(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

type property struct {
	Name  string `xml:"name,attr"`
	Type  string `xml:"type,attr,omitempty"`
	Value string `xml:"value,attr"`
}

func boolProperty(name string, value bool) property {
	return property{Name: name, Type: "bool", Value: strconv.FormatBool(value)}
}

// properties is a pointer in its element, so that an empty list is left out.
type properties struct {
	List []property `xml:"property"`
}

// escapedSuffix marks a property whose text XML cannot carry, such as Latin-1. Its value is a Go string literal.
const escapedSuffix = " (escaped)"

func fitsXML(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF
	})
}

func textProperty(name, text string) property {
	if !fitsXML(text) {
		return property{Name: name + escapedSuffix, Value: strconv.Quote(text)}
	}
	return property{Name: name, Value: text}
}

// text returns the value of a property that textProperty may have written, or "".
func text(values map[string]string, name string) string {
	escaped, isEscaped := values[name+escapedSuffix]
	if plain, err := strconv.Unquote(escaped); err == nil {
		return plain
	} else if isEscaped {
		return escaped
	}
	return values[name]
}

func encode(w io.Writer, document any) error {
	text, err := xml.MarshalIndent(document, "", " ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}
