package tiled

import (
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/panzer8/panzer8/game/terrain"
)

// cellData is the content of a tile layer. A cell is 0 if empty, or else a tile's number plus its tileset's first id.
type cellData struct {
	Encoding    string `xml:"encoding,attr"`
	Compression string `xml:"compression,attr,omitempty"`
	Text        string `xml:",innerxml"`
}

func encodeCells(m *terrain.Map) *cellData {
	var text []byte
	for i, number := range m.Tiles {
		if i%m.Width == 0 {
			text = append(text, '\n')
		}
		text = append(strconv.AppendInt(text, int64(number)+1, 10), ',')
	}
	text[len(text)-1] = '\n'
	return &cellData{Encoding: "csv", Text: string(text)}
}

// paint lays the layer over the cells of those beneath it.
func (d *cellData) paint(beneath []uint32) error {
	var cells []uint32
	var err error
	switch d.Encoding {
	case "csv":
		cells, err = parseCSV(d.Text)
	case "base64":
		cells, err = parseBase64(d.Text, d.Compression, len(beneath))
	default:
		err = unsupportedLayerFormat("XML")
	}
	if err != nil {
		return err
	}
	if len(cells) != len(beneath) {
		return fmt.Errorf("it does not have the %d tiles of the map", len(beneath))
	}
	for i, cell := range cells {
		if cell != 0 {
			beneath[i] = cell
		}
	}
	return nil
}

func unsupportedLayerFormat(name string) error {
	return fmt.Errorf("the format %s is not supported; choose CSV as the Tile Layer Format under Map Properties", name)
}

func parseCSV(text string) ([]uint32, error) {
	var cells []uint32
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		cell, err := strconv.ParseUint(word, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not a tile number", word)
		}
		cells = append(cells, uint32(cell))
	}
	return cells, nil
}

// parseBase64 stops one cell past the expected number, however far the data would expand.
func parseBase64(text, compression string, expected int) ([]uint32, error) {
	r := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(text), "")))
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
	raw, err := io.ReadAll(io.LimitReader(r, 4*int64(expected+1)))
	cells := make([]uint32, len(raw)/4)
	for i := range cells {
		cells[i] = binary.LittleEndian.Uint32(raw[4*i:])
	}
	return cells, err
}

func tileNumbers(cells []uint32, width int, firstID uint32) ([]terrain.TileNumber, error) {
	const flipFlags = 0xF << 28
	numbers := make([]terrain.TileNumber, len(cells))
	for i, cell := range cells {
		var fault string
		switch {
		case cell == 0:
			fault = "is empty; the game needs a tile everywhere"
		case cell&flipFlags != 0:
			fault = "is flipped or rotated, which the game cannot draw"
		case cell < firstID || cell-firstID >= terrain.MaxTiles:
			fault = "is not in the tileset"
		default:
			numbers[i] = terrain.TileNumber(cell - firstID)
			continue
		}
		return nil, fmt.Errorf("the tile at %d, %d %s", i%width, i/width, fault)
	}
	return numbers, nil
}
