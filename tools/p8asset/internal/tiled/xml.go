// Package tiled converts maps and tilesets to and from the TMX and TSX files of the Tiled map editor.
package tiled

import (
	"encoding/xml"
	"errors"
	"fmt"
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

func (s tileSize) check() error {
	if s != gameTileSize() {
		return fmt.Errorf("the tiles are %d x %d pixels; the game's are %d x %[3]d", s.TileWidth, s.TileHeight, terrain.TileSize)
	}
	return nil
}

// kind is what Tiled 1.9 saves as "class", and all other versions as "type".
type kind struct {
	Type  string `xml:"type,attr,omitempty"`
	Class string `xml:"class,attr,omitempty"`
}

func (k kind) name() string { return strings.ToLower(strings.TrimSpace(k.Type + k.Class)) }

type property struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
	Lines string `xml:",chardata"` // where Tiled saves a value of several lines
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

// text returns the value of a property, or "".
func (p *properties) text(name string) string {
	if p == nil {
		return ""
	}
	for _, entry := range p.List {
		switch {
		case entry.Name == name+escapedSuffix:
			if text, err := strconv.Unquote(entry.Value); err == nil {
				return text
			}
			return entry.Value
		case entry.Name == name && entry.Value == "":
			return entry.Lines
		case entry.Name == name:
			return entry.Value
		}
	}
	return ""
}

func encode(w io.Writer, document any) error {
	text, err := xml.MarshalIndent(document, "", " ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}

func decode(r io.Reader, document any) error {
	err := xml.NewDecoder(r).Decode(document)
	if errors.Is(err, io.EOF) {
		return errors.New("not a Tiled file: it holds no XML")
	}
	return err
}
