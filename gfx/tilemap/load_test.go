package tilemap_test

import (
	"image"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/tilemap"
	"github.com/panzer8/panzer8/palette"
)

// files returns the test level, with pairs of old and new text replaced in its map and its tileset.
func files(tb testing.TB, changes ...string) fstest.MapFS {
	tb.Helper()
	all := fstest.MapFS{}
	for _, name := range []string{"level.tmx", "tiles.tsx", "tiles.png", "sky.png"} {
		file, err := os.ReadFile("testdata/" + name)
		require.NoError(tb, err)
		if !strings.HasSuffix(name, ".png") {
			file = []byte(strings.NewReplacer(changes...).Replace(string(file)))
		}
		all[name] = &fstest.MapFile{Data: file}
	}
	return all
}

func loadLevel(t *testing.T, changes ...string) *tilemap.Map {
	t.Helper()
	level, err := tilemap.Load(files(t, changes...), "level.tmx", nil)
	require.NoError(t, err)
	return level
}

func shot(level *tilemap.Map, camera image.Point, now time.Duration) string {
	screen := gfx.NewScreen(8, 4)
	level.Draw(screen, camera, now)
	return strings.TrimSpace(strings.ReplaceAll(digits(screen), "\n", " "))
}

func TestAMapLooksAsInTiled(t *testing.T) {
	const sky, noSky = `name="sky"`, `name="sky" visible="0"`
	for want, changes := range map[string][]string{
		"89984489 89985989 29111182 33111133": nil,
		"....44.. ....5... 2.1111.2 33111133": {sky, noSky},
		"....44.. ....5... 32111123 3.1111.3": {sky, noSky, "2,1,1,2147483650", "2684354562,1,1,536870914"},
		"........ .....44. .....5.. .2.1111.": {sky, noSky, `name="ground"`, `name="ground" offsetx="1" offsety="1"`},
		"...44... ...5.... .1111.2. 3111133.": {sky, noSky, "<image source=\"tiles", `<tileoffset x="-1" y="0"/><image source="tiles`},
		"89984489 89985.89 2.9899.2 33989933": {`"tiles.png"`, `"tiles.png" trans="19e601"`}, // index 0 is then opaque
		"99894499 99895899 29111192 33111133": {`infinite="0"`, `parallaxoriginx="6" parallaxoriginy="2"`},
	} {
		assert.Equal(t, want, shot(loadLevel(t, changes...), image.Point{}, 0), "%q", changes)
	}
	assert.Equal(t, "....2... ....33.. 2.1111.2 33111133", shot(loadLevel(t, sky, noSky), image.Point{}, 150*time.Millisecond))
}

func TestAMapHasItsFacts(t *testing.T) {
	level := loadLevel(t)
	assert.Equal(t, image.Rect(0, 0, 10, 4), level.Bounds)
	assert.Equal(t, palette.RGB{R: 25, G: 230, B: 1}, level.Palette[1])
	require.Len(t, level.Objects, 1)
	assert.Equal(t, "actors", level.Objects[0].Layer)
	assert.Same(t, level.Layers[1].At(0, 1).Sprite(0), level.Objects[0].Cell.Sprite(0))
	_, err := level.Layer("Ground")
	assert.ErrorContains(t, err, `level.tmx has no layer of tiles or image layer "Ground", only ["sky" "ground"]`)
}

func TestAMapTakesTheGamesColours(t *testing.T) {
	colors := *loadLevel(t).Palette
	colors[1], colors[7] = colors[7], colors[1]
	level, err := tilemap.Load(files(t), "level.tmx", &colors)
	require.NoError(t, err)
	assert.Equal(t, "89984489 89985989 29777782 33777733", shot(level, image.Point{}, 0))
}

func TestATileMayBeLargerThanItsCell(t *testing.T) {
	level := loadLevel(t, `name="sky"`, `name="sky" visible="0"`, "0,0,3,0,0", "9,0,0,0,0",
		"<imagelayer", `<tileset firstgid="9" name="big" tilewidth="3" tileheight="1"><image source="sky.png"/></tileset><imagelayer`)
	assert.Equal(t, "........ 9....... 1111.2.. 111133..", shot(level, image.Pt(2, 0), 0))
}

func TestBadMapsNameTheFileAndTheCause(t *testing.T) {
	for cause, changes := range map[string][]string{
		"open gone.tsx":                      {"tiles.tsx", "gone.tsx"},
		"open gone.png":                      {"tiles.png", "gone.png"},
		`layer "sky": load tiles.tsx: not a`: {"sky.png", "tiles.tsx"},
		`layer "ground": column 2, row 0: tile 76 is not on tiles.png, which has 3 x 1 tiles`: {"0,0,3", "0,0,77"},
		"the animation of tile 2: tile 8 is not on":                                           {`tileid="1"`, `tileid="8"`},
		"object 1: tile 6 is not on":                                                          {`gid="2"`, `gid="7"`},
		"has 258 frames":                                                                      {"<animation>", "<animation>" + strings.Repeat(`<frame tileid="0"/>`, 256)},
		"level.tmx":                                                                           {"</map>", ""},
	} {
		_, err := tilemap.Load(files(t, changes...), "level.tmx", nil)
		require.ErrorContains(t, err, "level.tmx", cause)
		assert.ErrorContains(t, err, cause)
	}
}

func FuzzLoad(f *testing.F) {
	all := files(f)
	f.Add(all["level.tmx"].Data, all["tiles.tsx"].Data)
	f.Fuzz(func(t *testing.T, tmx, tsx []byte) {
		all["level.tmx"].Data, all["tiles.tsx"].Data = tmx, tsx
		level, err := tilemap.Load(all, "level.tmx", nil)
		if err != nil {
			require.ErrorAs(t, err, new(*os.PathError))
			return
		}
		screen := gfx.NewScreen(9, 9)
		level.Draw(screen, image.Pt(-1, 1), time.Second)
		for _, layer := range level.Layers {
			layer.DrawPerspective(screen, tilemap.Camera{Height: 2, Heading: 100}, 0)
		}
	})
}

func TestCellsAndObjectsMayShowPicturesOfACollection(t *testing.T) {
	level := loadLevel(t, `gid="2"`, `gid="9"`, "0,0,3", "9,0,3",
		"<imagelayer",
		`<tileset firstgid="9" tilewidth="3" tileheight="1"><tile id="0"><image source="sky.png"/></tile></tileset><imagelayer`)
	pixels, _ := level.Objects[0].Cell.Sprite(0).Unpacked()
	assert.Equal(t, []palette.Index{8, 9, 9}, pixels)
	assert.Equal(t, level.Objects[0].Cell, level.Layers[1].At(0, 0))
}
