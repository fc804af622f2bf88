package tmx

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// The tiles of the game in these tests, each all of the index that is one more than its number.
const lawn, lane, wall terrain.TileNumber = 0, 1, 2

const red, darkRed palette.Index = 9, 10

// supplies has a compound of a wall with a lane below it, a hut, and a decal that is red in one pixel and half red in the next.
func supplies() Supplies {
	set := &terrain.Tileset{}
	for i, class := range []terrain.Class{lawn: terrain.Grass, lane: terrain.Road, wall: terrain.Obstacle} {
		pixels := terrain.TilePixels(slices.Repeat([]byte{byte(i + 1)}, len(terrain.TilePixels{})))
		set.Tiles = append(set.Tiles, terrain.TileArt{Pixels: &pixels, Class: class})
	}
	kit := &sketch.Kit{
		Terrains: []sketch.Terrain{{Name: "grass", Patches: []sketch.Patch{{Tiles: []terrain.TileNumber{lawn}}}}},
		Stamps: []sketch.Stamp{
			{Name: "outpost", Kind: "outpost", AnchorX: 1, Tiles: [][]int{{2, 2, 2}, {1, 1, 1}}},
			{Name: "hut", Kind: "house", AnchorX: 1, Tiles: [][]int{{-1, 2}, {1, 2}}},
		},
	}
	decal := image.NewNRGBA(image.Rect(0, 0, terrain.TileSize, terrain.TileSize))
	decal.Set(0, 0, color.NRGBA{R: 200, A: 255})
	decal.Set(1, 0, color.NRGBA{R: 200, A: 128})
	return Supplies{
		Tileset: set,
		Kit:     func() (*sketch.Kit, error) { return kit, nil },
		Palette: func() (*palette.Palette, error) { return &palette.Palette{red: {R: 200}, darkRed: {R: 100}}, nil },
		Picture: func(source files.Source) (image.Image, error) {
			if source.Name() != "decal.png" {
				return nil, fs.ErrNotExist
			}
			return decal, nil
		},
	}
}

// mapOf returns a map with the game's tiles from id 1, the decal as 11, the hut as 21 and the compound as 22.
func mapOf(width, height int, body string) []byte {
	return fmt.Appendf(nil, `<map orientation="orthogonal" width="%d" height="%d" tilewidth="32" tileheight="32">
		<tileset firstgid="1" source="game.tsx"/>
		<tileset firstgid="11" name="decals" tilewidth="32" tileheight="32"><image source="decal.png"/></tileset>
		<tileset firstgid="21" name="game-stamps" tilewidth="96" tileheight="64">
		 <tile id="0" type="house"><properties><property name="anchor" value="1,0"/><property name="stamp" value="hut"/></properties>
		  <image source="hut.png" width="64" height="64"/></tile>
		 <tile id="1" type="outpost"><properties><property name="anchor" value="1,0"/></properties>
		  <image source="outpost.png" width="96" height="64"/></tile>
		</tileset>%s</map>`, width, height, body)
}

func layerOf(cells string) string { return `<layer><data encoding="csv">` + cells + `</data></layer>` }

func finished(file []byte, s Supplies) (*Draft, *terrain.Tileset, error) {
	d, err := ReadMap(holding(file))
	if err != nil {
		return nil, nil, err
	}
	set, err := d.Finish(s)
	return d, set, err
}

func TestATransparentTileIsBlendedOrRefusedByPosition(t *testing.T) {
	const mirrored = "2147483659"
	file := mapOf(4, 1, layerOf("1,2,2,2")+layerOf("0,11,11,"+mirrored))
	s := supplies()
	_, _, err := finished(file, s)
	require.ErrorContains(t, err, `the tile at 1, 0 is from the tileset "decals"`)

	s.NewTiles = true
	d, set, err := finished(file, s)
	require.NoError(t, err)
	assert.Equal(t, []terrain.TileNumber{lawn, 3, 3, 4}, d.Map.Tiles)
	assert.Equal(t, []byte{red, darkRed, 2}, set.Tiles[3].Pixels[:3])
	assert.Equal(t, []byte{2, darkRed, red}, set.Tiles[4].Pixels[29:32])
	assert.Equal(t, terrain.Road, set.Tiles[3].Class)
	assert.Len(t, s.Tileset.Tiles, 3, "the game's tileset is shared")
}

func TestATransparentTileOfTheGamesOwnSheetIsNeverSilentlyBlack(t *testing.T) {
	ownSheet := strings.NewReplacer(`source="game.tsx"/>`, `name="game" tilewidth="32" tileheight="32"><image source="decal.png"/></tileset>`)
	_, _, err := finished([]byte(ownSheet.Replace(string(mapOf(2, 1, layerOf("2,2")+layerOf("0,1"))))), supplies())
	require.ErrorContains(t, err, "the tile at 1, 0 is partly transparent")

	d, _, err := finished([]byte(ownSheet.Replace(string(mapOf(2, 1, layerOf("2,1"))))), supplies())
	require.NoError(t, err)
	assert.Contains(t, d.Warnings[0], "the tile at 1, 0 is partly transparent with none under it")
}

func TestAStampLandsWhereTiledShowsIt(t *testing.T) {
	for _, body := range []string{
		layerOf("1,1,1,1,1,1") + `<objectgroup><object gid="21" x="20" y="75" width="64" height="64"/></objectgroup>`,
		layerOf("1,1,1,1,1,1") + `<objectgroup><object gid="21" x="32" y="64"/></objectgroup>`,
		layerOf("1,1,1,1,21,1"),
	} {
		d, _, err := finished(mapOf(3, 2, body), supplies())
		require.NoError(t, err)
		assert.Equal(t, []terrain.TileNumber{lawn, lawn, wall, lawn, lane, wall}, d.Map.Tiles, body)
	}
	_, _, err := finished(mapOf(1, 1, layerOf("1")+`<objectgroup><object id="7" gid="21" rotation="90"/></objectgroup>`), supplies())
	assert.ErrorContains(t, err, `object 7 in layer "" is a stamp that was rotated or resized`)
}

func TestWhenAnOutpostGetsItsCompound(t *testing.T) {
	const (
		side     = 30
		point    = `<objectgroup name="Outposts"><object x="490" y="490"/></objectgroup>`
		released = `<properties><property name="comment"/><property name="tileset" value="game.tls"/></properties>`
	)
	lawns := layerOf("1" + strings.Repeat(",1", side*side-1))
	// The user's compound has a lawn where the stamp has a lane.
	own := layerOf(strings.Repeat("1,", 15*side+14) + "3,3,3" + strings.Repeat(",1", 15*side-17))
	for name, c := range map[string]struct {
		body    string
		stamped bool
		warning string
	}{
		"a point":            {body: lawns + point, stamped: true},
		"a stamp":            {body: own + `<objectgroup><object gid="22" x="448" y="544"/></objectgroup>`, stamped: true},
		"over its buildings": {body: own + point},
		"beside them":        {body: own + strings.Replace(point, `x="490"`, `x="520"`, 1), stamped: true},
		"by the edge":        {body: lawns + strings.Replace(point, `x="490"`, `x="90"`, 1), warning: "at 2, 15 gets no compound"},
		"in an old export":   {body: released + lawns + point, warning: "has no compound"},
		"turned on":          {body: strings.Replace(released, "/>", `/><property name="compounds" value="true"/>`, 1) + lawns + point, stamped: true},
		"turned off":         {body: lawns + strings.Replace(point, "/>", `><properties><property name="compound" value="false"/></properties></object>`, 1)},
	} {
		d, _, err := finished(mapOf(side, side, c.body), supplies())
		require.NoError(t, err, name)
		assert.Equal(t, c.stamped, d.Map.At(d.Outposts[0].Location.Add(terrain.Tile{Y: 1})) == lane, name)
		assert.Equal(t, c.warning != "", len(d.Warnings) > 0, name)
		assert.Contains(t, strings.Join(d.Warnings, "\n"), c.warning, name)
	}
}

func TestAnInfiniteMapStartsAtItsFirstTile(t *testing.T) {
	file := []byte(strings.Replace(string(mapOf(9, 9, `<layer><data encoding="csv">
		<chunk x="-3" y="-2" width="3" height="2">0,2,3,0,0,2</chunk></data></layer>
		<objectgroup name="spawns"><object x="-1" y="-1"/></objectgroup>`)), "<map", `<map infinite="1"`, 1))
	s := supplies()
	_, _, err := finished(file, s)
	require.ErrorContains(t, err, "the tile at -2, -1 is empty")
	s.Fill = true
	d, _, err := finished(file, s)
	require.NoError(t, err)
	assert.Equal(t, []terrain.TileNumber{lane, wall, lawn, lane}, d.Map.Tiles)
	assert.Equal(t, []terrain.Tile{{X: 1, Y: 1}}, d.Spawns)
}

func TestARoadKeepsToItsGridAndAngles(t *testing.T) {
	d, err := ReadMap(holding(mapOf(1, 1, layerOf("1")+
		`<objectgroup name="roads"><object x="-20" y="140"><polyline points="0,0 680,-150"/></object></objectgroup>`)))
	require.NoError(t, err)
	assert.Equal(t, [][]terrain.Tile{{{X: 0, Y: 4}, {X: 8, Y: 4}, {X: 12, Y: 0}, {X: 20, Y: 0}}}, d.roads)
}

func TestTooManyStampsAreRefusedBeforeAnyIsLaid(t *testing.T) {
	_, err := ReadMap(holding(mapOf(257, 256, layerOf("1"+strings.Repeat(",21", 257*256-1)))))
	assert.ErrorContains(t, err, "past the limit of 1024 outposts, 65536 stamps")
}

func TestATerrainsCornersGoClockwiseFromTheNorthEast(t *testing.T) {
	s := supplies()
	tsx, _, err := FromTileset(s.Tileset, "game", "game.png", 3)
	require.NoError(t, err)
	tsx.AddTerrains(&sketch.Kit{Terrains: []sketch.Terrain{
		{Shades: []string{"dirt"}},
		{Shades: []string{"beach", "sea"}, Patches: []sketch.Patch{
			{Corners: [4]int{0, 1, 0, 2}, Tiles: []terrain.TileNumber{lane}, Closed: []terrain.TileNumber{wall}},
		}},
	}}, s.Tileset, &palette.Palette{})
	assert.Equal(t, []wangTile{{lane, "0,3,0,4,0,1,0,1"}, {wall, "0,3,0,4,0,1,0,1"}}, tsx.Terrains.Sets[0].Tiles)
	assert.Equal(t, "sea", tsx.Terrains.Sets[0].Colors[3].Name)
	assert.Equal(t, []string{"", "0"}, []string{tsx.Tiles[lane].Probability, tsx.Tiles[wall].Probability})
}
