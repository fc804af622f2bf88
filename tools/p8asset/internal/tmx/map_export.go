package tmx

import (
	"encoding/xml"
	"io"
	"slices"
	"strconv"

	"github.com/panzer8/panzer8/game/sketch"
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

const hidden = "0"

// EncodeMap writes a level as a TMX file that uses the tileset called name, and its stamps. The kit tells which outposts
// have their compounds. Outposts and spawn points start hidden, so that the map is drawn as the game draws it.
func EncodeMap(w io.Writer, level *terrain.Level, name string, kit *sketch.Kit) error {
	m := level.Map
	doc := document{
		Version: formatVersion, Orientation: "orthogonal", Width: m.Width, Height: m.Height, tileSize: gameTileSize(), NextObjectID: 1,
		// The stamps' numbers leave the tileset room to grow.
		Tilesets: []tilesetUse{{FirstID: 1, Source: name + ".tsx"}, {FirstID: 1 + terrain.MaxTiles, Source: name + stampsSuffix + ".tsx"}},
		Properties: &properties{[]property{
			textProperty("comment", m.Comment), boolProperty(compoundsProperty, true), textProperty("description", m.Description),
			textProperty("tileset", m.TilesetFile), textProperty("title", m.Title),
		}},
	}
	outposts, spawns := objectLayer(outpostKind+"s", hidden), objectLayer(spawnKind+"s", hidden)
	compound, known := compoundOf(kit, level.Tileset)
	for _, outpost := range level.Outposts {
		var list []property
		if !known || !compound.standsAt(m, outpost.Location) { // so that it comes back as it is
			list = append(list, boolProperty(compoundProperty, false))
		}
		if !fitsXML(outpost.Name) {
			list = append(list, textProperty("name", outpost.Name))
		}
		outposts.Objects = append(outposts.Objects, doc.newPoint(outpostKind, outpost.Name, outpost.Location, list))
	}
	for _, spawn := range level.Spawns {
		spawns.Objects = append(spawns.Objects, doc.newPoint(spawnKind, "", spawn, nil))
	}
	ground := layer{XMLName: xml.Name{Local: "layer"}, Name: "ground", Width: m.Width, Height: m.Height, Data: encodeCells(m)}
	doc.Layers = []layer{ground, objectLayer("stamps", ""), outposts, spawns}
	if len(kit.Terrains) > 1 { // more than grass
		trial := &terrain.Map{Width: m.Width, Height: m.Height, Tiles: slices.Clone(m.Tiles)}
		doc.Properties.List = append(doc.Properties.List, boolProperty(mixWoodsProperty, !kit.MixWoods(trial)))
	}
	if hasRoads(kit) {
		doc.Layers = slices.Insert(doc.Layers, 1, objectLayer(roadKind+"s", ""))
	}
	return encode(w, &doc)
}

func objectLayer(name, visible string) layer {
	return layer{XMLName: xml.Name{Local: "objectgroup"}, Name: name, Visible: visible}
}

func (d *document) newPoint(kind, name string, at terrain.Tile, list []property) object {
	centre := at.Centre()
	point := object{ID: d.NextObjectID, Name: name, Type: kind, X: centre.X, Y: centre.Y}
	if len(list) > 0 {
		point.Properties = &properties{list}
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
