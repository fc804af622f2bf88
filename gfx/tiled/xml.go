package tiled

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
)

// number is an attribute that may have a fraction.
type number float64

func (n *number) UnmarshalXMLAttr(attr xml.Attr) error {
	value, err := parseNumber(cmp.Or(strings.TrimSpace(attr.Value), "0"))
	if err != nil {
		return fmt.Errorf("%s: %w", attr.Name.Local, err)
	}
	*n = number(value)
	return nil
}

func parseNumber(text string) (float64, error) {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || math.Abs(value) > maxPixels {
		return 0, fmt.Errorf("%.20q is not a number from -%d to %[2]d", text, maxPixels)
	}
	return value, nil
}

// or returns the attribute's value, or its default if it is absent.
func (n *number) or(absent float64) float64 {
	if n == nil {
		return absent
	}
	return float64(*n)
}

func rounded(x, y float64) image.Point { return image.Pt(int(math.Round(x)), int(math.Round(y))) }

// described is the part that nearly all elements have in common.
type described struct {
	Name       string `xml:"name,attr"`
	Type       string `xml:"type,attr"`
	Class      string `xml:"class,attr"` // what Tiled 1.9 calls the type
	Properties []struct {
		Name  string `xml:"name,attr"`
		Value string `xml:"value,attr"`
		Lines string `xml:",chardata"` // where a value of several lines is saved
	} `xml:"properties>property"`
}

func (d *described) class() string { return cmp.Or(d.Type, d.Class) }

func (d *described) properties() map[string]string {
	if len(d.Properties) == 0 {
		return nil
	}
	values := make(map[string]string, len(d.Properties))
	for _, property := range d.Properties {
		values[property.Name] = cmp.Or(property.Value, property.Lines)
	}
	return values
}

type tileSizeXML struct {
	TileWidth  int `xml:"tilewidth,attr"`
	TileHeight int `xml:"tileheight,attr"`
}

func (s tileSizeXML) tileSize() (image.Point, error) {
	if min(s.TileWidth, s.TileHeight) < 1 || max(s.TileWidth, s.TileHeight) > maxTileSide {
		return image.Point{}, fmt.Errorf("the tiles are %d x %d pixels; each side must be 1 to %d", s.TileWidth, s.TileHeight, maxTileSide)
	}
	return image.Pt(s.TileWidth, s.TileHeight), nil
}

// hidden is the value of the attribute "visible" that hides a layer or an object.
const hidden = "0"
