package terrain

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
)

// MaxTiles is the most tiles that a tileset can hold.
const MaxTiles = math.MaxUint16

// TileNumber is a tile's place in a tileset.
type TileNumber uint16

// TilePixels is the picture of a tile: palette indices, rows from the top. Index 0 is opaque here.
type TilePixels [TileSize * TileSize]byte

// TileArt is one entry of a tileset.
type TileArt struct {
	Pixels  *TilePixels
	Class   Class
	Average byte // the palette index that stands for the tile on a minimap
}

// Tileset is the content of a .tls file: the tiles that maps are made of.
type Tileset struct {
	Comment string    // at most 63 bytes
	Tiles   []TileArt // indexed by TileNumber
}

// tilesetHeader starts a .tls file. A record for each tile follows it, and then each tile's pixels.
type tilesetHeader struct {
	Comment               [64]byte
	Version               uint16
	TileWidth, TileHeight uint16
	Count                 uint16
	_                     [768]byte // a palette that nothing reads; junk in NetPanzer's own tileset
}

// A tile's record holds an unused attribute, its class and its average colour.
const recordClass, recordAverage, recordSize = 1, 2, 3

// DecodeTileset reads a .tls file.
func DecodeTileset(r io.Reader) (*Tileset, error) {
	var header tilesetHeader
	if err := binary.Read(r, binary.LittleEndian, &header); err != nil {
		return nil, partError(err, "tileset header")
	}
	if header.TileWidth != TileSize || header.TileHeight != TileSize {
		return nil, fmt.Errorf("not a tileset: its tiles would be %d x %d pixels, not %d x %[3]d",
			header.TileWidth, header.TileHeight, TileSize)
	}
	if header.Count == 0 {
		return nil, errors.New("the tileset has no tiles")
	}
	records := make([]byte, int(header.Count)*recordSize)
	if err := readPart(r, records, "movement classes"); err != nil {
		return nil, err
	}
	set := &Tileset{Comment: fieldText(header.Comment[:]), Tiles: make([]TileArt, header.Count)}
	for i := range set.Tiles {
		record := records[i*recordSize:]
		set.Tiles[i] = TileArt{Class: Class(record[recordClass]), Average: record[recordAverage]}
	}
	if err := readTilePixels(r, set.Tiles); err != nil {
		return nil, err
	}
	return set, nil
}

// readTilePixels reads in batches, so that a false tile count costs no memory.
func readTilePixels(r io.Reader, tiles []TileArt) error {
	const tileBytes, batchSize = len(TilePixels{}), 512
	for batch := range slices.Chunk(tiles, batchSize) {
		pixels := make([]byte, len(batch)*tileBytes)
		if err := readPart(r, pixels, "tile pictures"); err != nil {
			return err
		}
		for i := range batch {
			batch[i].Pixels = (*TilePixels)(pixels[i*tileBytes:])
		}
	}
	return nil
}

// EncodeTileset writes set as a .tls file.
func EncodeTileset(w io.Writer, set *Tileset) error {
	if len(set.Tiles) == 0 || len(set.Tiles) > MaxTiles {
		return fmt.Errorf("a tileset holds 1 to %d tiles, not %d", MaxTiles, len(set.Tiles))
	}
	header := tilesetHeader{Version: 1, TileWidth: TileSize, TileHeight: TileSize, Count: uint16(len(set.Tiles))}
	if err := setFieldText(header.Comment[:], set.Comment, "comment"); err != nil {
		return err
	}
	out := bufio.NewWriter(w) // keeps its first error for Flush
	_ = binary.Write(out, binary.LittleEndian, &header)
	for _, tile := range set.Tiles {
		_, _ = out.Write([]byte{recordClass: byte(tile.Class), recordAverage: tile.Average})
	}
	for _, tile := range set.Tiles {
		_, _ = out.Write(tile.Pixels[:])
	}
	return out.Flush()
}
