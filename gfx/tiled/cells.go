package tiled

import (
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"sort"
	"strconv"
	"strings"
	"unicode"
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

// dataXML is the content of a tile layer.
type dataXML struct {
	Encoding    string `xml:"encoding,attr"`
	Compression string `xml:"compression,attr"`
	Text        string `xml:",chardata"`
	Tiles       []struct {
		ID globalID `xml:"gid,attr"`
	} `xml:"tile"`
}

func (l *mapLoader) readCells(data *dataXML) ([]globalID, error) {
	width := l.result.Bounds.Dx()
	expected := width * l.result.Bounds.Dy()
	if l.cells += expected; l.cells > maxCells {
		return nil, fmt.Errorf("the layers are past the limit of %d cells in all", maxCells)
	}
	cells, err := data.parse(expected + 1)
	if err != nil {
		return nil, err
	}
	if len(cells) != expected {
		return nil, fmt.Errorf("it does not have the %d tiles of the map", expected)
	}
	for i, id := range cells {
		if !l.numbering.has(id) {
			return nil, fmt.Errorf("the tile at %d, %d is in no tileset", i%width, i/width)
		}
	}
	return cells, nil
}

// parse stops at limit cells, however far the data would expand.
func (d *dataXML) parse(limit int) ([]globalID, error) {
	switch d.Encoding {
	case "csv":
		return parseCSV(d.Text, limit)
	case "base64":
		return parseBase64(d.Text, d.Compression, limit)
	case "":
		cells := make([]globalID, min(len(d.Tiles), limit))
		for i := range cells {
			cells[i] = d.Tiles[i].ID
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
