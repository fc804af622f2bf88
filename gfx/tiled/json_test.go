package tiled

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	caveTSJ = `{"columns":3, "image":"cave.png", "margin":1, "name":"cave", "spacing":2, "tileheight":16, "tileoffset":{"x":0, "y":0},
 "tiles":[{"animation":[{"duration":100, "tileid":4}, {"duration":250, "tileid":5}], "id":4,
  "properties":[{"name":"hurts", "type":"int", "value":3}], "type":"lava"}],
 "tilewidth":8, "transparentcolor":"#ff00fe", "type":"tileset", "wangsets":[{"wangtiles":[{"wangid":[0,1]}]}]}`

	caveMapJSON = `{"height":1, "infinite":false, "layers":[
 {"data":[2147483650, 0], "name":"ground", "opacity":1, "type":"tilelayer", "visible":true},
 {"layers":[
  {"compression":"", "data":"BwAAAAAAAAA=", "encoding":"base64", "type":"tilelayer"},
  {"image":"sky.png", "repeatx":true, "type":"imagelayer"}], "offsetx":1.5, "opacity":0.5, "type":"group", "visible":false},
 {"objects":[
  {"id":1, "template":"..\/art\/bat.tx", "x":8, "y":16},
  {"id":2, "polygon":[{"x":0, "y":0}, {"x":4, "y":-2.5}], "rotation":90, "type":"pit", "x":1, "y":2}], "type":"objectgroup"}],
 "orientation":"orthogonal", "properties":[{"name":"dark", "type":"bool", "value":true}, {"name":"story", "value":"<a>\n"}],
 "tileheight":16, "tilesets":[{"firstgid":1, "source":"..\/art\/cave.tsx"}], "tilewidth":8, "type":"map", "width":2}`

	infiniteTMX = `<map orientation="orthogonal" width="30" height="20" tilewidth="8" tileheight="16" infinite="1">
 <tileset firstgid="1" source="../art/cave.tsx"/>
 <layer><data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">0,0,0,3</chunk><chunk x="2" y="0" width="2" height="1">4,0</chunk></data></layer>
 <layer><data encoding="csv"/></layer></map>`

	infiniteJSON = `{"height":20, "infinite":true, "layers":[
 {"chunks":[{"data":[0,0,0,3], "height":2, "width":2, "x":-2, "y":-2}, {"data":[4,0], "height":1, "width":2, "x":2, "y":0}], "type":"tilelayer"},
 {"chunks":[], "type":"tilelayer"}],
 "orientation":"orthogonal", "tileheight":16, "tilesets":[{"firstgid":1, "source":"../art/cave.tsx"}], "tilewidth":8, "type":"map", "width":30}`
)

func TestJSONSaysTheSameAsXML(t *testing.T) {
	want := load(t, `<properties><property name="dark" type="bool" value="true"/><property name="story" value="&lt;a>&#10;"/></properties>`+
		csvLayer("2147483650,0")+`<group offsetx="1.5" opacity="0.5" visible="0">
		<layer><data encoding="csv">7,0</data></layer><imagelayer repeatx="1"><image source="sky.png"/></imagelayer></group>
		<objectgroup><object id="1" template="../art/bat.tx" x="8" y="16"/>
		<object id="2" type="pit" x="1" y="2" rotation="90"><polygon points="0,0 4,-2.5"/></object></objectgroup>`)
	files := filesOf("\uFEFF\r\n"+caveMapJSON, caveTSJ)
	files["art/bat.tx"] = &fstest.MapFile{Data: []byte(`{"object":{"gid":3, "height":16, "name":"bat", "type":"enemy", "width":8,
		"properties":[{"name":"life", "value":1}, {"name":"speed", "value":2}]}, "tileset":{"firstgid":1, "source":"cave.tsx"}, "type":"template"}`)}
	got, err := LoadMap(files, "maps/a.tmx")
	require.NoError(t, err)
	assert.Equal(t, want, got)
	assert.True(t, got.Layers[1].Tinted)
	assert.True(t, got.Layers[3].Objects[1].Closed)
}

func TestAnInfiniteMapIsAsLargeAsItsTiles(t *testing.T) {
	for _, text := range []string{infiniteTMX, infiniteJSON} {
		m, err := LoadMap(filesOf(text, caveTSX), "maps/a.tmx")
		require.NoError(t, err)
		assert.Equal(t, image.Rect(-1, -1, 3, 1), m.Bounds)
		assert.Equal(t, Cell{Tileset: m.Tilesets[0], Tile: 2}, m.Layers[0].At(-1, -1))
		assert.Equal(t, Cell{Tileset: m.Tilesets[0], Tile: 3}, m.Layers[0].At(2, 0))
		assert.Zero(t, m.Layers[0].At(0, 0))
		assert.Zero(t, m.Layers[1].Area())
	}
}

func TestErrorsInJSONAndChunks(t *testing.T) {
	for _, c := range []struct{ text, old, with, want string }{
		{caveMapJSON, `"width":2}`, `"width":`, "maps/a.tmx: the file is cut short"},
		{caveMapJSON, `"opacity":1,`, `"opacity":1,,`, "maps/a.tmx: line 2: invalid character ','"},
		{caveMapJSON, `"width":2}`, `"width":2.5}`, `"2.5" is not a whole number`},
		{caveMapJSON, `2147483650`, `-1`, `layer "ground": "-1" is not a tile number`},
		{caveMapJSON, `"height":1`, `"a":` + strings.Repeat("[", maxJSONDepth), "nested deeper than the limit"},
		{caveMapJSON, `"height":1`, `"a":[` + strings.Repeat("{},", maxTags+1) + "0]", "past the limit"},
		{caveMapJSON, `"height":1,`, strings.Repeat(`"a":1,`, maxJSONKeys), "more keys than the limit"},
		{infiniteTMX, `4,0`, `4`, "the chunk at 2, 0: it does not have the 2 tiles"},
		{infiniteTMX, `x="2"`, `x="70000"`, "past the limit of 65536 cells from the origin"},
		{infiniteTMX, `x="2" y="0"`, `x="60000" y="60000"`, "the layers are past the limit"},
	} {
		_, err := LoadMap(filesOf(strings.Replace(c.text, c.old, c.with, 1), caveTSX), "maps/a.tmx")
		assert.ErrorContains(t, err, c.want)
	}
}
