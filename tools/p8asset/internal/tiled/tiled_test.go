package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/palette"
)

func awkwardLevel() *terrain.Level {
	return &terrain.Level{
		Map: &terrain.Map{
			Comment: "Gr\xFC\xDFe \x01", Title: `<"&">`, Description: " two\r\nlines ", TilesetFile: "a.tls",
			Width: 2, Height: 1, Tiles: []terrain.TileNumber{0, 65534},
		},
		Outposts: []terrain.Outpost{{Name: "K\xF6ln", Location: terrain.Tile{X: 1}}},
		Spawns:   []terrain.Tile{{}},
	}
}

func encoded(tb testing.TB, level *terrain.Level) []byte {
	tb.Helper()
	var file bytes.Buffer
	require.NoError(tb, EncodeMap(&file, level, "a.tsx"))
	return file.Bytes()
}

func TestTextsThatXMLCannotHoldComeBack(t *testing.T) {
	level, warnings, err := DecodeMap(bytes.NewReader(encoded(t, awkwardLevel())))
	require.NoError(t, err)
	assert.Empty(t, warnings)
	assert.Equal(t, awkwardLevel(), level)
}

func TestCompressedLayers(t *testing.T) {
	var packed bytes.Buffer
	for compression, w := range map[string]io.WriteCloser{"zlib": zlib.NewWriter(&packed), "gzip": gzip.NewWriter(&packed)} {
		packed.Reset()
		_, err := w.Write([]byte{7, 0, 0, 0, 0, 0, 0, 0})
		require.NoError(t, err)
		require.NoError(t, w.Close())
		layer := cellData{"base64", compression, "\n " + base64.StdEncoding.EncodeToString(packed.Bytes())}
		cells := []uint32{1, 2}
		require.NoError(t, layer.paint(cells))
		assert.Equal(t, []uint32{7, 2}, cells)
		assert.ErrorContains(t, layer.paint(cells[:1]), "does not have the 1 tiles")
	}
}

func smallTileset() *terrain.Tileset {
	const unnamed terrain.Class = 9
	return &terrain.Tileset{Comment: "three", Tiles: []terrain.TileArt{
		{Pixels: &terrain.TilePixels{1}, Class: terrain.Water, Average: 77},
		{Pixels: &terrain.TilePixels{2}, Class: unnamed, Average: 78},
		{Pixels: &terrain.TilePixels{}, Class: terrain.Road, Average: 79},
	}}
}

func TestOnlyARepaintedTileGetsANewAverage(t *testing.T) {
	tsx, sheet, err := FromTileset(smallTileset(), "small", "small.png", 2)
	require.NoError(t, err)
	sheet.Set(0, 0, 5)
	got, err := tsx.ToTileset(sheet, &palette.Palette{})
	require.NoError(t, err)
	want := smallTileset()
	want.Tiles[0].Pixels[0], want.Tiles[0].Average = 5, 0
	assert.Equal(t, want, got)
}

func FuzzDecodeMap(f *testing.F) {
	f.Add(encoded(f, awkwardLevel()))
	f.Fuzz(func(t *testing.T, file []byte) {
		if level, _, err := DecodeMap(bytes.NewReader(file)); err == nil {
			assert.Len(t, level.Map.Tiles, level.Map.Width*level.Map.Height)
		}
	})
}

func FuzzDecodeTileset(f *testing.F) {
	tsx, sheet, err := FromTileset(smallTileset(), "small", "small.png", 2)
	require.NoError(f, err)
	var seed bytes.Buffer
	require.NoError(f, tsx.Encode(&seed))
	f.Add(seed.Bytes())
	f.Fuzz(func(t *testing.T, file []byte) {
		tsx, err := DecodeTileset(bytes.NewReader(file))
		if err != nil {
			return
		}
		if set, err := tsx.ToTileset(sheet, &palette.Palette{}); err == nil {
			assert.GreaterOrEqual(t, len(set.Tiles), 2, "painted tiles are never dropped")
		}
	})
}
