package palette

import (
	"bytes"
	"fmt"
	"io"
)

// A TBL file is a 768-byte header, then entry screen*256 + sprite of a table. The header names the palette that the
// table was made for: it is either that palette's ACT file, or its first 192 colours padded to four bytes each.
const tblSize = actSize + Size*Size

// TBL is the content of one of NetPanzer's colour table files.
type TBL struct {
	Table  *Table
	header [actSize]byte
}

// NewTBL returns the file that stores a table made for p.
func NewTBL(table *Table, p *Palette) *TBL {
	return &TBL{Table: table, header: [actSize]byte(p.triples())}
}

// DecodeTBL reads a table file, which is exactly 66,304 bytes long.
func DecodeTBL(r io.Reader) (*TBL, error) {
	data, err := io.ReadAll(io.LimitReader(r, tblSize+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("palette: %w", err)
	case len(data) < tblSize:
		return nil, fmt.Errorf("palette: TBL file is cut short: %d bytes of %d: %w", len(data), tblSize, ErrFormat)
	case len(data) > tblSize:
		return nil, fmt.Errorf("palette: TBL file is longer than %d bytes: %w", tblSize, ErrFormat)
	}
	file := &TBL{Table: new(Table), header: [actSize]byte(data)}
	for i, result := range data[actSize:] {
		file.Table[i%Size][i/Size] = result
	}
	return file, nil
}

// Encode writes the file.
func (t *TBL) Encode(w io.Writer) error {
	data := append(make([]byte, 0, tblSize), t.header[:]...)
	for i := range Size * Size {
		data = append(data, t.Table[i%Size][i/Size])
	}
	_, err := w.Write(data)
	return err
}

// BelongsTo reports whether the file's header says that its table was made for p.
func (t *TBL) BelongsTo(p *Palette) bool {
	if bytes.Equal(t.header[:], p.triples()) {
		return true
	}
	for i, c := range p[:actSize/4] {
		if c != (RGB{t.header[4*i], t.header[4*i+1], t.header[4*i+2]}) {
			return false
		}
	}
	return true
}
