package palette

import (
	"encoding/binary"
	"fmt"
	"io"
)

// An ACT file is 256 times (red, green, blue). Image editors add a trailer of two big-endian 16-bit numbers:
// how many colours are in use, and which is transparent.
const (
	actSize         = 3 * Size
	actTrailerSize  = 4
	noneTransparent = 0xffff
)

// MaxACTSize is the length in bytes of the longest file that is read as a palette.
const MaxACTSize = 64 << 10

// ACT is the whole content of an Adobe Color Table file. The zero values of its other fields give the plain 768-byte form.
type ACT struct {
	Palette Palette
	// HasTrailer marks the 772-byte form, which alone stores Count and Transparent.
	HasTrailer bool
	// Count is the number of colours in use. The file holds all 256 whatever it says.
	Count int
	// Transparent is the index that an editor shows as transparent, or -1 for none.
	Transparent int
}

// ReadACT reads the palette of an ACT file in either size.
func ReadACT(r io.Reader) (*Palette, error) {
	file, err := DecodeACT(r)
	if err != nil {
		return nil, err
	}
	return &file.Palette, nil
}

// WriteACT writes p as a 768-byte ACT file.
func (p *Palette) WriteACT(w io.Writer) error { return (&ACT{Palette: *p}).Encode(w) }

// DecodeACT reads an ACT file with its trailer. Only a file of exactly 772 bytes has one:
// whatever else follows the 256 colours, up to [MaxACTSize], is ignored.
func DecodeACT(r io.Reader) (*ACT, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxACTSize+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("palette: %w", err)
	case len(data) < actSize:
		return nil, fmt.Errorf("palette: ACT file is cut short: %d bytes, but 256 colours take %d: %w", len(data), actSize, ErrFormat)
	case len(data) > MaxACTSize:
		return nil, fmt.Errorf("palette: ACT file is longer than the limit of %d bytes: %w", MaxACTSize, ErrFormat)
	}
	file := &ACT{Count: Size, Transparent: -1}
	for i := range file.Palette {
		file.Palette[i] = RGB{data[3*i], data[3*i+1], data[3*i+2]}
	}
	if trailer := data[actSize:]; len(trailer) == actTrailerSize {
		file.HasTrailer, file.Count = true, int(binary.BigEndian.Uint16(trailer))
		if transparent := binary.BigEndian.Uint16(trailer[2:]); transparent != noneTransparent {
			file.Transparent = int(transparent)
		}
	}
	return file, nil
}

// Encode writes the file: 772 bytes if it has a trailer, and 768 otherwise.
func (a *ACT) Encode(w io.Writer) error {
	data := a.Palette.triples()
	if a.HasTrailer {
		data = binary.BigEndian.AppendUint16(data, uint16(a.Count))
		data = binary.BigEndian.AppendUint16(data, uint16(a.Transparent))
	}
	_, err := w.Write(data)
	return err
}

func (p *Palette) triples() []byte {
	data := make([]byte, 0, actSize)
	for _, c := range p {
		data = append(data, c.R, c.G, c.B)
	}
	return data
}
