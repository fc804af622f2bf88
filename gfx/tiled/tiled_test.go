package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"image"
	"image/color"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

const caveTSX = `<tileset name="cave" tilewidth="8" tileheight="16" margin="1" spacing="2" columns="3">
 <tileoffset x="0" y="0"/><image source="cave.png" trans="ff00fe"/>
 <tile id="4" class="lava"><properties><property name="hurts" value="3"/></properties>
  <animation><frame tileid="4" duration="100"/><frame tileid="5" duration="250"/></animation></tile>
</tileset>`

// mapOf returns a map of 2 x 1 cells, with the cave's tiles from id 1.
func mapOf(body string) string {
	return `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="16">
		<tileset firstgid="1" source="..\art\cave.tsx"/>` + body + `</map>`
}

func csvLayer(cells string) string {
	return `<layer name="ground"><data encoding="csv">` + cells + `</data></layer>`
}

func filesOf(tmx, tsx string) fstest.MapFS {
	return fstest.MapFS{
		"maps/a.tmx": {Data: []byte(tmx)}, "art/cave.tsx": {Data: []byte(tsx)},
		"art/bat.tx": {Data: []byte(`<template><tileset firstgid="1" source="cave.tsx"/>
			<object name="bat" type="enemy" gid="3" width="8" height="16">
			<properties><property name="life" value="1"/><property name="speed" value="2"/></properties></object></template>`)},
	}
}

func load(t *testing.T, body string) *Map {
	t.Helper()
	m, err := LoadMap(filesOf(mapOf(body), caveTSX), "maps/a.tmx")
	require.NoError(t, err)
	return m
}

func TestATilesetIsReadWhole(t *testing.T) {
	cave, err := LoadTileset(filesOf("", caveTSX), "art/cave.tsx")
	require.NoError(t, err)
	assert.Equal(t, Picture{"art/cave.png", color.RGBA{R: 255, B: 254, A: 255}}, cave.Sheet)
	assert.Equal(t, map[int]Tile{4: {
		Class: "lava", Properties: map[string]string{"hurts": "3"},
		Animation: []Frame{{4, 100 * time.Millisecond}, {5, 250 * time.Millisecond}},
	}}, cave.Tiles)
	sheet := image.Pt(30, 36)
	assert.Equal(t, image.Pt(3, 2), cave.Grid(sheet))
	assert.Equal(t, image.Rect(21, 19, 29, 35), cave.Rect(5, sheet))
	assert.Zero(t, cave.Rect(6, sheet))
}

func TestCellsKnowTheirTilesetAndFlips(t *testing.T) {
	m := load(t, `<tileset firstgid="7" name="inline" tilewidth="4" tileheight="4"><image source="i.png"/></tileset>`+
		csvLayer("2147483654,1610612743"))
	assert.Equal(t, Cell{Tileset: m.Tilesets[0], Tile: 5, FlipX: true}, m.Layers[0].At(0, 0))
	assert.Equal(t, Cell{Tileset: m.Tilesets[1], FlipY: true, FlipDiagonal: true}, m.Layers[0].At(1, 0))
	assert.Zero(t, m.Layers[0].At(2, 0))
	assert.Equal(t, "maps/i.png", m.Tilesets[1].Sheet.File)
}

func TestEveryLayerFormatGivesTheSameCells(t *testing.T) {
	formats := []string{
		`<data><tile gid="7"/><tile/></data>`, "<data encoding='csv'>\r\n7,\r\n0\r\n</data>", "<data encoding='base64'>\n BwAAAAAAAAA=\n</data>",
	}
	var packed bytes.Buffer
	zstandard, err := zstd.NewWriter(&packed)
	require.NoError(t, err)
	for compression, w := range map[string]io.WriteCloser{"zlib": zlib.NewWriter(&packed), "gzip": gzip.NewWriter(&packed), "zstd": zstandard} {
		packed.Reset()
		_, err := w.Write([]byte{7, 0, 0, 0, 0, 0, 0, 0})
		require.NoError(t, err)
		require.NoError(t, w.Close())
		formats = append(formats,
			`<data encoding="base64" compression="`+compression+`">`+base64.StdEncoding.EncodeToString(packed.Bytes())+`</data>`)
	}
	for _, data := range formats {
		assert.Equal(t, []globalID{7, 0}, load(t, "<layer>"+data+"</layer>").Layers[0].cells, data)
	}
}

func TestLayersInheritFromTheirGroups(t *testing.T) {
	m := load(t, `<editorsettings/><group visible="0" offsetx="3" parallaxx="0.5">
		<imagelayer name="sky" offsetx="4" offsety="-1" parallaxx="0.5" parallaxy="0" repeatx="1"><image source="sky.png"/></imagelayer>
		</group><objectgroup name="top"/>`)
	assert.Equal(t, []*Layer{
		{Kind: ImageLayer, Name: "sky", Offset: image.Pt(7, -1), ParallaxX: 0.25, RepeatX: true, Picture: Picture{File: "maps/sky.png"}},
		{Kind: ObjectLayer, Name: "top", Visible: true, ParallaxX: 1, ParallaxY: 1, Objects: []Object{}},
	}, m.Layers)
}

func TestObjectsLieWhereTiledDrawsThem(t *testing.T) {
	for attributes, want := range map[string]image.Rectangle{
		`>`:                                     image.Rect(110, 50, 110, 50),
		`width="20" height="10">`:               image.Rect(110, 50, 130, 60),
		`width="20" height="10" rotation="90">`: image.Rect(100, 50, 110, 70),
		`gid="1">`:                              image.Rect(110, 34, 118, 50),
		`gid="1" width="20" height="10" rotation="180">`: image.Rect(90, 50, 110, 60),
		`><polyline points="0,0 -4,6.5"/>`:               image.Rect(106, 50, 110, 56),
	} {
		o := load(t, `<objectgroup offsetx="10"><object x="100" y="50" `+attributes+`</object></objectgroup>`).Layers[0].Objects[0]
		assert.Equal(t, want, o.Bounds, attributes)
		assert.Equal(t, want.Min.Add(want.Max).Div(2), o.Centre, attributes)
	}
}

func TestAlignmentAndOffsetMoveTileObjects(t *testing.T) {
	for alignment, want := range map[string]image.Point{
		"topleft": {102, 50}, "top": {94, 50}, "center": {94, 42}, "right": {86, 42}, "bottomright": {86, 34}, "unspecified": {102, 34},
	} {
		tsx := strings.NewReplacer("margin=", `objectalignment="`+alignment+`" margin=`, `x="0"`, `x="1"`).Replace(caveTSX)
		m, err := LoadMap(filesOf(mapOf(`<objectgroup><object gid="1" x="100" y="50" width="16" height="16"/></objectgroup>`), tsx), "maps/a.tmx")
		require.NoError(t, err)
		assert.Equal(t, want, m.Layers[0].Objects[0].Bounds.Min, alignment)
	}
}

func TestAnObjectOverridesItsTemplate(t *testing.T) {
	m := load(t, `<objectgroup><object id="9" template="../art/bat.tx" name="boss" x="8" y="16">
		<properties><property name="life" value="5"/></properties></object></objectgroup>`)
	assert.Equal(t, []Object{{
		ID: 9, Name: "boss", Class: "enemy", Visible: true, Cell: Cell{Tileset: m.Tilesets[0], Tile: 2},
		Bounds: image.Rect(8, 0, 16, 16), Centre: image.Pt(12, 8), Properties: map[string]string{"life": "5", "speed": "2"},
	}}, m.Layers[0].Objects)
	assert.Len(t, m.Tilesets, 1)
}

func TestOnlyATilesetInUseMustBeReadable(t *testing.T) {
	const missing = `<tileset firstgid="9" source=":/automap-tiles.tsx"/>`
	require.ErrorIs(t, load(t, missing+csvLayer("1,8")).Tilesets[1].Err, fs.ErrNotExist)

	files := filesOf(mapOf(missing+csvLayer("1,10")), caveTSX)
	_, err := LoadMap(files, "maps/a.tmx")
	require.ErrorContains(t, err, ":/automap-tiles.tsx")
	m, err := LoadLayout(files, "maps/a.tmx")
	require.NoError(t, err)
	assert.Equal(t, 1, m.Layers[0].At(1, 0).Tile)
}

func TestAMapInUTF16(t *testing.T) {
	tmx, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(
		`<?xml version="1.0" encoding="UTF-16"?>` + mapOf(`<objectgroup name="Höhle"/>`))
	require.NoError(t, err)
	m, err := LoadMap(filesOf(tmx, caveTSX), "maps/a.tmx")
	require.NoError(t, err)
	assert.Equal(t, "Höhle", m.Layers[0].Name)
}

func TestErrorsNameFileAndCause(t *testing.T) {
	good := mapOf(csvLayer("1,2"))
	for _, c := range []struct{ old, with, want string }{
		{good, "", "maps/a.tmx: not a Tiled file"},
		{good, `{"type": "tileset"}`, `maps/a.tmx: not a Tiled map: its type is "tileset"`},
		{good, caveTSX, "maps/a.tmx: not a Tiled map: it starts with <tileset>"},
		{"orthogonal", "isometric", `maps/a.tmx: the map's orientation is "isometric"`},
		{`width="2"`, `infinite="1"`, "the map is infinite, but the layer is not in chunks"},
		{`width="2"`, `width="99999999"`, "maps/a.tmx: the map is 99999999 x 1 tiles"},
		{"1,2", "1,2,3", `maps/a.tmx: layer "ground": it does not have the 2 tiles`},
		{"1,2", "1,x", `"x" is not a tile number`},
		{`firstgid="1"`, `firstgid="2"`, "the tile at 0, 0 is in no tileset"},
		{`"csv"`, `"base64" compression="lzma"`, `the format "lzma" is not supported`},
		{`name="ground"`, `offsetx="NaN"`, `offsetx: "NaN" is not a number`},
		{"</map>", strings.Repeat("<a/>", maxTags) + "</map>", "maps/a.tmx: past the limit"},
		{"</map>", `<objectgroup><object template="no.tx"/></objectgroup></map>`, "maps/no.tx: file does not exist"},
		{`spacing="2"`, `spacing="-8"`, "art/cave.tsx: the margin is 1 and the spacing -8"},
		{"ff00fe", "pink", `art/cave.tsx: the transparent colour "pink"`},
		{`source="cave.png"`, "", `the tileset "cave", which is not based on one picture`},
	} {
		_, err := LoadMap(filesOf(strings.Replace(good, c.old, c.with, 1), strings.Replace(caveTSX, c.old, c.with, 1)), "maps/a.tmx")
		assert.ErrorContains(t, err, c.want)
	}
}

func FuzzLoadMap(f *testing.F) {
	f.Add(mapOf(csvLayer("1,5")+`<group><objectgroup><object template="../art/bat.tx"><polygon points="0,0 1,2"/></object>
		</objectgroup></group>`), caveTSX)
	f.Add(caveMapJSON, caveTSJ)
	f.Add(infiniteTMX, caveTSX)
	f.Add(infiniteJSON, caveTSX)
	f.Add(mapOf(`<layer><data encoding="base64" compression="zstd">KLUv/SAIQQAABwAAAAAAAAA=</data></layer>`), caveTSX)
	f.Fuzz(func(t *testing.T, tmx, tsx string) {
		m, err := LoadMap(filesOf(tmx, tsx), "maps/a.tmx")
		if err != nil {
			require.ErrorAs(t, err, new(*fs.PathError))
			return
		}
		sheet := image.Rect(0, 0, 64, 64)
		for _, layer := range m.Layers {
			if cell := layer.At(m.Bounds.Max.X-1, m.Bounds.Max.Y-1); cell.Tileset != nil {
				require.NoError(t, cell.Tileset.Err)
				assert.True(t, cell.Tileset.Rect(cell.Tile, sheet.Size()).In(sheet))
			}
		}
	})
}
