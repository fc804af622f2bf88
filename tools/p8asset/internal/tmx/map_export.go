package tmx

import (
	"encoding/xml"
	"io"
	"strconv"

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
	Source  string `xml:"source,attr"`
}

// layer is a layer of tiles or of objects, as XMLName says.
type layer struct {
	XMLName xml.Name
	Name    string    `xml:"name,attr"`
	Width   int       `xml:"width,attr,omitempty"`
	Height  int       `xml:"height,attr,omitempty"`
	Visible string    `xml:"visible,attr,omitempty"`
	Data    *cellData `xml:"data"`
	Objects []object  `xml:"object"`
}

// cellData is the content of a tile layer. A cell is a tile's number plus its tileset's first id.
type cellData struct {
	Encoding string `xml:"encoding,attr"`
	Text     string `xml:",innerxml"`
}

type object struct {
	ID         int         `xml:"id,attr"`
	Name       string      `xml:"name,attr,omitempty"`
	Type       string      `xml:"type,attr"`
	X          int         `xml:"x,attr"`
	Y          int         `xml:"y,attr"`
	Properties *properties `xml:"properties"`
	Point      struct{}    `xml:"point"`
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

func (d *document) newPoint(kind, name string, at terrain.Tile) object {
	centre := at.Centre()
	point := object{ID: d.NextObjectID, Name: name, Type: kind, X: centre.X, Y: centre.Y}
	if !fitsXML(name) {
		point.Properties = &properties{[]property{textProperty("name", name)}}
	}
	d.NextObjectID++
	return point
}

func encodeCells(m *terrain.Map) *cellData {
	var text []byte
	for i, number := range m.Tiles {
		if i%m.Width == 0 {
			text = append(text, '\n')
		}
		text = append(strconv.AppendInt(text, int64(number)+1, 10), ',')
	}
	text[len(text)-1] = '\n'
	return &cellData{Encoding: "csv", Text: string(text)}
}
