package swatch

import (
	"encoding/binary"
	"errors"
	"io"

	"golang.org/x/image/riff"

	"github.com/panzer8/panzer8/palette"
)

// A RIFF palette's "data" chunk holds a version, a count, and for each colour red, green, blue and a byte of flags.
const riffVersion, riffHeaderSize, riffEntrySize = 0x300, 4, 4

func decodeRIFF(r io.Reader) (*palette.ACT, error) {
	form, chunks, err := riff.NewReader(r)
	if err != nil {
		return nil, err
	}
	if string(form[:]) != "PAL " {
		return nil, errors.New("a RIFF file, but not a palette")
	}
	for {
		name, _, chunk, err := chunks.Next()
		if errors.Is(err, io.EOF) {
			return nil, errors.New("the palette has no data chunk")
		}
		if err != nil {
			return nil, err
		}
		if string(name[:]) == "data" {
			return decodeRIFFData(chunk)
		}
	}
}

func decodeRIFFData(chunk io.Reader) (*palette.ACT, error) {
	cutShort := errors.New("the file is cut short")
	var header struct{ Version, Count uint16 }
	if binary.Read(chunk, binary.LittleEndian, &header) != nil {
		return nil, cutShort
	}
	entries := make([][riffEntrySize]byte, header.Count)
	if binary.Read(chunk, binary.LittleEndian, entries) != nil {
		return nil, cutShort
	}
	colors := make([]palette.RGB, len(entries))
	for i, entry := range entries {
		colors[i] = palette.RGB{R: entry[0], G: entry[1], B: entry[2]}
	}
	return FromColors(colors)
}

func encodeRIFF(colors []palette.RGB) []byte {
	le := binary.LittleEndian
	dataSize := uint32(riffHeaderSize + riffEntrySize*len(colors))
	file := le.AppendUint32([]byte("RIFF"), uint32(len("PAL data"))+4+dataSize)
	file = le.AppendUint32(append(file, "PAL data"...), dataSize)
	file = le.AppendUint16(le.AppendUint16(file, riffVersion), uint16(len(colors)))
	for _, c := range colors {
		file = append(file, c.R, c.G, c.B, 0)
	}
	return file
}
