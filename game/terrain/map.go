package terrain

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
)

// MaxMapSide is the greatest width and height of a map, in tiles.
const MaxMapSide = 2048

// Map is the content of a .npm file: a grid of tile numbers.
type Map struct {
	Comment     string // at most 63 bytes
	Title       string // at most 255 bytes; the game goes by the file's name instead
	Description string // at most 1023 bytes
	TilesetFile string // a file in the wads folder

	Width, Height int
	Tiles         []TileNumber // Width x Height, rows from the north

	ThumbnailSize image.Point
	Thumbnail     []byte // palette indices, rows from the top
}

// At returns the number of the tile at t, which must be on the map.
func (m *Map) At(t Tile) TileNumber { return m.Tiles[t.Y*m.Width+t.X] }

// Contains reports whether t is on the map.
func (m *Map) Contains(t Tile) bool { return uint(t.X) < uint(m.Width) && uint(t.Y) < uint(m.Height) }

// CheckTiles reports the first tile that set does not have.
func (m *Map) CheckTiles(set *Tileset) error {
	for i, number := range m.Tiles {
		if int(number) >= len(set.Tiles) {
			return fmt.Errorf("the tile at %d, %d is number %d, but %s has only %d tiles",
				i%m.Width, i/m.Width, number, m.TilesetFile, len(set.Tiles))
		}
	}
	return nil
}

// PaintThumbnail replaces the thumbnail by one pixel for each tile, in the tile's average colour. Every tile must be in set.
func (m *Map) PaintThumbnail(set *Tileset) {
	m.ThumbnailSize, m.Thumbnail = image.Pt(m.Width, m.Height), make([]byte, len(m.Tiles))
	for i, number := range m.Tiles {
		m.Thumbnail[i] = set.Tiles[number].Average
	}
}

// mapHeader starts a .npm file. The tile numbers follow it, and then the thumbnail.
type mapHeader struct {
	Comment                         [64]byte
	_                               uint16
	Title                           [256]byte
	Description                     [1024]byte
	Width, Height                   uint16
	TilesetFile                     [256]byte
	ThumbnailWidth, ThumbnailHeight uint16
}

// DecodeMap reads a .npm file. It stops after the thumbnail: many real maps go on with bytes that mean nothing.
func DecodeMap(r io.Reader) (*Map, error) {
	var header mapHeader
	if err := binary.Read(r, binary.LittleEndian, &header); err != nil {
		return nil, partError(err, "map header")
	}
	m := &Map{
		Comment:       fieldText(header.Comment[:]),
		Title:         fieldText(header.Title[:]),
		Description:   fieldText(header.Description[:]),
		TilesetFile:   fieldText(header.TilesetFile[:]),
		Width:         int(header.Width),
		Height:        int(header.Height),
		ThumbnailSize: image.Pt(int(header.ThumbnailWidth), int(header.ThumbnailHeight)),
	}
	if err := m.checkHeader(); err != nil {
		return nil, err
	}
	numbers := make([]byte, 2*m.Width*m.Height)
	if err := readPart(r, numbers, "tile numbers"); err != nil {
		return nil, err
	}
	m.Tiles = make([]TileNumber, m.Width*m.Height)
	for i := range m.Tiles {
		m.Tiles[i] = TileNumber(binary.LittleEndian.Uint16(numbers[2*i:]))
	}
	m.Thumbnail = make([]byte, m.ThumbnailSize.X*m.ThumbnailSize.Y)
	if err := readPart(r, m.Thumbnail, "thumbnail"); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *Map) checkHeader() error {
	switch {
	case min(m.Width, m.Height) < 1 || max(m.Width, m.Height) > MaxMapSide:
		return fmt.Errorf("the map is %d x %d tiles; each side must be 1 to %d", m.Width, m.Height, MaxMapSide)
	case max(m.ThumbnailSize.X, m.ThumbnailSize.Y) > MaxMapSide:
		return fmt.Errorf("the thumbnail is %d x %d pixels; the limit is %d a side", m.ThumbnailSize.X, m.ThumbnailSize.Y, MaxMapSide)
	case m.TilesetFile == "":
		return errors.New("the map names no tileset")
	}
	return nil
}

// EncodeMap writes m as a .npm file.
func EncodeMap(w io.Writer, m *Map) error {
	if len(m.Tiles) != m.Width*m.Height || len(m.Thumbnail) != m.ThumbnailSize.X*m.ThumbnailSize.Y {
		return errors.New("the map's tiles or thumbnail do not match their stated size")
	}
	header := mapHeader{
		Width: uint16(m.Width), Height: uint16(m.Height),
		ThumbnailWidth: uint16(m.ThumbnailSize.X), ThumbnailHeight: uint16(m.ThumbnailSize.Y),
	}
	err := errors.Join(
		m.checkHeader(),
		setFieldText(header.Comment[:], m.Comment, "comment"),
		setFieldText(header.Title[:], m.Title, "title"),
		setFieldText(header.Description[:], m.Description, "description"),
		setFieldText(header.TilesetFile[:], m.TilesetFile, "tileset name"),
	)
	if err != nil {
		return err
	}
	file, err := binary.Append(nil, binary.LittleEndian, &header)
	if err != nil {
		return err
	}
	for _, number := range m.Tiles {
		file = binary.LittleEndian.AppendUint16(file, uint16(number))
	}
	_, err = w.Write(append(file, m.Thumbnail...))
	return err
}
