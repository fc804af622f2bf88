package swatch

import (
	"encoding/hex"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// decodeHex reads a colour on each line: RRGGBB as in .hex files, AARRGGBB as Paint.NET writes it, or CSS's #RRGGBBAA.
func decodeHex(r io.Reader) (*palette.ACT, error) {
	lines, err := files.Lines(r)
	if err != nil {
		return nil, err
	}
	var values [][]byte
	isCSS := false
	for i, line := range lines {
		line, _, _ = strings.Cut(line, ";")
		if line = strings.TrimSpace(line); line == "" || strings.Fields(line)[0] == "#" {
			continue
		}
		digits, hasHash := strings.CutPrefix(strings.ToLower(line), "#")
		value, err := hex.DecodeString(strings.TrimPrefix(digits, "0x"))
		if err != nil || len(value) != 3 && len(value) != 4 {
			return nil, fmt.Errorf("line %d: expected a colour such as ff8000, found %.40q", i+1, line)
		}
		values, isCSS = append(values, value), isCSS || hasHash
	}
	allOpaque := func(alphaAt int) bool {
		return !slices.ContainsFunc(values, func(value []byte) bool { return len(value) == 4 && value[alphaAt] != 0xFF })
	}
	alphaIsLast := isCSS
	if allOpaque(0) != allOpaque(3) {
		alphaIsLast = allOpaque(3)
	}
	colors := make([]palette.RGB, len(values))
	for i, value := range values {
		if len(value) == 4 && !alphaIsLast {
			value = value[1:]
		}
		colors[i] = palette.RGB{R: value[0], G: value[1], B: value[2]}
	}
	return FromColors(colors)
}
