package data_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"hash"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

// golden returns the rows of a table of results that an independent decoder got from NetPanzer 0.8.7.
func golden(t *testing.T, name string, count int) [][]string {
	t.Helper()
	text, err := os.ReadFile("../../testdata/golden/" + name)
	require.NoError(t, err)
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	require.Len(t, rows[1:], count)
	return rows[1:]
}

func words(values ...any) []string { return strings.Fields(fmt.Sprintln(values...)) }

func hex(h hash.Hash) string { return fmt.Sprintf("%x", h.Sum(nil)) }

func addPixels(h hash.Hash, s *gfx.Surface) hash.Hash {
	for i := range s.Frames() {
		frame := s.Frame(i)
		for y := range frame.Height() {
			h.Write(frame.Row(y))
		}
	}
	return h
}

func TestGoldenSprites(t *testing.T) {
	set := gametest.NetPanzer(t)
	for _, row := range golden(t, "pak-0.8.7.tsv", 123) {
		sprite, err := set.Sprite(row[0])
		require.NoError(t, err)
		original, err := fs.ReadFile(set, row[0])
		require.NoError(t, err)
		frames := sprite.Unpack()
		var repacked bytes.Buffer
		require.NoError(t, pak.Pack(frames).Encode(&repacked))
		identical := map[bool]string{true: "yes", false: "no"}[bytes.Equal(original, repacked.Bytes())]
		assert.Equal(t, row[1:], words(sprite.Size().X, sprite.Size().Y, sprite.Frames(), sprite.FPS, sprite.Offset.X, sprite.Offset.Y,
			hex(addPixels(sha256.New(), frames)), identical), row[0])
	}
}

func TestGoldenPictures(t *testing.T) {
	set := gametest.NetPanzer(t)
	for _, row := range golden(t, "bmp-0.8.7.tsv", 139) {
		picture, err := set.Picture(row[0])
		require.NoError(t, err)
		assert.Equal(t, row[1:], words(picture.Width(), picture.Height(), 8, hex(addPixels(sha256.New(), picture))), row[0])
	}
}

func TestGoldenTables(t *testing.T) {
	set := gametest.NetPanzer(t)
	var got [][]string
	for _, name := range []string{"netp", "netpmenu"} {
		file, err := fs.ReadFile(set, "wads/"+name+".act")
		require.NoError(t, err)
		p, err := palette.ReadACT(bytes.NewReader(file))
		require.NoError(t, err)
		for kind := range palette.Kinds {
			var tbl bytes.Buffer
			require.NoError(t, palette.NewTBL(p.Table(kind), p).Encode(&tbl))
			got = append(got, []string{name, kind.String(), fmt.Sprintf("%x", sha256.Sum256(tbl.Bytes()[3*palette.Size:]))})
		}
	}
	assert.ElementsMatch(t, golden(t, "tables.tsv", 16), got)
}

func TestGoldenMaps(t *testing.T) {
	set := gametest.NetPanzer(t)
	for _, row := range golden(t, "maps-0.8.7.tsv", 27) {
		level, err := set.Level(row[0])
		require.NoError(t, err)
		info, err := set.MapInfo(row[0])
		require.NoError(t, err)
		assert.Equal(t, row[1:5], words(level.Map.Width, level.Map.Height, len(level.Outposts), len(level.Spawns)), row[0])
		assert.Equal(t, row[1:5], words(info.Thumbnail.Width(), info.Height, info.Outposts, info.Spawns), row[0])
		if want := row[5]; want != "-" {
			assert.Equal(t, want, hashTerrain(level), row[0])
		}
	}
}

func hashTerrain(level *terrain.Level) string {
	h, strip := sha256.New(), gfx.NewSurface(level.Map.Width*terrain.TileSize, terrain.TileSize)
	for row := range level.Map.Height {
		level.Draw(strip, terrain.Pixel{Y: row * terrain.TileSize})
		addPixels(h, strip)
	}
	return hex(h)
}

func TestNetPanzersSoundsProfilesAndFlagsLoad(t *testing.T) {
	set := gametest.NetPanzer(t)
	rates := make(map[int]int)
	for _, group := range set.SoundGroups() {
		for _, file := range group {
			sound, err := set.Sound(file)
			require.NoError(t, err)
			rates[sound.Rate]++
		}
	}
	assert.Equal(t, map[int]int{11025: 51, 22254: 2, 7418: 1, 22050: 1, 44100: 1}, rates)
	assert.Len(t, set.SoundGroups()["expl"], 6)
	assert.Len(t, set.FlagNames(), 85)

	require.Len(t, set.ProfileNames(), 11)
	for _, name := range set.ProfileNames() {
		if _, err := set.Profile(name); name == "Scout" {
			require.ErrorContains(t, err, "Scout.upf: range is 90000")
		} else {
			require.NoError(t, err)
		}
	}
}

func TestNetPanzerIsDrawnWithItsShippedTablesAndOnePalette(t *testing.T) {
	set := gametest.NetPanzer(t)
	game, err := set.GameColors()
	require.NoError(t, err)
	assert.NotEqual(t, game.Palette.Table(palette.DarkenALot), game.Tables.DarkenALot, "the shipped tables follow an older rule")
	menu, err := set.MenuColors()
	require.NoError(t, err)
	assert.Same(t, game, menu)
}
