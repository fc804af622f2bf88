package pak

import (
	"encoding/binary"
	"image"
	"io"
)

// Encode writes the sprite as a PAK file, packed as NetPanzer packs: one span for each longest run, left to right.
// A sprite that [Decode] would refuse, being empty or past the limits, is an error, and nothing is written.
func (p *PackedSurface) Encode(w io.Writer) error {
	h := header{
		Version: version, Width: int32(p.Size().X), Height: int32(p.Size().Y), Frames: int32(p.Frames()),
		FPS: p.FPS, OffsetX: int32(p.Offset.X), OffsetY: int32(p.Offset.Y),
	}
	if err := h.check(); err != nil {
		return err
	}
	if image.Pt(int(h.OffsetX), int(h.OffsetY)) != p.Offset {
		return formatError("offset %v does not fit in 32 bits", p.Offset)
	}
	rowStarts, data := p.encodeSpans()
	if size := h.dataStart() + len(data); size > MaxFileSize {
		return formatError("the file would have %d bytes, past the limit of %d", size, MaxFileSize)
	}
	if err := binary.Write(w, binary.LittleEndian, h); err != nil {
		return err
	}
	if err := binary.Write(w, binary.LittleEndian, rowStarts); err != nil {
		return err
	}
	_, err := w.Write(data)
	return err
}

func (p *PackedSurface) encodeSpans() (rowStarts []uint32, data []byte) {
	startRowsThrough := func(row int) {
		for len(rowStarts) <= row {
			rowStarts = append(rowStarts, uint32(len(data)))
		}
	}
	height := p.Size().Y
	for number, frame := range p.frames {
		for run := range frame.Runs() {
			startRowsThrough(number*height + run.Y)
			data = binary.LittleEndian.AppendUint16(data, uint16(run.X))
			data = binary.LittleEndian.AppendUint16(data, uint16(len(run.Pixels)))
			data = append(data, run.Pixels...)
			for len(data) < padded(len(data)) {
				data = append(data, padding)
			}
		}
	}
	startRowsThrough(p.Frames() * height)
	return rowStarts, data
}
