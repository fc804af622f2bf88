// Package mapcopy packs a map into bytes that a server can send, and that a replay or a saved game can carry. A copy holds
// tile numbers and places and nothing else: no script, no picture, and no name of a file to write.
//
// It is a gzip stream, in which numbers are little-endian:
//
//	a .npm file without texts or thumbnail
//	32 bytes     the SHA-256 of each tile's movement class, by which a tileset is known to fit
//	u16 count    outposts: u16 x, u16 y, u8 length, the name
//	u16 count    spawn points: u16 x, u16 y
package mapcopy

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

// Largest is the most bytes that a copy may have.
const Largest = 3 << 20

const mostPlaces = 1024 // as in a map's files

// What can be wrong with a copy. Each follows the map's name in a sentence.
var (
	ErrTooLarge = fmt.Errorf("has more than %d MB when packed, which is the limit", Largest>>20)
	ErrDamaged  = errors.New("is damaged")
	ErrTileset  = errors.New("is made for another tileset")
)

// Tilesets is where a copy finds the pictures of its tiles, as in a *data.Set.
type Tilesets interface {
	Tileset(file string) (*terrain.Tileset, error)
}

// Pack returns a copy of a level.
func Pack(level *terrain.Level) ([]byte, error) {
	var packed bytes.Buffer
	out, m := gzip.NewWriter(&packed), level.Map
	if err := terrain.EncodeMap(out, &terrain.Map{TilesetFile: m.TilesetFile, Width: m.Width, Height: m.Height, Tiles: m.Tiles}); err != nil {
		return nil, fmt.Errorf("cannot be packed: %w", err)
	}
	ground := groundOf(m, level.Tileset)
	rest := appendNumbers(ground[:], len(level.Outposts))
	for _, outpost := range level.Outposts {
		name := outpost.Name[:min(len(outpost.Name), math.MaxUint8)]
		rest = append(append(appendNumbers(rest, outpost.Location.X, outpost.Location.Y), byte(len(name))), name...)
	}
	_, _ = out.Write(appendSpawns(rest, level.Spawns)) // writing to memory cannot fail
	_ = out.Close()
	if packed.Len() > Largest {
		return nil, ErrTooLarge
	}
	return packed.Bytes(), nil
}

// Unpack returns the level in a copy, under a name, if it is the one that has the hash.
func Unpack(packed []byte, name string, hash Hash, tilesets Tilesets) (*terrain.Level, error) {
	if len(packed) > Largest {
		return nil, ErrTooLarge
	}
	parts, ground, err := read(packed)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	if HashOf(parts) != hash {
		return nil, fmt.Errorf("%w: it does not match its hash", ErrDamaged)
	}
	// Each base's tileset has the same file name, so only the tiles can tell.
	tileset, err := tilesets.Tileset(parts.Map.TilesetFile)
	if err != nil || parts.Map.CheckTiles(tileset) != nil || groundOf(parts.Map, tileset) != ground {
		return nil, ErrTileset
	}
	level, err := terrain.NewLevel(name, parts.Map, tileset, parts.Outposts, parts.Spawns)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return level, nil
}

// groundOf looks only at the tiles in use, so a tileset that has been repainted or has grown still fits.
func groundOf(m *terrain.Map, tileset *terrain.Tileset) [sha256.Size]byte {
	classes := make([]byte, len(m.Tiles))
	for i, number := range m.Tiles {
		classes[i] = byte(tileset.Tiles[number].Class)
	}
	return sha256.Sum256(classes)
}

// read returns a Level without Tileset and Ground.
func read(packed []byte) (parts *terrain.Level, ground [sha256.Size]byte, err error) {
	in, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, ground, err
	}
	parts = &terrain.Level{}
	if parts.Map, err = terrain.DecodeMap(in); err != nil {
		return nil, ground, err
	}
	r := reader{source: in}
	copy(ground[:], r.bytes(len(ground)))
	for range r.count() {
		location := r.tile()
		name := slices.DeleteFunc(r.bytes(int(r.bytes(1)[0])), func(b byte) bool { return b < ' ' })
		parts.Outposts = append(parts.Outposts, terrain.Outpost{Name: string(name), Location: location})
	}
	for range r.count() {
		parts.Spawns = append(parts.Spawns, r.tile())
	}
	if r.err == nil {
		_, r.err = io.Copy(io.Discard, io.LimitReader(in, 1)) // the end of the stream has its checksum
	}
	return parts, ground, r.err
}

// reader keeps its first error, and gives zeros from then on.
type reader struct {
	source io.Reader
	err    error
}

func (r *reader) bytes(count int) []byte {
	buffer := make([]byte, count)
	if r.err == nil {
		_, r.err = io.ReadFull(r.source, buffer)
	}
	return buffer
}

func (r *reader) number() int { return int(binary.LittleEndian.Uint16(r.bytes(2))) }

func (r *reader) tile() terrain.Tile { return terrain.Tile{X: r.number(), Y: r.number()} }

func (r *reader) count() int {
	count := r.number()
	if count > mostPlaces {
		r.err = fmt.Errorf("it has %d places of a kind, and the limit is %d", count, mostPlaces)
		return 0
	}
	return count
}
