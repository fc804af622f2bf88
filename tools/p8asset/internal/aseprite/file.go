// Package aseprite reads Aseprite's own files, and flattens their layers.
//
// A file is little-endian: a header, and for each frame a small header and a list of chunks. The first frame's chunks
// describe the layers, from the bottom up, with each group before its children. A cel is what one layer shows in one frame.
package aseprite

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"time"

	"github.com/panzer8/panzer8/gfx/sheet"
)

const (
	maxLayers, maxNesting = 4096, 16
	maxCels               = 1 << 20
	maxCelPixels          = 1 << 26 // in one cel, and in all tilesets
	maxDrawnPixels        = 1 << 28 // by all layers in all frames
)

// File is a file whose pixels are still packed.
type File struct {
	Size      image.Point
	Durations []time.Duration // of each frame
	Tags      []sheet.Tag

	header     header
	layers     []*layer
	frames     []frame
	tilesets   map[uint32]*tileset
	colors     color.Palette // of the frame that is being read
	hasPalette bool          // in the newer chunk, which outranks the old
	cels       int
	tilePixels int
}

type header struct {
	_                   uint32
	Mark                uint16
	Frames              uint16
	Width, Height, Bits uint16
	Flags               uint32
	Milliseconds        uint16
	_                   [8]byte
	TransparentIndex    uint8
	_                   [99]byte
}

const (
	fileMark, frameMark              = 0xA5E0, 0xF1FA
	layersHaveOpacity, groupsBlend   = 1, 2 // in the header's Flags
	indexedBits, grayBits, colorBits = 8, 16, 32
)

type frame struct {
	cels   map[int]*cel // by the number of their layer
	colors color.Palette
}

var errCutShort = errors.New("it is cut short")

// fields reads values one after another. Past the end it leaves them zero, and keeps the error.
type fields struct {
	rest []byte
	err  error
}

func (f *fields) read(value any) {
	size, err := binary.Decode(f.rest, binary.LittleEndian, value)
	if f.rest = f.rest[size:]; err != nil {
		f.rest, f.err = nil, errCutShort
	}
}

func (f *fields) take(size int64) (taken []byte) {
	if size < 0 || size > int64(len(f.rest)) {
		f.rest, f.err = nil, errCutShort
		return nil
	}
	taken, f.rest = f.rest[:size], f.rest[size:]
	return taken
}

func (f *fields) text() string {
	var size uint16
	f.read(&size)
	return string(f.take(int64(size)))
}

// Parse reads all but the pixels of the cels. The caller checks Size and the number of frames before it calls Flatten.
func Parse(file []byte) (*File, error) {
	f, r := &File{tilesets: map[uint32]*tileset{}}, &fields{rest: file}
	r.read(&f.header)
	switch h := f.header; {
	case bytes.HasPrefix(file, []byte("ASEF")):
		return nil, errors.New("these are Adobe's exchange swatches, not Aseprite's file; save them as .aco or .act")
	case r.err != nil:
		return nil, errors.New("the file is cut short")
	case h.Mark != fileMark:
		return nil, errors.New("not a file from Aseprite")
	case h.Bits != indexedBits && h.Bits != grayBits && h.Bits != colorBits:
		return nil, fmt.Errorf("it has %d bits to a pixel, and not 8, 16 or 32", h.Bits)
	}
	f.Size = image.Pt(int(f.header.Width), int(f.header.Height))
	for number := range int(f.header.Frames) {
		if err := f.readFrame(r); err != nil {
			return nil, fmt.Errorf("frame %d: %w", number+1, err)
		}
	}
	return f, nil
}

// LayerNames returns those of all layers and groups, from the bottom up.
func (f *File) LayerNames() (names []string) {
	for _, l := range f.layers {
		names = append(names, l.name)
	}
	return names
}

func (f *File) pixelSize() int { return int(f.header.Bits) / 8 }

func (f *File) readFrame(file *fields) error {
	var h struct {
		Size                          uint32
		Mark, FewChunks, Milliseconds uint16
		_                             [2]byte
		Chunks                        uint32
	}
	file.read(&h)
	if file.err == nil && h.Mark != frameMark {
		return errors.New("its header is damaged")
	}
	r := &fields{rest: file.take(int64(h.Size) - int64(binary.Size(h)))}
	f.Durations = append(f.Durations, time.Duration(cmp.Or(h.Milliseconds, f.header.Milliseconds))*time.Millisecond)
	f.frames = append(f.frames, frame{cels: map[int]*cel{}})
	for range cmp.Or(h.Chunks, uint32(h.FewChunks)) {
		var chunk struct {
			Size uint32
			Kind uint16
		}
		r.read(&chunk)
		body := &fields{rest: r.take(int64(chunk.Size) - int64(binary.Size(chunk)))}
		err := f.readChunk(chunk.Kind, body)
		if err = cmp.Or(r.err, body.err, err); err != nil {
			return err
		}
	}
	f.frames[len(f.frames)-1].colors = f.colors
	return file.err
}
