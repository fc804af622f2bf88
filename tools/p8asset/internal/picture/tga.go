package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/panzer8/panzer8/palette"
)

// tgaHeader starts a TGA file. A comment, a palette and the pixels follow. Version 2 adds a footer.
type tgaHeader struct {
	CommentSize, HasPalette, Kind uint8
	FirstColor, Colors            uint16
	ColorBits                     uint8
	_                             [4]byte
	Width, Height                 uint16
	Bits, Flags                   uint8
}

const (
	tgaIndexed, tgaTrueColor, tgaGray, tgaPacked = 1, 2, 3, 8       // in Kind
	tgaAlphaBits, tgaFromRight, tgaFromTop       = 0x0F, 0x10, 0x20 // in Flags
	tgaRunMark, tgaMaxRun                        = 0x80, 128        // in packed pixels
	tgaStraight, tgaPremultiplied                = 3, 4             // what the footer may say of alpha
	tgaFooter                                    = "TRUEVISION-XFILE.\x00"
)

func decodeTGA(file []byte) (*Animation, error) {
	var h tgaHeader
	start, err := binary.Decode(file, binary.LittleEndian, &h)
	if err != nil {
		return nil, errCutShort
	}
	if err := h.check(); err != nil {
		return nil, err
	}
	start += int(h.CommentSize)
	end := start + int(h.HasPalette)*int(h.Colors)*bytesFor(h.ColorBits)
	if end > len(file) {
		return nil, errCutShort
	}
	pixels, err := h.unpack(file[end:])
	if err != nil {
		return nil, err
	}
	if h.kind() != tgaIndexed {
		frame := image.NewNRGBA(h.bounds())
		h.eachPixel(pixels, func(at int, pixel []byte) { h.readColor(frame.Pix[4*at:], pixel) })
		h.settleAlpha(frame.Pix, h.Bits, file)
		return Still(frame), nil
	}
	entries := make([]byte, 4*int(h.Colors))
	for i := range int(h.Colors) {
		h.readColor(entries[4*i:], file[start+i*bytesFor(h.ColorBits):][:bytesFor(h.ColorBits)])
	}
	h.settleAlpha(entries, h.ColorBits, file)
	frame, err := h.indexed(pixels, entries)
	return Still(frame), err
}

func bytesFor(bits uint8) int { return (int(bits) + 7) / 8 }

func (h *tgaHeader) kind() uint8 { return h.Kind &^ tgaPacked }

func (h *tgaHeader) bounds() image.Rectangle { return image.Rect(0, 0, int(h.Width), int(h.Height)) }

func (h *tgaHeader) check() error {
	colorDepths := []uint8{15, 16, 24, 32}
	depths, known := map[uint8][]uint8{tgaIndexed: {8}, tgaTrueColor: colorDepths, tgaGray: {8, 16}}[h.kind()]
	switch {
	case !known || h.HasPalette > 1:
		return errors.New("not a TGA picture")
	case !slices.Contains(depths, h.Bits):
		return fmt.Errorf("it has %d bits to a pixel, and this kind of TGA is read with %d", h.Bits, depths)
	case h.kind() == tgaIndexed && (h.HasPalette == 0 || h.Colors == 0 || !slices.Contains(colorDepths, h.ColorBits)):
		return errors.New("it is indexed, but has no palette of 15, 16, 24 or 32 bits")
	}
	return CheckSize(h.bounds().Size(), 1)
}

// unpack returns the bytes of all pixels. A run may go on into the next row.
func (h *tgaHeader) unpack(body []byte) ([]byte, error) {
	each := bytesFor(h.Bits)
	size := int(h.Width) * int(h.Height) * each
	if h.Kind&tgaPacked == 0 && len(body) >= size {
		return body, nil
	}
	if h.Kind&tgaPacked == 0 || size > len(body)/(1+each)*each*tgaMaxRun {
		return nil, errPixelsMissing
	}
	pixels := make([]byte, 0, size+each*tgaMaxRun)
	for len(pixels) < size {
		if len(body) == 0 {
			return nil, errPixelsMissing
		}
		count := int(body[0]&^tgaRunMark) + 1
		stored, repeats := min(count*each, size-len(pixels)), 1
		if body[0] >= tgaRunMark {
			stored, repeats = each, count
		}
		if len(body) < 1+stored {
			return nil, errPixelsMissing
		}
		for range repeats {
			pixels = append(pixels, body[1:1+stored]...)
		}
		body = body[1+stored:]
	}
	return pixels, nil
}

// eachPixel visits the stored pixels, each with its number in reading order.
func (h *tgaHeader) eachPixel(pixels []byte, visit func(at int, pixel []byte)) {
	width, height, each := int(h.Width), int(h.Height), bytesFor(h.Bits)
	for y := range height {
		row := mirrored(y, height, h.Flags&tgaFromTop == 0) * width
		for x := range width {
			visit(row+mirrored(x, width, h.Flags&tgaFromRight != 0), pixels[(y*width+x)*each:][:each])
		}
	}
}

// readColor writes a stored colour as red, green, blue and alpha.
func (h *tgaHeader) readColor(dst, stored []byte) {
	dst[3] = 0xFF
	switch {
	case h.kind() == tgaGray:
		dst[0], dst[1], dst[2] = stored[0], stored[0], stored[0]
		copy(dst[3:4], stored[1:])
	case len(stored) == 2:
		bits := uint(binary.LittleEndian.Uint16(stored))
		scaled := func(shift uint) byte { return byte((bits>>shift&31*255 + 15) / 31) }
		dst[0], dst[1], dst[2], dst[3] = scaled(10), scaled(5), scaled(0), byte(bits>>15*0xFF)
	default:
		dst[0], dst[1], dst[2] = stored[2], stored[1], stored[0]
		copy(dst[3:4], stored[3:])
	}
}

// settleAlpha decides whether the spare bits of colours are an alpha. Many programs fill them with zeros, and many
// that store an alpha do not declare it.
func (h *tgaHeader) settleAlpha(colors []byte, bits uint8, file []byte) {
	anyShows := false
	for c := range slices.Chunk(colors, 4) {
		anyShows = anyShows || c[3] != 0
	}
	isAlpha := anyShows || h.Flags&tgaAlphaBits != 0
	if bits <= 16 && h.kind() != tgaGray {
		isAlpha = anyShows && h.Flags&tgaAlphaBits != 0
	}
	meaning, isStated := tgaAlphaMeaning(file)
	if isStated {
		isAlpha = meaning == tgaStraight || meaning == tgaPremultiplied
	}
	for c := range slices.Chunk(colors, 4) {
		if !isAlpha {
			c[3] = 0xFF
		} else if meaning == tgaPremultiplied && c[3] != 0 {
			for i := range 3 {
				c[i] = byte(min(int(c[i])*0xFF/int(c[3]), 0xFF))
			}
		}
	}
}

// tgaAlphaMeaning returns the last byte of the extension area, which the footer may point to.
func tgaAlphaMeaning(file []byte) (meaning byte, isStated bool) {
	const areaSize, pointersSize = 495, 8
	rest, hasFooter := bytes.CutSuffix(file, []byte(tgaFooter))
	if !hasFooter || len(rest) < pointersSize {
		return 0, false
	}
	area := int64(binary.LittleEndian.Uint32(rest[len(rest)-pointersSize:]))
	if area == 0 || area+areaSize > int64(len(rest)) {
		return 0, false
	}
	return rest[area+areaSize-1], true
}

func (h *tgaHeader) indexed(pixels, entries []byte) (image.Image, error) {
	first := int(h.FirstColor)
	colors := make(color.Palette, min(first+int(h.Colors), palette.Size))
	for i := range colors {
		if colors[i] = (color.NRGBA{A: 0xFF}); i >= first {
			c := entries[4*(i-first):]
			colors[i] = color.NRGBA{R: c[0], G: c[1], B: c[2], A: c[3]}
		}
	}
	frame := image.NewPaletted(h.bounds(), colors)
	h.eachPixel(pixels, func(at int, pixel []byte) { frame.Pix[at] = pixel[0] })
	if highest := int(slices.Max(frame.Pix)); highest >= len(colors) {
		return nil, fmt.Errorf("a pixel has index %d, and the palette has %d colours", highest, len(colors))
	}
	return frame, nil
}
