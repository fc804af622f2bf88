package tmx

import (
	"bytes"
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

func awkwardLevel() *terrain.Level {
	return &terrain.Level{
		Map: &terrain.Map{
			Comment: "Gr\xFC\xDFe \x01", Title: `<"&">`, Description: " two\r\nlines ", TilesetFile: "a.tls",
			Width: 2, Height: 1, Tiles: []terrain.TileNumber{0, 2},
		},
		Outposts: []terrain.Outpost{{Name: "K\xF6ln", Location: terrain.Tile{X: 1}}},
		Spawns:   []terrain.Tile{{}},
	}
}

func encoded(tb testing.TB, level *terrain.Level) []byte {
	tb.Helper()
	var file bytes.Buffer
	require.NoError(tb, EncodeMap(&file, level, "a", &sketch.Kit{}))
	return file.Bytes()
}

func holding(file []byte) files.Source { return files.In(fstest.MapFS{"a": {Data: file}}, "a") }

func TestTextsThatXMLCannotHoldComeBack(t *testing.T) {
	d, _, err := finished(encoded(t, awkwardLevel()), supplies())
	require.NoError(t, err)
	assert.Empty(t, d.Warnings)
	got := &terrain.Level{Map: d.Map, Outposts: d.Outposts, Spawns: d.Spawns}
	assert.Equal(t, awkwardLevel(), got)
}

func smallTileset() *terrain.Tileset {
	const unnamed terrain.Class = 9
	return &terrain.Tileset{Comment: "three", Tiles: []terrain.TileArt{
		{Pixels: &terrain.TilePixels{1}, Class: terrain.Water, Average: 77},
		{Pixels: &terrain.TilePixels{2}, Class: unnamed, Average: 78},
		{Pixels: &terrain.TilePixels{}, Class: terrain.Road, Average: 79},
	}}
}

// exported returns the TSX file and the tiles of smallTileset.
func exported(tb testing.TB) ([]byte, *gfx.Surface) {
	tb.Helper()
	tsx, _, err := FromTileset(smallTileset(), "small", "small.png", 2)
	require.NoError(tb, err)
	var file bytes.Buffer
	require.NoError(tb, tsx.Encode(&file))
	frames := gfx.NewAnimation(terrain.TileSize, terrain.TileSize, 4)
	frames.Frame(0).Set(0, 0, 1)
	frames.Frame(1).Set(0, 0, 2)
	return file.Bytes(), frames
}

func TestMarginAndSpacingAreLeftOut(t *testing.T) {
	tsx := PlainTileset()
	tsx.Margin, tsx.Spacing = 3, 1
	corners, err := Corners(tsx, image.Pt(71, 68))
	require.NoError(t, err)
	assert.Equal(t, []image.Point{{3, 3}, {36, 3}, {3, 36}, {36, 36}}, corners)
	_, err = Corners(tsx, image.Pt(71, 67))
	assert.ErrorContains(t, err, "do not divide into tiles")
}

func TestOnlyARepaintedTileGetsANewAverage(t *testing.T) {
	file, frames := exported(t)
	tsx, err := ReadTileset(holding(file))
	require.NoError(t, err)
	frames.Frame(0).Set(0, 0, 5)
	got, err := ToTileset(tsx, frames, &palette.Palette{})
	require.NoError(t, err)
	want := smallTileset()
	want.Tiles[0].Pixels[0], want.Tiles[0].Average = 5, 0
	assert.Equal(t, want, got)
}

func FuzzReadMap(f *testing.F) {
	f.Add(encoded(f, awkwardLevel()))
	f.Add(mapOf(2, 1, layerOf("1,1")+layerOf("11,2147483659")))
	f.Add(mapOf(40, 30, layerOf("1"+strings.Repeat(",0", 40*30-1))+`<objectgroup name="roads"><object type="outpost" x="640" y="480"/>
		<object gid="21" x="64" y="64"/><object><polyline points="0,0 256,0"/></object></objectgroup>`))
	f.Fuzz(func(t *testing.T, file []byte) {
		s := supplies()
		s.NewTiles, s.Fill = true, true
		if d, set, err := finished(file, s); err == nil {
			assert.Len(t, d.Map.Tiles, d.Map.Width*d.Map.Height)
			assert.NoError(t, d.Map.CheckTiles(set))
		}
	})
}

func FuzzReadTileset(f *testing.F) {
	seed, frames := exported(f)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, file []byte) {
		tsx, err := ReadTileset(holding(file))
		if err != nil {
			return
		}
		if set, err := ToTileset(tsx, frames, &palette.Palette{}); err == nil {
			assert.GreaterOrEqual(t, len(set.Tiles), 2, "painted tiles are never dropped")
		}
	})
}
