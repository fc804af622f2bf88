package tiled

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"image"
	"slices"
	"strings"
)

// Map is a grid of cells in several layers.
type Map struct {
	// Bounds is the map's extent in cells. That of an infinite map is the least that holds its tiles, and may start anywhere.
	Bounds image.Rectangle
	// TileSize is the size of a cell in pixels.
	TileSize image.Point
	// ParallaxOrigin is the pixel at the centre of the view when parallax moves no layer.
	ParallaxOrigin image.Point
	Tilesets       []*Tileset
	// Layers are in order from the bottom up. A group is replaced by its layers, which inherit from it.
	Layers     []*Layer
	Properties map[string]string
}

// Kind says what a layer holds.
type Kind int

// The kinds of layers.
const (
	TileLayer Kind = iota
	ObjectLayer
	ImageLayer
)

// Layer holds tiles, objects or a picture.
type Layer struct {
	Kind        Kind
	Name, Class string
	Visible     bool
	// Offset moves the layer, in pixels.
	Offset image.Point
	// ParallaxX and ParallaxY are how fast the layer scrolls: 1 is with the camera, and 0 is not at all.
	ParallaxX, ParallaxY float64
	// Tinted says that the layer, or a group of it, has an opacity or a tint colour.
	Tinted     bool
	Properties map[string]string

	Objects []Object // of an ObjectLayer

	Picture          Picture // of an ImageLayer
	RepeatX, RepeatY bool    // whether the picture is repeated

	block
	numbering numbering
}

// At returns a cell of a tile layer. Outside the map, and in other layers, every cell is empty.
func (l *Layer) At(x, y int) Cell {
	if !image.Pt(x, y).In(l.bounds) {
		return Cell{}
	}
	return l.numbering.cell(l.cells[l.index(image.Pt(x, y))])
}

// Area returns the cells outside which a layer has no tile. In an infinite map it is the least such rectangle.
func (l *Layer) Area() image.Rectangle { return l.bounds }

// checkTilesets refuses a layer that cannot be drawn from its tilesets.
func (l *Layer) checkTilesets() error {
	for _, id := range l.cells {
		switch t := l.numbering.cell(id).Tileset; {
		case t == nil:
		case t.Err != nil:
			return t.Err
		case t.Sheet.File == "":
			return fmt.Errorf("layer %q is painted from the tileset %q, which is not based on one picture", l.Name, t.Name)
		}
	}
	for _, o := range l.Objects {
		if t := o.Cell.Tileset; t != nil && t.Err != nil {
			return t.Err
		}
	}
	return nil
}

type mapXML struct {
	described
	tileSizeXML
	Orientation string        `xml:"orientation,attr"`
	Width       int           `xml:"width,attr"`
	Height      int           `xml:"height,attr"`
	Infinite    bool          `xml:"infinite,attr"`
	OriginX     number        `xml:"parallaxoriginx,attr"`
	OriginY     number        `xml:"parallaxoriginy,attr"`
	Tilesets    []*tilesetXML `xml:"tileset"`
	Layers      []*layerXML   `xml:",any"`
}

// layerXML is any kind of layer, or a group of them, as XMLName says.
type layerXML struct {
	XMLName xml.Name
	described
	Visible   string       `xml:"visible,attr"`
	Opacity   *number      `xml:"opacity,attr"`
	Tint      string       `xml:"tintcolor,attr"`
	OffsetX   number       `xml:"offsetx,attr"`
	OffsetY   number       `xml:"offsety,attr"`
	ParallaxX *number      `xml:"parallaxx,attr"`
	ParallaxY *number      `xml:"parallaxy,attr"`
	RepeatX   bool         `xml:"repeatx,attr"`
	RepeatY   bool         `xml:"repeaty,attr"`
	Data      dataXML      `xml:"data"`
	Image     imageXML     `xml:"image"`
	Objects   []*objectXML `xml:"object"`
	Layers    []*layerXML  `xml:",any"`
}

func (doc *mapXML) check() error {
	switch {
	case doc.Orientation != "orthogonal":
		return fmt.Errorf("the map's orientation is %.20q; it must be orthogonal", doc.Orientation)
	case doc.Infinite:
		return nil // its stated size means nothing
	case min(doc.Width, doc.Height) < 1 || doc.Width > maxCells/doc.Height:
		return fmt.Errorf("the map is %d x %d tiles; it must have 1 to %d", doc.Width, doc.Height, maxCells)
	}
	return nil
}

// mapLoader fills a Map.
type mapLoader struct {
	*loader
	file      string
	result    *Map
	numbering numbering
	infinite  bool
	cells     int // in the layers so far
	templates map[string]*template
}

func (l *loader) loadMap(name string) (*Map, error) {
	var doc mapXML
	if err := l.decode(name, "map", &doc); err != nil {
		return nil, err
	}
	tileSize, err := doc.tileSize()
	if err := cmp.Or(doc.check(), err); err != nil {
		return nil, err
	}
	m := &Map{
		Bounds: image.Rect(0, 0, doc.Width, doc.Height), TileSize: tileSize, Properties: doc.properties(),
		ParallaxOrigin: rounded(float64(doc.OriginX), float64(doc.OriginY)),
	}
	filler := mapLoader{loader: l, file: name, result: m, infinite: doc.Infinite, templates: make(map[string]*template)}
	for _, use := range doc.Tilesets {
		t := l.usedTileset(name, use)
		m.Tilesets = append(m.Tilesets, t)
		filler.numbering = append(filler.numbering, numberedTileset{globalID(use.FirstID), t})
	}
	slices.SortStableFunc(filler.numbering, func(a, b numberedTileset) int { return cmp.Compare(a.first, b.first) })
	if err := filler.addLayers(doc.Layers, placement{visible: true, parallax: vector{1, 1}}); err != nil {
		return nil, err
	}
	if doc.Infinite {
		m.Bounds = m.paintedBounds()
		if m.Bounds.Dx() > maxCells/max(m.Bounds.Dy(), 1) {
			return nil, fmt.Errorf("the layers spread over %d x %d cells, past the limit of %d", m.Bounds.Dx(), m.Bounds.Dy(), maxCells)
		}
	}
	return m, nil
}

// placement is what a group hands down to its layers.
type placement struct {
	visible, tinted  bool
	offset, parallax vector
}

func (l *mapLoader) addLayers(layers []*layerXML, group placement) error {
	for _, doc := range layers {
		own := placement{
			visible:  group.visible && doc.Visible != hidden,
			tinted:   group.tinted || doc.Opacity.or(1) < 1 || strings.Trim(doc.Tint, "#fF") != "",
			offset:   group.offset.plus(vector{float64(doc.OffsetX), float64(doc.OffsetY)}),
			parallax: group.parallax.times(vector{doc.ParallaxX.or(1), doc.ParallaxY.or(1)}),
		}
		if own.offset.length() > maxPixels || own.parallax.length() > maxPixels {
			return fmt.Errorf("layer %q: with its groups, its offset or parallax is past the limit of %d", doc.Name, maxPixels)
		}
		if doc.XMLName.Local == "group" {
			if err := l.addLayers(doc.Layers, own); err != nil {
				return err
			}
		} else if err := l.addLayer(doc, own); err != nil {
			return fmt.Errorf("layer %q: %w", doc.Name, err)
		}
	}
	return nil
}

func (l *mapLoader) addLayer(doc *layerXML, at placement) (err error) {
	layer := &Layer{
		Name: doc.Name, Class: doc.class(), Visible: at.visible, Tinted: at.tinted, Properties: doc.properties(),
		Offset: rounded(at.offset.x, at.offset.y), ParallaxX: at.parallax.x, ParallaxY: at.parallax.y,
	}
	switch doc.XMLName.Local {
	case "layer":
		layer.Kind, layer.numbering = TileLayer, l.numbering
		layer.block, err = l.readCells(&doc.Data)
	case "objectgroup":
		layer.Kind = ObjectLayer
		layer.Objects, err = l.readObjects(doc.Objects, at.offset)
	case "imagelayer":
		layer.Kind, layer.RepeatX, layer.RepeatY = ImageLayer, doc.RepeatX, doc.RepeatY
		layer.Picture, err = doc.Image.picture(l.file)
	default:
		return nil // such as the editor's settings
	}
	l.result.Layers = append(l.result.Layers, layer)
	return err
}
