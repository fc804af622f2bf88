package tiled

import (
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"github.com/klauspost/compress/zstd"
)

// Cell is a tile as it is placed on a map.
type Cell struct {
	// Tileset is nil if the cell is empty.
	Tileset *Tileset
	// Tile is the tile's number in its tileset, from 0. Only [Tileset.Rect] can tell whether the sheet has that many.
	Tile int
	// FlipDiagonal swaps x and y. It comes first, and then FlipX mirrors left and right, and FlipY top and bottom.
	FlipDiagonal, FlipX, FlipY bool
}

// globalID is a cell as files hold it: 0 if empty, or else a tile's number plus its tileset's first id, and flags.
type globalID uint32

const (
	flipX globalID = 1 << (31 - iota)
	flipY
	flipDiagonal
	hexagonalTurn
	idMask = hexagonalTurn - 1
)

type numberedTileset struct {
	first   globalID
	tileset *Tileset
}

// numbering is the tilesets of a file, in order of their first ids.
type numbering []numberedTileset

func (n numbering) has(id globalID) bool {
	return id&idMask == 0 || len(n) > 0 && id&idMask >= n[0].first
}

// cell needs an id that the numbering has.
func (n numbering) cell(id globalID) Cell {
	plain := id & idMask
	if plain == 0 {
		return Cell{}
	}
	owner := n[sort.Search(len(n), func(i int) bool { return n[i].first > plain })-1]
	return Cell{
		Tileset: owner.tileset, Tile: int(plain - owner.first),
		FlipDiagonal: id&flipDiagonal != 0, FlipX: id&flipX != 0, FlipY: id&flipY != 0,
	}
}

// dataXML is the content of a tile layer: its cells, or in an infinite map its chunks.
type dataXML struct {
	cellsXML
	Encoding    string      `xml:"encoding,attr"`
	Compression string      `xml:"compression,attr"`
	Chunks      []*chunkXML `xml:"chunk"`
}

type cellsXML struct {
	Text  string `xml:",chardata"`
	Tiles []struct {
		ID globalID `xml:"gid,attr"`
	} `xml:"tile"`
}

func (l *mapLoader) readCells(data *dataXML) (block, error) {
	switch {
	case !l.infinite:
		return l.readBlock(data, &data.cellsXML, l.result.Bounds)
	case len(data.Tiles) > 0 || strings.TrimSpace(data.Text) != "":
		return block{}, errors.New("the map is infinite, but the layer is not in chunks")
	}
	return l.readChunks(data)
}

func (l *mapLoader) spendCells(area image.Rectangle) error {
	if area.Dx() > (maxCells-l.cells)/max(area.Dy(), 1) {
		return fmt.Errorf("the layers are past the limit of %d cells in all", maxCells)
	}
	l.cells += area.Dx() * area.Dy()
	return nil
}

func (l *mapLoader) readBlock(format *dataXML, content *cellsXML, bounds image.Rectangle) (b block, err error) {
	if err := l.spendCells(bounds); err != nil {
		return b, err
	}
	expected := bounds.Dx() * bounds.Dy()
	if b.cells, err = format.parse(content, expected+1); err != nil {
		return b, err
	}
	if len(b.cells) != expected {
		return b, fmt.Errorf("it does not have the %d tiles that its size says", expected)
	}
	b.bounds = bounds
	for i, id := range b.cells {
		if !l.numbering.has(id) {
			return b, fmt.Errorf("the tile at %d, %d is in no tileset", b.place(i).X, b.place(i).Y)
		}
	}
	return b, nil
}

// parse stops at limit cells, however far the content would expand.
func (d *dataXML) parse(content *cellsXML, limit int) ([]globalID, error) {
	switch d.Encoding {
	case "csv":
		return parseCSV(content.Text, limit)
	case "base64":
		return parseBase64(content.Text, d.Compression, limit)
	case "":
		cells := make([]globalID, min(len(content.Tiles), limit))
		for i := range cells {
			cells[i] = content.Tiles[i].ID
		}
		return cells, nil
	}
	return nil, unsupportedLayerFormat(d.Encoding)
}

func unsupportedLayerFormat(name string) error {
	return fmt.Errorf("the format %.20q is not supported; choose CSV as the Tile Layer Format under Map Properties", name)
}

func parseCSV(text string, limit int) ([]globalID, error) {
	cells := make([]globalID, 0, min(limit, len(text)))
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		id, err := strconv.ParseUint(word, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not a tile number", word)
		}
		if cells = append(cells, globalID(id)); len(cells) == limit {
			break
		}
	}
	return cells, nil
}

func parseBase64(text, compression string, limit int) ([]globalID, error) {
	r := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.NewReplacer(" ", "", "\t", "").Replace(text)))
	var err error
	switch compression {
	case "":
	case "zlib":
		r, err = zlib.NewReader(r)
	case "gzip":
		r, err = gzip.NewReader(r)
	case "zstd":
		maxWindow := uint64(max(8<<20, 8*limit)) // what a stream takes by default, or else all of the layer
		// With no concurrency, it starts nothing that would have to be closed.
		r, err = zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
	default:
		err = unsupportedLayerFormat(compression)
	}
	if err != nil {
		return nil, err
	}
	raw, err := io.ReadAll(io.LimitReader(r, 4*int64(limit)))
	cells := make([]globalID, len(raw)/4)
	for i := range cells {
		cells[i] = globalID(binary.LittleEndian.Uint32(raw[4*i:]))
	}
	return cells, err
}
