package data_test

import (
	"bytes"
	"image"
	"image/color"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

func encoded(t *testing.T, encode func(*bytes.Buffer) error) string {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, encode(&file))
	return file.String()
}

// dot is a sprite of one pixel.
func dot(t *testing.T, index palette.Index) string {
	t.Helper()
	surface := gfx.NewAnimation(1, 1, 1)
	surface.Row(0)[0] = index
	return encoded(t, func(file *bytes.Buffer) error { return pak.Pack(surface).Encode(file) })
}

func indexOf(dot *pak.PackedSurface) palette.Index { return dot.Unpack().Row(0)[0] }

// plainTiles is a tileset whose tiles all start with the index.
func plainTiles(t *testing.T, count int, index palette.Index, class terrain.Class) string {
	t.Helper()
	set := &terrain.Tileset{}
	for range count {
		set.Tiles = append(set.Tiles, terrain.TileArt{Pixels: &terrain.TilePixels{index}, Average: index, Class: class})
	}
	return encoded(t, func(file *bytes.Buffer) error { return terrain.EncodeTileset(file, set) })
}

// greySwap turns the first grey of each pair into the second.
func greySwap(t *testing.T, pairs ...[2]byte) string {
	t.Helper()
	var greys color.Palette
	for i := range palette.Size {
		greys = append(greys, color.Gray{Y: byte(i)})
	}
	picture := image.NewPaletted(image.Rect(0, 0, len(pairs), 2), greys)
	for x, pair := range pairs {
		picture.SetColorIndex(x, 0, pair[0])
		picture.SetColorIndex(x, 1, pair[1])
	}
	return encoded(t, func(file *bytes.Buffer) error { return bmp.Encode(file, picture) })
}

// shapedLike09 is a small set in NetPanzer 0.9's layout. Each index of its palette is the grey of that brightness.
func shapedLike09(t *testing.T) tree {
	t.Helper()
	var greys palette.Palette
	greys.Ramp(0, 255, palette.RGB{}, palette.RGB{R: 255, G: 255, B: 255})
	m := &terrain.Map{Width: 1, Height: 1, Tiles: []terrain.TileNumber{1}, TilesetFile: "summer12mb.tls"}
	return tree{
		"wads/netp.act": encoded(t, func(file *bytes.Buffer) error { return greys.WriteACT(file) }),
		"maps/Plot.npm": encoded(t, func(file *bytes.Buffer) error { return terrain.EncodeMap(file, m) }),
		"maps/Plot.opt": "ObjectiveCount: 0",
		"maps/Plot.spn": "SpawnCount: 1\nLocation: 0 0",

		"wads/summer12mb/SummerDay/summer12mb.tls": plainTiles(t, 2, 10, terrain.Grass),
		"wads/summer12mb/SummerDay/SummerDay.cfg":  "craters_fading = 0;",
		"wads/summer12mb/IcyWinter/summer12mb.tls": plainTiles(t, 2, 20, terrain.Water),
		"wads/summer12mb/IcyWinter/IcyWinter.cfg":  "craters_lifetime = 1\r\nCraters_Fading = true\r\nunits_shadow_blending = 1;\r\nnew = 1",
		"wads/summer12mb/Few/summer12mb.tls":       plainTiles(t, 1, 30, terrain.Grass),
		"wads/summer12mb/dusk/swap.bmp":            greySwap(t, [2]byte{12, 40}, [2]byte{200, 41}),
		"wads/summer12mb/Empty/Empty.cfg":          "",

		"units/profiles/Tank.upf":            `bodysprite = "Hull.pak" bodyshadow = "Shadow.pak"`,
		"units/pics/pak/original/Hull.pak":   dot(t, 10),
		"units/pics/pak/original/Shadow.pak": dot(t, 11),
		"units/pics/pak/tiger/Hull.pak":      dot(t, 20),
		"units/pics/pak/other/Shadow.pak":    dot(t, 11),
		"units/pics/pak/broken/Hull.pak":     "cut",
		"units/pics/pak/Ash/swap.bmp":        greySwap(t, [2]byte{12, 40}),
	}
}

func openTree(t *testing.T, files tree, beneath ...string) *data.Set {
	t.Helper()
	return open(t, data.Options{Paths: append([]string{files.folder(t)}, beneath...), Bare: true})
}

func TestUnitStyles(t *testing.T) {
	set := openTree(t, shapedLike09(t))
	assert.Equal(t, []string{"original", "Ash", "broken", "other", "tiger"}, set.UnitStyles())
	named, err := set.Profile("Tank")
	require.NoError(t, err)
	for _, profile := range []unit.Profile{named, {Hull: "Hull.pak", HullShadow: "Shadow.pak"}} {
		for style, want := range map[string]struct {
			index palette.Index
			found bool
		}{
			"": {10, true}, "Original": {10, true}, "TIGER": {20, true}, "ash": {40, true},
			"gone": {10, false}, "other": {10, false}, "../pak/tiger": {10, false}, ".": {10, false},
		} {
			sprites, found, err := set.UnitSprites(profile, style)
			require.NoError(t, err, style)
			assert.Equal(t, want.found, found, style)
			assert.Equal(t, want.index, indexOf(sprites.Hull), style)
			assert.EqualValues(t, 11, indexOf(sprites.HullShadow), style)
		}
	}
	_, _, err = set.UnitSprites(named, "broken")
	assert.ErrorContains(t, err, filepath.Join("broken", "Hull.pak"))
}

func TestBareSpriteNamesResolveInTheLayoutOf08(t *testing.T) {
	set := gametest.Builtin(t)
	full, err := set.Sprite("units/pics/pak/MantHNSD.pak")
	require.NoError(t, err)
	sprites, found, err := set.UnitSprites(unit.Profile{Hull: "MantHNSD.pak"}, "platane")
	require.NoError(t, err)
	assert.False(t, found)
	assert.Equal(t, full.Unpack(), sprites.Hull.Unpack())
}

func TestMapStyles(t *testing.T) {
	set := openTree(t, shapedLike09(t))
	assert.Equal(t, []string{"SummerDay", "dusk", "Few", "IcyWinter"}, set.MapStyles())
	level, err := set.Level("Plot")
	require.NoError(t, err)
	summer := terrain.Style{Name: "SummerDay"}
	for name, want := range map[string]struct {
		index palette.Index
		style terrain.Style
	}{
		"icywinter": {20, terrain.Style{Name: "IcyWinter", ShortCraters: true, FadingCraters: true, LightShadows: true}},
		"Dusk":      {40, terrain.Style{Name: "dusk"}},
		"":          {10, summer}, "Gone": {10, summer}, "Few": {10, summer}, "Few/../IcyWinter": {10, summer},
	} {
		styled, style, err := set.MapStyle(level, name)
		require.NoError(t, err, name)
		assert.Equal(t, want.style, style, name)
		assert.Equal(t, want.index, styled.Tileset.Tiles[1].Pixels[0], name)
		assert.Equal(t, want.index, styled.Tileset.Tiles[1].Average, name)
		assert.Same(t, level.Ground, styled.Ground, name)
	}
	assert.EqualValues(t, 10, level.Tileset.Tiles[1].Pixels[0], "the level itself is left alone")
}

func TestAnyTilesetStandsInForTheDefaultOne(t *testing.T) {
	files := shapedLike09(t)
	delete(files, "wads/summer12mb/SummerDay/summer12mb.tls")
	delete(files, "wads/summer12mb/Few/summer12mb.tls")
	level, err := openTree(t, files).Level("Plot")
	require.NoError(t, err)
	assert.EqualValues(t, 20, level.Tileset.Tiles[1].Pixels[0])
}

func TestTheHigherLayerWinsWhicheverLayoutItHas(t *testing.T) {
	files := shapedLike09(t)
	files["units/pics/pak/original/MantHNSD.pak"] = dot(t, 50)
	set := openTree(t, files, "builtin")
	assert.Equal(t, data.Edition09, set.Edition())
	level, err := set.Level("Plot")
	require.NoError(t, err)
	assert.Len(t, level.Tileset.Tiles, 2)
	hull, err := set.Sprite("units/pics/pak/MantHNSD.pak")
	require.NoError(t, err)
	assert.EqualValues(t, 50, indexOf(hull))

	hull, err = openTree(t, tree{"units/pics/pak/Hull.pak": dot(t, 60)}, files.folder(t)).Sprite("Hull.pak")
	require.NoError(t, err)
	assert.EqualValues(t, 60, indexOf(hull))
}

func TestNetPanzer09IsABase(t *testing.T) {
	folder := shapedLike09(t).folder(t)
	home, own := newUser(t, folder)
	above := []string{filepath.Join(own, "mods", "netpanzer-0.9"), filepath.Join(own, "mods", "netpanzer"), filepath.Join(home, ".netpanzer")}
	for _, dir := range above {
		tree{"maps/readme": ""}.writeTo(t, dir)
	}
	for _, paths := range [][]string{nil, {"netpanzer"}, {"netpanzer-0.9"}, {folder}, {folder, "netpanzer-0.9"}} {
		set := open(t, data.Options{Paths: paths})
		assert.Equal(t, data.NetPanzer09, set.Base(), paths)
		assert.Equal(t, data.Edition09, set.Edition(), paths)
		assert.Equal(t, append(above, folder), set.Sources(), paths)
	}

	newUser(t, complete("0.8").folder(t))
	set := open(t, data.Options{Prefer: data.NetPanzer09})
	assert.Equal(t, data.NetPanzer, set.Base())
	assert.Equal(t, data.Edition08, set.Edition())
	assert.Equal(t, data.Edition08, gametest.Builtin(t).Edition())
	_, err := data.Open(data.Options{Paths: []string{"netpanzer-0.9"}})
	require.ErrorIs(t, err, fs.ErrNotExist)
	assert.ErrorContains(t, err, "NetPanzer 0.9's data is not in")
}

func TestNetPanzer09IsFoundUnderTheUsersPrefix(t *testing.T) {
	home, _ := newUser(t, "")
	shapedLike09(t).writeTo(t, filepath.Join(home, ".local", "share", "netpanzer"))
	assert.Equal(t, data.NetPanzer09, open(t, data.Options{Prefer: data.NetPanzer09}).Base())
}

func TestRedBolt(t *testing.T) {
	colors := palette.Palette{1: {R: 250, G: 240}, 2: {R: 250}}
	files := complete("")
	files["wads/netp.act"] = encoded(t, func(file *bytes.Buffer) error { return colors.WriteACT(file) })
	files["powerups/Bolt.pak"], files["powerups/BoltS.pak"] = dot(t, 1), dot(t, 3)
	indices := func() [2]palette.Index {
		bolt, shadow, err := openTree(t, files).RedBolt()
		require.NoError(t, err)
		return [2]palette.Index{indexOf(bolt), indexOf(shadow)}
	}
	assert.Equal(t, [2]palette.Index{2, 3}, indices())
	files["powerups/Bolt_R.pak"], files["powerups/BoltS_R.pak"] = dot(t, 4), dot(t, 5)
	assert.Equal(t, [2]palette.Index{4, 5}, indices())
}
