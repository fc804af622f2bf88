package swatch

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// isText reports whether a .pal file is meant to be JASC's, even if it has a fault.
func isText(file []byte) bool {
	lines, _ := files.Lines(bytes.NewReader(file))
	return slices.ContainsFunc(lines, func(line string) bool { return strings.EqualFold(line, jascSignature) }) ||
		utf8.Valid(file) && !bytes.ContainsFunc(file, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) })
}

// decodeRaw reads bare red, green and blue bytes. Those of programs for VGA cards have six bits.
func decodeRaw(file []byte, warn func(string)) (*palette.ACT, error) {
	const sixBits = 63
	if len(file)%3 != 0 || len(file) > 3*palette.Size {
		return nil, fmt.Errorf("not a palette: it is neither JASC nor RIFF, and its %d bytes are not 1 to 256 colours of three", len(file))
	}
	brightest := 255
	if slices.Max(file) <= sixBits {
		brightest = sixBits
		warn("no byte is above 63, so the colours are taken to have six bits, and are scaled to 255")
	}
	scaled := func(value byte) uint8 { return uint8((int(value)*255 + brightest/2) / brightest) }
	var colors []palette.RGB
	for c := range slices.Chunk(file, 3) {
		colors = append(colors, palette.RGB{R: scaled(c[0]), G: scaled(c[1]), B: scaled(c[2])})
	}
	return FromColors(colors)
}
