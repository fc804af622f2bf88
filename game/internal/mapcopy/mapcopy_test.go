package mapcopy

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
)

func packedMap(tb testing.TB, set *data.Set, name string) (*terrain.Level, []byte) {
	tb.Helper()
	level, err := set.Level(name)
	require.NoError(tb, err)
	packed, err := Pack(level)
	require.NoError(tb, err)
	return level, packed
}

type oneTileset terrain.Tileset

func (t *oneTileset) Tileset(string) (*terrain.Tileset, error) { return (*terrain.Tileset)(t), nil }

func TestACopyPlaysAsItsMapDoes(t *testing.T) {
	set := gametest.Builtin(t)
	level, packed := packedMap(t, set, "Amber Fields")
	copied, err := Unpack(packed, "Copy", HashOf(level), set)
	require.NoError(t, err)
	assert.Equal(t, "Copy", copied.Name)
	assert.Equal(t, level.Map.Tiles, copied.Map.Tiles)
	assert.Equal(t, level.Outposts, copied.Outposts)
	assert.Equal(t, level.Spawns, copied.Spawns)
	assert.Equal(t, HashOf(level), ParseHash(HashOf(copied).String()))
}

func TestOnlyATilesetWithTheSameGroundFits(t *testing.T) {
	level, packed := packedMap(t, gametest.Builtin(t), "Amber Fields")
	unpackOn := func(tiles []terrain.TileArt) error {
		_, err := Unpack(packed, "", HashOf(level), &oneTileset{Tiles: tiles})
		return err
	}
	tiles := append(slices.Clone(level.Tileset.Tiles), terrain.TileArt{})
	require.NoError(t, unpackOn(tiles), "a tileset may grow")
	require.ErrorIs(t, unpackOn(tiles[:1]), ErrTileset)
	tiles[level.Map.Tiles[0]].Class++
	require.ErrorIs(t, unpackOn(tiles), ErrTileset)
}

func TestADamagedCopyIsRefused(t *testing.T) {
	set := gametest.Builtin(t)
	level, packed := packedMap(t, set, "Amber Fields")
	_, err := Unpack(packed, "", Hash{1}, set)
	require.ErrorContains(t, err, "does not match its hash")
	for _, size := range []int{0, 20, len(packed) / 2, len(packed) - 1} {
		_, err = Unpack(packed[:size], "", HashOf(level), set)
		require.ErrorIs(t, err, ErrDamaged, size)
	}
	_, err = Unpack(make([]byte, Largest+1), "", HashOf(level), set)
	require.ErrorIs(t, err, ErrTooLarge)

	level.Spawns = []terrain.Tile{{X: 5000}}
	packed, err = Pack(level)
	require.NoError(t, err)
	_, err = Unpack(packed, "", HashOf(level), set)
	require.ErrorContains(t, err, "off the")
}

func TestAMapBeyondTheLimitIsNotPacked(t *testing.T) {
	const side = 1400
	level := &terrain.Level{
		Map:     &terrain.Map{TilesetFile: "noise.tls", Width: side, Height: side, Tiles: make([]terrain.TileNumber, side*side)},
		Tileset: &terrain.Tileset{Tiles: make([]terrain.TileArt, terrain.MaxTiles)},
	}
	random := rand.New(rand.NewPCG(1, 1))
	for i := range level.Map.Tiles {
		level.Map.Tiles[i] = terrain.TileNumber(random.IntN(terrain.MaxTiles))
	}
	_, err := Pack(level)
	require.ErrorIs(t, err, ErrTooLarge)
}

func TestFilesCarryWhatTheBaseLacks(t *testing.T) {
	stock, _ := packedMap(t, gametest.Builtin(t), "Amber Fields")
	assert.Nil(t, ForFile(stock, data.Builtin))
	assert.NotNil(t, ForFile(stock, data.Custom))
	set, _ := gametest.WithMaps(t, "Moon", "Amber Fields")
	for _, name := range []string{"Moon", "Amber Fields"} {
		level, packed := packedMap(t, set, name)
		assert.Equal(t, packed, ForFile(level, data.Builtin), name)
	}
}

// FuzzUnpack varies the inflated bytes, since gzip's checksum would stop all others.
func FuzzUnpack(f *testing.F) {
	tileset := &terrain.Tileset{Tiles: make([]terrain.TileArt, 2)}
	packed, err := Pack(&terrain.Level{
		Map: &terrain.Map{TilesetFile: "t", Width: 2, Height: 1, Tiles: []terrain.TileNumber{0, 1}}, Tileset: tileset,
		Outposts: []terrain.Outpost{{Name: "Hill"}}, Spawns: []terrain.Tile{{X: 1}},
	})
	require.NoError(f, err)
	in, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(f, err)
	inflated, err := io.ReadAll(in)
	require.NoError(f, err)
	f.Add(inflated)
	f.Fuzz(func(t *testing.T, inflated []byte) {
		var packed bytes.Buffer
		out, _ := gzip.NewWriterLevel(&packed, gzip.NoCompression)
		_, _ = out.Write(inflated)
		require.NoError(t, out.Close())
		parts, _, err := read(packed.Bytes())
		if err != nil {
			return
		}
		if level, err := Unpack(packed.Bytes(), "", HashOf(parts), (*oneTileset)(tileset)); err == nil {
			require.True(t, level.Ground.Contains(level.Spawns[0]))
		}
	})
}
