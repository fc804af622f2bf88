package terrain_test

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/terrain"
)

func sampleTileset() *terrain.Tileset {
	return &terrain.Tileset{Comment: "two tiles", Tiles: []terrain.TileArt{
		{Pixels: &terrain.TilePixels{0: 1, 1023: 2}, Class: terrain.Grass, Average: 7},
		{Pixels: &terrain.TilePixels{33: 3}, Class: terrain.Water, Average: 9},
	}}
}

func sampleMap() *terrain.Map {
	m := &terrain.Map{
		Comment: "by us", Title: "Pond", Description: "Grüße\r\n", TilesetFile: "two.tls",
		Width: 3, Height: 2, Tiles: []terrain.TileNumber{0, 1, 0, 0, 0, 1},
	}
	m.PaintThumbnail(sampleTileset())
	return m
}

func fileOf[T any](tb testing.TB, encode func(io.Writer, T) error, value T) []byte {
	tb.Helper()
	var file bytes.Buffer
	require.NoError(tb, encode(&file, value))
	return file.Bytes()
}

func withUint16(file []byte, at int, value uint16) io.Reader {
	file = slices.Clone(file)
	binary.LittleEndian.PutUint16(file[at:], value)
	return bytes.NewReader(file)
}

func TestTilesetFile(t *testing.T) {
	file := fileOf(t, terrain.EncodeTileset, sampleTileset())
	assert.Len(t, file, 840+2*(3+1024))
	got, err := terrain.DecodeTileset(bytes.NewReader(file))
	require.NoError(t, err)
	assert.Equal(t, sampleTileset(), got)

	for want, r := range map[string]io.Reader{
		"cut short in its tileset header":   bytes.NewReader(file[:100]),
		"cut short in its tile pictures":    bytes.NewReader(file[:len(file)-1]),
		"cut short in its movement classes": withUint16(file, 70, 65535),
		"16 x 32 pixels":                    withUint16(file, 66, 16),
		"no tiles":                          withUint16(file, 70, 0),
	} {
		_, err := terrain.DecodeTileset(r)
		assert.ErrorContains(t, err, want)
	}
}

func TestMapFile(t *testing.T) {
	file := fileOf(t, terrain.EncodeMap, sampleMap())
	assert.Equal(t, []byte{7, 9, 7, 7, 7, 9}, file[1610+2*6:], "the thumbnail")
	withJunk := append(slices.Clone(file), "RRRRRRRR"...)
	copy(withJunk[66+len("Pond")+1:], "leftover memory")
	got, err := terrain.DecodeMap(bytes.NewReader(withJunk))
	require.NoError(t, err)
	assert.Equal(t, sampleMap(), got)

	for want, r := range map[string]io.Reader{
		"cut short in its map header":   strings.NewReader(""),
		"cut short in its tile numbers": withUint16(file, 1346, 100),
		"cut short in its thumbnail":    bytes.NewReader(file[:len(file)-1]),
		"the map is 2049 x 2 tiles":     withUint16(file, 1346, terrain.MaxMapSide+1),
		"the map is 3 x 0 tiles":        withUint16(file, 1348, 0),
		"the thumbnail is 65535 x 2":    withUint16(file, 1606, 65535),
		"names no tileset":              withUint16(file, 1350, 0),
	} {
		_, err := terrain.DecodeMap(r)
		assert.ErrorContains(t, err, want)
	}
}

func TestEncodersRefuseWhatWouldNotComeBack(t *testing.T) {
	m := sampleMap()
	m.Title = strings.Repeat("x", 256)
	require.ErrorContains(t, terrain.EncodeMap(io.Discard, m), "the title has 256 bytes; the limit is 255")
	require.ErrorContains(t, terrain.EncodeTileset(io.Discard, &terrain.Tileset{}), "1 to 65535 tiles")
	for _, name := range []string{"", " padded", "two\nlines", strings.Repeat("x", 64)} {
		assert.ErrorContains(t, terrain.EncodeOutposts(io.Discard, []terrain.Outpost{{Name: name}}), "must be one line")
	}
}

// spellings returns a text as editors and old releases save it.
func spellings(text string) []string {
	return []string{
		text, strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"), strings.ReplaceAll(text, "\n", " \n\n\t"),
		"\uFEFF" + text, strings.TrimSpace(text), "# a comment\n" + text, text + "This map is free software.",
		strings.ReplaceAll(text, "Location: ", "LOCATION:"),
	}
}

func TestOutpostsFile(t *testing.T) {
	want := []terrain.Outpost{{Name: "Base#1: West", Location: terrain.Tile{X: 36, Y: 23}}, {Name: "East", Location: terrain.Tile{X: 9}}}
	for _, text := range spellings(string(fileOf(t, terrain.EncodeOutposts, want))) {
		got, err := terrain.DecodeOutposts(strings.NewReader(text))
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for text, want := range map[string]string{
		"":                     `the file ends where "ObjectiveCount:" should be`,
		"ObjectiveCount: 1025": "it must be 0 to 1024",
		"ObjectiveCount: 2\nName: A\nLocation: 1 2\n":   `outpost 2 of 2: the file ends where "Name:" should be`,
		"ObjectiveCount: 1\rName: A\rLocation: 1. 2":    `line 3: expected a whole number, found "1."`,
		"ObjectiveCount: 1\r\nName: A\r\nPosition: 1 2": `line 3: expected "Location:", found "Position"`,
	} {
		_, err := terrain.DecodeOutposts(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestSpawnsFile(t *testing.T) {
	want := []terrain.Tile{{X: 1, Y: 2}, {X: 30, Y: 40}}
	for _, text := range append(spellings(string(fileOf(t, terrain.EncodeSpawns, want))), "SpawnCount: 2 Location: 1\n2 Location: 30 40") {
		got, err := terrain.DecodeSpawns(strings.NewReader(text))
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
}

func TestLocationsAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"3, 4", "3,4", "3 , 4", "3; 4;", "(3, 4)", "3\u00A04", "3 4# west", "3 4 -- west\n// east"} {
		spawns, err := terrain.DecodeSpawns(strings.NewReader("SpawnCount:\u00A02\nLocation: " + typed + "\nLocation: " + typed + "\n2004"))
		require.NoError(t, err, typed)
		assert.Equal(t, []terrain.Tile{{X: 3, Y: 4}, {X: 3, Y: 4}}, spawns, typed)
	}
	for _, typed := range []string{"3,5 4", "3 4,5", "3,4,5", "3.5 4"} {
		_, err := terrain.DecodeSpawns(strings.NewReader("SpawnCount: 1\nLocation: " + typed))
		assert.ErrorContains(t, err, "whole number", typed)
	}
}

func TestNewLevel(t *testing.T) {
	origin, offMap := []terrain.Tile{{}}, terrain.Tile{X: 3, Y: 1}
	level, err := terrain.NewLevel("Pond", sampleMap(), sampleTileset(), nil, origin)
	require.NoError(t, err, "a map needs no outposts")
	assert.Equal(t, terrain.Water, level.Ground.Class(terrain.Tile{X: 2, Y: 1}))

	_, err = terrain.NewLevel("Pond", sampleMap(), sampleTileset(), nil, nil)
	require.EqualError(t, err, "the map has no spawn point")
	_, err = terrain.NewLevel("Pond", sampleMap(), sampleTileset(), nil, []terrain.Tile{offMap})
	require.EqualError(t, err, "spawn point 1 at 3, 1 is off the 3 x 2 map")
	_, err = terrain.NewLevel("Pond", sampleMap(), sampleTileset(), []terrain.Outpost{{Name: "Far", Location: offMap}}, origin)
	require.EqualError(t, err, `outpost "Far" at 3, 1 is off the 3 x 2 map`)
	m := sampleMap()
	m.Tiles[4] = 2
	_, err = terrain.NewLevel("Pond", m, sampleTileset(), nil, origin)
	require.EqualError(t, err, "the tile at 1, 1 is number 2, but two.tls has only 2 tiles")
}

// fuzzCodec checks that a decoder never panics, and that what it accepts survives being written and read again.
func fuzzCodec[T any](f *testing.F, seed T, decode func(io.Reader) (T, error), encode func(io.Writer, T) error) {
	f.Helper()
	f.Add(fileOf(f, encode, seed))
	f.Fuzz(func(t *testing.T, file []byte) {
		var written bytes.Buffer
		value, err := decode(bytes.NewReader(file))
		if err != nil || encode(&written, value) != nil {
			return
		}
		again, err := decode(&written)
		require.NoError(t, err)
		assert.Equal(t, value, again)
	})
}

func FuzzDecodeTileset(f *testing.F) {
	fuzzCodec(f, sampleTileset(), terrain.DecodeTileset, terrain.EncodeTileset)
}

func FuzzDecodeMap(f *testing.F) { fuzzCodec(f, sampleMap(), terrain.DecodeMap, terrain.EncodeMap) }

func FuzzDecodeOutposts(f *testing.F) {
	fuzzCodec(f, []terrain.Outpost{{Name: "West#1"}}, terrain.DecodeOutposts, terrain.EncodeOutposts)
}

func FuzzDecodeSpawns(f *testing.F) {
	fuzzCodec(f, []terrain.Tile{{X: 1, Y: 2}}, terrain.DecodeSpawns, terrain.EncodeSpawns)
}
