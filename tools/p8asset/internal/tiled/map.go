package tiled

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"path"
	"strings"

	"github.com/panzer8/panzer8/game/terrain"
)

// document is a TMX file.
type document struct {
	XMLName     xml.Name `xml:"map"`
	Version     string   `xml:"version,attr"`
	Orientation string   `xml:"orientation,attr"`
	Width       int      `xml:"width,attr"`
	Height      int      `xml:"height,attr"`
	tileSize
	Infinite     int          `xml:"infinite,attr"`
	NextObjectID int          `xml:"nextobjectid,attr"`
	Properties   *properties  `xml:"properties"`
	Tilesets     []tilesetUse `xml:"tileset"`
	Layers       []layer      `xml:",any"`
}

type tilesetUse struct {
	FirstID uint32 `xml:"firstgid,attr"`
	Source  string `xml:"source,attr,omitempty"`
	Name    string `xml:"name,attr,omitempty"` // instead of Source, when the tileset is embedded
}

// layer is a layer of tiles, a layer of objects or a group of layers, as XMLName says.
type layer struct {
	XMLName xml.Name
	Name    string    `xml:"name,attr"`
	Width   int       `xml:"width,attr,omitempty"`
	Height  int       `xml:"height,attr,omitempty"`
	Visible string    `xml:"visible,attr,omitempty"`
	OffsetX float64   `xml:"offsetx,attr,omitempty"`
	OffsetY float64   `xml:"offsety,attr,omitempty"`
	Data    *cellData `xml:"data"`
	Objects []object  `xml:"object"`
	Layers  []layer   `xml:",any"`
}

type object struct {
	ID   int    `xml:"id,attr"`
	Name string `xml:"name,attr,omitempty"`
	kind
	TileID     uint32      `xml:"gid,attr,omitempty"`
	X          float64     `xml:"x,attr"`
	Y          float64     `xml:"y,attr"`
	Width      float64     `xml:"width,attr,omitempty"`
	Height     float64     `xml:"height,attr,omitempty"`
	Properties *properties `xml:"properties"`
	Point      *struct{}   `xml:"point"`
}

// An object is an outpost or a spawn point by its type or, if it has none, by the name of its layer, which is the plural.
const outpostKind, spawnKind = "outpost", "spawn"

const hidden = "0"

// EncodeMap writes a level's Map, Outposts and Spawns as a TMX file that uses the TSX file tilesetSource.
// The object layers start hidden, so that the map is drawn as the game draws it.
func EncodeMap(w io.Writer, level *terrain.Level, tilesetSource string) error {
	m := level.Map
	doc := document{
		Version: formatVersion, Orientation: "orthogonal", Width: m.Width, Height: m.Height, tileSize: gameTileSize(),
		NextObjectID: 1, Tilesets: []tilesetUse{{FirstID: 1, Source: tilesetSource}},
		Properties: &properties{[]property{
			textProperty("comment", m.Comment), textProperty("description", m.Description),
			textProperty("tileset", m.TilesetFile), textProperty("title", m.Title),
		}},
	}
	outposts := layer{XMLName: xml.Name{Local: "objectgroup"}, Name: outpostKind + "s", Visible: hidden}
	for _, outpost := range level.Outposts {
		outposts.Objects = append(outposts.Objects, doc.newPoint(outpostKind, outpost.Name, outpost.Location))
	}
	spawns := layer{XMLName: outposts.XMLName, Name: spawnKind + "s", Visible: hidden}
	for _, spawn := range level.Spawns {
		spawns.Objects = append(spawns.Objects, doc.newPoint(spawnKind, "", spawn))
	}
	ground := layer{XMLName: xml.Name{Local: "layer"}, Name: "ground", Width: m.Width, Height: m.Height, Data: encodeCells(m)}
	doc.Layers = []layer{ground, outposts, spawns}
	return encode(w, &doc)
}

func (d *document) newPoint(kindName, name string, at terrain.Tile) object {
	centre := at.Centre()
	point := object{
		ID: d.NextObjectID, Name: name, kind: kind{Type: kindName},
		X: float64(centre.X), Y: float64(centre.Y), Point: &struct{}{},
	}
	if !fitsXML(name) {
		point.Properties = &properties{[]property{textProperty("name", name)}}
	}
	d.NextObjectID++
	return point
}

// DecodeMap reads a TMX file into a level's Map, Outposts and Spawns. The map has no thumbnail yet.
// Visible tile layers are flattened. It also returns a warning for each thing that it leaves out.
func DecodeMap(r io.Reader) (level *terrain.Level, warnings []string, err error) {
	var doc document
	if err := decode(r, &doc); err != nil {
		return nil, nil, err
	}
	if err := doc.check(); err != nil {
		return nil, nil, err
	}
	use := doc.Tilesets[0]
	tilesetName := cmp.Or(use.Name, strings.TrimSuffix(path.Base(use.Source), path.Ext(use.Source)))
	reader := mapReader{cells: make([]uint32, doc.Width*doc.Height)}
	reader.level.Map = &terrain.Map{
		Comment: doc.Properties.text("comment"), Title: doc.Properties.text("title"), Description: doc.Properties.text("description"),
		TilesetFile: cmp.Or(doc.Properties.text("tileset"), tilesetName+".tls"), Width: doc.Width, Height: doc.Height,
	}
	if err := reader.readLayers(layer{Layers: doc.Layers}); err != nil {
		return nil, nil, err
	}
	reader.level.Map.Tiles, err = tileNumbers(reader.cells, doc.Width, use.FirstID)
	return &reader.level, reader.warnings, err
}

func (d *document) check() error {
	switch {
	case d.Orientation != "orthogonal":
		return fmt.Errorf("the map's orientation is %q; it must be orthogonal", d.Orientation)
	case d.Infinite != 0:
		return errors.New("the map is infinite; turn that off under Map Properties")
	case min(d.Width, d.Height) < 1 || max(d.Width, d.Height) > terrain.MaxMapSide:
		return fmt.Errorf("the map is %d x %d tiles; each side must be 1 to %d", d.Width, d.Height, terrain.MaxMapSide)
	case len(d.Tilesets) != 1:
		return fmt.Errorf("the map has %d tilesets; the game takes exactly one", len(d.Tilesets))
	}
	return d.tileSize.check()
}

type mapReader struct {
	level    terrain.Level
	cells    []uint32
	warnings []string
}

// readLayers reads the layers of a group from the bottom up.
func (r *mapReader) readLayers(group layer) error {
	for _, l := range group.Layers {
		l.OffsetX, l.OffsetY = l.OffsetX+group.OffsetX, l.OffsetY+group.OffsetY
		if group.Visible == hidden {
			l.Visible = hidden
		}
		if err := r.readLayer(l); err != nil {
			return err
		}
	}
	return nil
}

func (r *mapReader) readLayer(l layer) error {
	for _, o := range l.Objects {
		r.readObject(o, l)
	}
	switch {
	case l.XMLName.Local == "imagelayer":
		r.warnings = append(r.warnings, fmt.Sprintf("the image layer %q is left out", l.Name))
	case l.Data == nil:
		return r.readLayers(l)
	case l.Visible == hidden:
		r.warnings = append(r.warnings, fmt.Sprintf("the hidden layer %q is left out", l.Name))
	case l.OffsetX != 0 || l.OffsetY != 0:
		return fmt.Errorf("layer %q has an offset, which the game cannot draw; move its tiles instead", l.Name)
	default:
		if err := l.Data.paint(r.cells); err != nil {
			return fmt.Errorf("layer %q: %w", l.Name, err)
		}
	}
	return nil
}

func (r *mapReader) readObject(o object, l layer) {
	if o.TileID != 0 {
		o.Y -= o.Height // a tile object is anchored at its foot
	}
	centre := terrain.Pixel{X: int(math.Floor(l.OffsetX + o.X + o.Width/2)), Y: int(math.Floor(l.OffsetY + o.Y + o.Height/2))}
	switch strings.TrimSuffix(cmp.Or(o.name(), strings.ToLower(l.Name)), "s") {
	case outpostKind:
		name := cmp.Or(o.Properties.text("name"), strings.TrimSpace(o.Name), fmt.Sprint("Outpost ", len(r.level.Outposts)+1))
		r.level.Outposts = append(r.level.Outposts, terrain.Outpost{Name: name, Location: centre.Tile()})
	case spawnKind:
		r.level.Spawns = append(r.level.Spawns, centre.Tile())
	default:
		r.warnings = append(r.warnings,
			fmt.Sprintf("object %d in layer %q is neither an outpost nor a spawn, and is left out", o.ID, l.Name))
	}
}
