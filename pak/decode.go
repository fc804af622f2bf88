package pak

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/panzer8/panzer8/gfx"
)

// Decode reads a PAK file. Its memory grows with the bytes that are really there, whatever the header claims.
// Index 0 inside a span is opaque. Bytes after the span data are not read.
func Decode(r io.Reader) (*PackedSurface, error) {
	h, err := readHeader(r)
	if err != nil {
		return nil, err
	}
	table, err := readPart(r, "row table", h.dataStart()-headerSize)
	if err != nil {
		return nil, err
	}
	length := binary.LittleEndian.Uint32(table[len(table)-rowEntrySize:])
	if length > uint32(MaxFileSize-h.dataStart()) {
		return nil, formatError("%d bytes of span data take the file past the limit of %d bytes", length, MaxFileSize)
	}
	data, err := readPart(r, "span data", int(length))
	if err != nil {
		return nil, err
	}

	packed := &PackedSurface{Offset: image.Pt(int(h.OffsetX), int(h.OffsetY)), FPS: h.FPS}
	frames := frameDecoder{size: image.Pt(int(h.Width), int(h.Height)), table: table, data: data}
	for number := range int(h.Frames) {
		frame, err := frames.decode(number)
		if err != nil {
			return nil, err
		}
		packed.frames = append(packed.frames, frame)
	}
	return packed, nil
}

func readHeader(r io.Reader) (*header, error) {
	data, err := readPart(r, "header", headerSize)
	if err != nil {
		return nil, err
	}
	h := new(header)
	if _, err := binary.Decode(data, binary.LittleEndian, h); err != nil {
		return nil, err
	}
	return h, h.check()
}

func readPart(r io.Reader, name string, size int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(size)))
	if err != nil {
		return nil, fmt.Errorf("pak: %w", err)
	}
	if len(data) < size {
		return nil, formatError("file is cut short: its %s has %d bytes of %d", name, len(data), size)
	}
	return data, nil
}

type frameDecoder struct {
	size        image.Point
	table, data []byte
	runs        []gfx.Run // of the frame in hand
}

func (d *frameDecoder) decode(number int) (*gfx.Spans, error) {
	d.runs = d.runs[:0]
	for y := range d.size.Y {
		entry := d.table[(number*d.size.Y+y)*rowEntrySize:]
		start, end := binary.LittleEndian.Uint32(entry), binary.LittleEndian.Uint32(entry[rowEntrySize:])
		if start > end || end > uint32(len(d.data)) {
			return nil, formatError("frame %d row %d: runs from byte %d to %d of %d", number, y, start, end, len(d.data))
		}
		if err := d.decodeRow(y, d.data[start:end]); err != nil {
			return nil, formatError("frame %d row %d: %v", number, y, err)
		}
	}
	return gfx.NewSpans(d.size, d.runs)
}

func (d *frameDecoder) decodeRow(y int, row []byte) error {
	for end := 0; len(row) > 0; {
		if len(row) < spanHeaderSize {
			return errors.New("ends in the middle of a span's header")
		}
		x, length := int(binary.LittleEndian.Uint16(row)), int(binary.LittleEndian.Uint16(row[2:]))
		row = row[spanHeaderSize:]
		switch {
		case padded(length) > len(row):
			return fmt.Errorf("span at x=%d needs %d bytes, but the row has %d left", x, padded(length), len(row))
		case x+length > d.size.X:
			return fmt.Errorf("span ends at x=%d, past width %d", x+length, d.size.X)
		case x < end:
			return fmt.Errorf("span starts at x=%d, before the last one ends at x=%d", x, end)
		case length > 0:
			d.runs = append(d.runs, gfx.Run{X: x, Y: y, Pixels: row[:length]})
		}
		end, row = x+length, row[padded(length):]
	}
	return nil
}
