package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"strings"
)

// Object is a point, shape or tile that is placed freely. It has what its template says, unless it says otherwise.
// Its positions are pixels of the map, where Tiled draws them: after alignment, rotation and its layer's offset.
type Object struct {
	ID          int
	Name, Class string
	Visible     bool
	// Cell is the tile that the object shows. It is empty for a point or a shape.
	Cell Cell
	// Bounds is the upright rectangle around the object. That of a point is empty, but in its place.
	Bounds image.Rectangle
	// Centre is the pixel in the middle of Bounds.
	Centre image.Point
	// Rotation is in degrees, clockwise.
	Rotation float64
	// Points are the corners of a polygon or a polyline.
	Points []image.Point
	// Closed tells a polygon from a polyline.
	Closed     bool
	Properties map[string]string
}

type objectXML struct {
	described
	ID       int        `xml:"id,attr"`
	Template string     `xml:"template,attr"`
	Tile     globalID   `xml:"gid,attr"`
	Visible  string     `xml:"visible,attr"`
	X        number     `xml:"x,attr"`
	Y        number     `xml:"y,attr"`
	Width    *number    `xml:"width,attr"`
	Height   *number    `xml:"height,attr"`
	Rotation *number    `xml:"rotation,attr"`
	Polygon  outlineXML `xml:"polygon"`
	Polyline outlineXML `xml:"polyline"`
}

type outlineXML struct {
	Points string `xml:"points,attr"`
}

func (doc *objectXML) points() string { return cmp.Or(doc.Polygon.Points, doc.Polyline.Points) }

// template is an object in a file of its own. The zero value adds nothing to an object.
type template struct {
	objectXML
	cell Cell
}

func (l *mapLoader) template(reference string) (*template, error) {
	if reference == "" {
		return &template{}, nil
	}
	name := resolve(l.file, reference)
	if known := l.templates[name]; known != nil {
		return known, nil
	}
	var doc struct {
		Tileset tilesetXML `xml:"tileset"`
		Object  objectXML  `xml:"object"`
	}
	if err := l.decode(name, "template", &doc); err != nil {
		return nil, blame(name, err)
	}
	t := &template{objectXML: doc.Object}
	if t.Tile != 0 {
		own := numbering{{globalID(doc.Tileset.FirstID), l.templateTileset(name, &doc.Tileset)}}
		if !own.has(t.Tile) {
			return nil, blame(name, errors.New("the object's tile is in no tileset"))
		}
		t.cell = own.cell(t.Tile)
	}
	l.templates[name] = t
	return t, nil
}

// templateTileset finds a template's tileset among those of the map, or adds it to them.
func (l *mapLoader) templateTileset(file string, use *tilesetXML) *Tileset {
	name := resolve(file, use.Source)
	for _, t := range l.result.Tilesets {
		if name != "" && t.File == name {
			return t
		}
	}
	t := l.usedTileset(file, use)
	l.result.Tilesets = append(l.result.Tilesets, t)
	return t
}

func (l *mapLoader) readObjects(docs []*objectXML, offset vector) (objects []Object, err error) {
	objects = make([]Object, len(docs))
	for i, doc := range docs {
		if objects[i], err = l.readObject(doc, offset); err != nil {
			return nil, fmt.Errorf("object %d: %w", doc.ID, err)
		}
	}
	return objects, nil
}

func (l *mapLoader) readObject(doc *objectXML, offset vector) (Object, error) {
	base, err := l.template(doc.Template)
	if err != nil {
		return Object{}, err
	}
	points := cmp.Or(doc.points(), base.points())
	l.bytes += len(base.points()) // each use of a template copies from it
	if err := l.charge(len(base.Properties) + strings.Count(points, ",")); err != nil {
		return Object{}, err
	}
	if !l.numbering.has(doc.Tile) {
		return Object{}, errors.New("its tile is in no tileset")
	}
	o := Object{
		ID: doc.ID, Name: cmp.Or(doc.Name, base.Name), Class: cmp.Or(doc.class(), base.class()),
		Visible: cmp.Or(doc.Visible, base.Visible) != hidden, Cell: cmp.Or(l.numbering.cell(doc.Tile), base.cell),
		Rotation: cmp.Or(doc.Rotation, base.Rotation).or(0), Properties: doc.properties(),
	}
	o.Closed = doc.Polygon.Points != "" || doc.Polyline.Points == "" && base.Polygon.Points != ""
	if inherited := base.properties(); inherited != nil {
		maps.Copy(inherited, o.Properties)
		o.Properties = inherited
	}
	outline, err := parsePoints(points)
	if err != nil {
		return Object{}, err
	}
	hasPoints := len(outline) > 0
	if !hasPoints {
		outline = l.corners(o.Cell, cmp.Or(doc.Width, base.Width), cmp.Or(doc.Height, base.Height))
	}
	anchor := offset.plus(vector{float64(doc.X), float64(doc.Y)})
	low, high := vector{math.Inf(1), math.Inf(1)}, vector{math.Inf(-1), math.Inf(-1)}
	for _, corner := range outline {
		at := anchor.plus(corner.turned(o.Rotation))
		low, high = vector{min(low.x, at.x), min(low.y, at.y)}, vector{max(high.x, at.x), max(high.y, at.y)}
		if hasPoints {
			o.Points = append(o.Points, at.pixel())
		}
	}
	o.Bounds, o.Centre = image.Rectangle{Min: low.pixel(), Max: high.pixel()}, low.plus(high).times(vector{0.5, 0.5}).pixel()
	return o, nil
}

// corners returns those of a rectangle or tile, relative to its anchor. A tile without a size has that of its picture or its tileset.
func (l *mapLoader) corners(cell Cell, width, height *number) []vector {
	size, corner := vector{width.or(0), height.or(0)}, vector{}
	if t := cell.Tileset; t != nil {
		natural := cmp.Or(t.TileSize, l.result.TileSize)
		if own := t.Tiles[cell.Tile].Size; own.X > 0 && own.Y > 0 {
			natural = own
		}
		size = vector{cmp.Or(size.x, float64(natural.X)), cmp.Or(size.y, float64(natural.Y))}
		shift := vector{float64(t.Offset.X) / float64(natural.X), float64(t.Offset.Y) / float64(natural.Y)}
		corner = size.times(vector{shift.x - t.anchor.x, shift.y - t.anchor.y})
	}
	return []vector{corner, corner.plus(vector{size.x, 0}), corner.plus(size), corner.plus(vector{0, size.y})}
}

func parsePoints(text string) (points []vector, err error) {
	for pair := range strings.FieldsSeq(text) {
		x, y, _ := strings.Cut(pair, ",")
		var point vector
		if point.x, err = parseNumber(x); err == nil {
			point.y, err = parseNumber(y)
		}
		if err != nil {
			return nil, fmt.Errorf("its points: %w", err)
		}
		points = append(points, point)
	}
	return points, nil
}
