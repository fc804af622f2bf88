package picture

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/panzer8/panzer8/palette"
)

// pcxHeader starts a PCX file. Rows follow, each as one line for every plane. A palette of 256 colours comes last.
type pcxHeader struct {
	Mark, Version, Packed, Bits uint8
	Left, Top, Right, Bottom    int16
	_                           [4]byte
	Colors                      [16 * 3]byte
	_                           byte
	Planes                      uint8
	LineSize                    uint16
	_                           [60]byte
}

const (
	pcxMark, pcxPaletteMark = 10, 12
	pcxRunMark, pcxMaxRun   = 0xC0, 0x3F
)

func decodePCX(file []byte) (*Animation, error) {
	var h pcxHeader
	start, err := binary.Decode(file, binary.LittleEndian, &h)
	if err != nil {
		return nil, errCutShort
	}
	if err := h.check(); err != nil {
		return nil, err
	}
	body, colors := file[start:], h.headerColors()
	if h.Bits == 8 && h.Planes == 1 {
		body, colors = cutPCXPalette(body)
	}
	rows, err := h.unpack(body)
	if err != nil {
		return nil, err
	}
	if h.isTrueColor() {
		return Still(h.trueColor(rows)), nil
	}
	a := Still(h.indexed(rows, colors))
	if h.Bits == 8 && len(body) == len(file[start:]) {
		a.warnf("it has no palette at its end, so it is read as greys")
	}
	return a, nil
}

func (h *pcxHeader) bounds() image.Rectangle {
	return image.Rectangle{Max: image.Pt(int(h.Right)-int(h.Left)+1, int(h.Bottom)-int(h.Top)+1)}
}

func (h *pcxHeader) isTrueColor() bool { return h.Bits == 8 && (h.Planes == 3 || h.Planes == 4) }

func (h *pcxHeader) check() error {
	isIndexed := h.Planes == 1 && slices.Contains([]uint8{1, 2, 4, 8}, h.Bits) || h.Bits == 1 && h.Planes >= 2 && h.Planes <= 4
	const mostPadding = 16 // bytes in a line
	needed := (h.bounds().Dx()*int(h.Bits) + 7) / 8
	switch {
	case h.Mark != pcxMark || h.Packed > 1:
		return errors.New("not a PCX picture")
	case !isIndexed && !h.isTrueColor():
		return fmt.Errorf("%d plane(s) of %d bits are no kind of PCX", h.Planes, h.Bits)
	case needed > 0 && (int(h.LineSize) < needed || int(h.LineSize) > needed+mostPadding):
		return fmt.Errorf("its lines have %d bytes, and its width takes %d", h.LineSize, needed)
	}
	return CheckSize(h.bounds().Size(), 1)
}

// headerColors returns the palette of a picture with up to 16 colours.
func (h *pcxHeader) headerColors() color.Palette {
	const withoutPalette = 3 // a version
	count := 1 << min(h.Bits*h.Planes, 4)
	colors := triples(h.Colors[:3*count])
	isBlank := !slices.ContainsFunc(colors, func(c color.Color) bool { return c != colors[0] })
	switch {
	case count == 2 && (isBlank || h.Version == withoutPalette):
		return triples([]byte{0, 0, 0, 0xFF, 0xFF, 0xFF})
	case isBlank && colors[0] == color.NRGBA{A: 0xFF} || h.Version == withoutPalette:
		for i := range colors {
			colors[i] = egaColor(uint8(i))
		}
	}
	return colors
}

// egaColor returns one of the sixteen colours that a PC starts with.
func egaColor(index uint8) color.Color {
	const brown = 6
	level := func(bit uint8) uint8 { return index>>bit&1*0xAA + index>>3*0x55 }
	if index == brown {
		return color.NRGBA{R: 0xAA, G: 0x55, A: 0xFF}
	}
	return color.NRGBA{R: level(2), G: level(1), B: level(0), A: 0xFF}
}

// cutPCXPalette takes the palette off the end of a file. One without gets greys.
func cutPCXPalette(body []byte) (pixels []byte, colors color.Palette) {
	if mark := len(body) - 3*palette.Size - 1; mark >= 0 && body[mark] == pcxPaletteMark {
		return body[:mark], triples(body[mark+1:])
	}
	for i := range palette.Size {
		colors = append(colors, color.NRGBA{R: uint8(i), G: uint8(i), B: uint8(i), A: 0xFF})
	}
	return body, colors
}

func triples(channels []byte) (colors color.Palette) {
	for c := range slices.Chunk(channels, 3) {
		colors = append(colors, color.NRGBA{R: c[0], G: c[1], B: c[2], A: 0xFF})
	}
	return colors
}

// unpack returns all lines. Some programs let a run go on into the next.
func (h *pcxHeader) unpack(body []byte) ([]byte, error) {
	size := h.bounds().Dy() * int(h.Planes) * int(h.LineSize)
	if h.Packed == 0 && len(body) >= size {
		return body, nil
	}
	if h.Packed == 0 || size > len(body)*(pcxMaxRun+1)/2 {
		return nil, errPixelsMissing
	}
	lines := make([]byte, 0, size+pcxMaxRun)
	for len(lines) < size {
		count := byte(1)
		if len(body) > 0 && body[0] >= pcxRunMark {
			count, body = body[0]&pcxMaxRun, body[1:]
		}
		if len(body) == 0 {
			return nil, errPixelsMissing
		}
		for range count {
			lines = append(lines, body[0])
		}
		body = body[1:]
	}
	return lines, nil
}

func (h *pcxHeader) line(lines []byte, y, plane int) []byte {
	return lines[(y*int(h.Planes)+plane)*int(h.LineSize):]
}

func (h *pcxHeader) trueColor(lines []byte) image.Image {
	frame := image.NewNRGBA(h.bounds())
	for y := range frame.Rect.Dy() {
		row := frame.Pix[y*frame.Stride:]
		for x := range frame.Rect.Dx() {
			row[4*x+3] = 0xFF
			for plane := range int(h.Planes) {
				row[4*x+plane] = h.line(lines, y, plane)[x]
			}
		}
	}
	return frame
}

func (h *pcxHeader) indexed(lines []byte, colors color.Palette) image.Image {
	frame, bits := image.NewPaletted(h.bounds(), colors), int(h.Bits)
	for y := range frame.Rect.Dy() {
		for plane := range int(h.Planes) {
			line := h.line(lines, y, plane)
			for x := range frame.Rect.Dx() {
				frame.Pix[y*frame.Stride+x] |= line[x*bits/8] << (x * bits % 8) >> (8 - bits) << plane
			}
		}
	}
	return frame
}
