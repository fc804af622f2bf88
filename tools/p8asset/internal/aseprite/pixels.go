package aseprite

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
)

var errPixelsMissing = errors.New("some of its pixels are missing")

// inflate returns the first bytes of a zlib stream.
func inflate(packed []byte, size int) ([]byte, error) {
	const bestRatio = 1032
	if size/bestRatio > len(packed) {
		return nil, errPixelsMissing
	}
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, errPixelsMissing
	}
	plain := make([]byte, size)
	if _, err := io.ReadFull(r, plain); err != nil {
		return nil, errPixelsMissing
	}
	if _, err := r.Read(make([]byte, 1)); errors.Is(err, zlib.ErrChecksum) {
		return nil, errors.New("its pixels are damaged")
	}
	return plain, nil
}

// tileset is tiles of one size, one below the other. It has none if they are kept in another file.
type tileset struct {
	tile   image.Point
	pixels []byte
}

// tileBits says which bits of a tile layer's cell hold what.
type tileBits struct {
	InACell                             uint16
	Number, MirrorX, MirrorY, Transpose uint32
	_                                   [10]byte
}

func (f *File) readTileset(r *fields) (err error) {
	const isLinked, hasTiles = 1, 2
	var h struct {
		ID, Flags, Tiles uint32
		Width, Height    uint16
		_                [16]byte
	}
	r.read(&h)
	if r.text(); h.Flags&isLinked != 0 {
		r.take(8)
	}
	if h.Flags&hasTiles == 0 {
		return nil
	}
	pixels := uint64(h.Tiles) * uint64(h.Width) * uint64(h.Height)
	if pixels > uint64(maxCelPixels-f.tilePixels) {
		return fmt.Errorf("the tilesets hold more than the limit of %d pixels", maxCelPixels)
	}
	f.tilePixels += int(pixels)
	r.take(4) // the length of the rest
	set := &tileset{tile: image.Pt(int(h.Width), int(h.Height))}
	if set.pixels, err = inflate(r.rest, int(pixels)*f.pixelSize()); err != nil {
		return fmt.Errorf("a tileset: %w", err)
	}
	if pixels > 0 {
		f.tilesets[h.ID] = set
	}
	return nil
}

// celSize returns how many pixels wide and high a cel is.
func (f *File) celSize(l *layer, c *cel) (image.Point, error) {
	size := c.size
	if c.kind == tileCel {
		set := f.tilesets[l.tileset]
		if set == nil || c.bits.InACell != 32 {
			return size, errors.New("its tiles are not in the file, or not in cells of 32 bits")
		}
		size = image.Pt(size.X*set.tile.X, size.Y*set.tile.Y)
	}
	if float64(size.X)*float64(size.Y) > maxCelPixels {
		return size, fmt.Errorf("a cel has %d x %d pixels, and the limit is %d in all", size.X, size.Y, maxCelPixels)
	}
	return size, nil
}

// celPixels returns a cel's rows, in the file's kind of pixel.
func (f *File) celPixels(l *layer, c *cel) ([]byte, error) {
	count := c.size.X * c.size.Y
	switch {
	case c.kind == tileCel:
		cells, err := inflate(c.data, 4*count)
		if err != nil {
			return nil, err
		}
		return f.layTiles(f.tilesets[l.tileset], c, cells), nil
	case c.kind == packedCel:
		return inflate(c.data, count*f.pixelSize())
	case len(c.data) < count*f.pixelSize():
		return nil, errPixelsMissing
	}
	return c.data, nil
}

// layTiles leaves a cell blank if the tileset lacks its tile.
func (f *File) layTiles(set *tileset, c *cel, cells []byte) []byte {
	each, tile := f.pixelSize(), set.tile
	tileSize, width := tile.X*tile.Y*each, c.size.X*tile.X
	pixels := bytes.Repeat([]byte{f.blank()}, c.size.X*c.size.Y*tileSize)
	for i := range c.size.X * c.size.Y {
		cell := binary.LittleEndian.Uint32(cells[4*i:])
		if int64(cell&c.bits.Number) >= int64(len(set.pixels)/tileSize) {
			continue
		}
		art, corner := set.pixels[int(cell&c.bits.Number)*tileSize:], i/c.size.X*tile.Y*width+i%c.size.X*tile.X
		for y := range tile.Y {
			for x := range tile.X {
				if from := c.bits.source(cell, image.Pt(x, y), tile); from.In(image.Rectangle{Max: tile}) {
					copy(pixels[(corner+y*width+x)*each:][:each], art[(from.Y*tile.X+from.X)*each:])
				}
			}
		}
	}
	return pixels
}

// source returns which pixel of its tile a cell shows at a point.
func (b *tileBits) source(cell uint32, p, tile image.Point) image.Point {
	if cell&b.MirrorX != 0 {
		p.X = tile.X - 1 - p.X
	}
	if cell&b.MirrorY != 0 {
		p.Y = tile.Y - 1 - p.Y
	}
	if cell&b.Transpose != 0 {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

// blank returns the byte that fills a transparent pixel.
func (f *File) blank() byte {
	if f.header.Bits == indexedBits {
		return f.header.TransparentIndex
	}
	return 0
}
