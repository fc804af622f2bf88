package swatch

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

const jascSignature = "JASC-PAL"

// decodeJASC reads the lines "JASC-PAL", a version and a count, and then that many colours.
func decodeJASC(r io.Reader) (*palette.ACT, error) {
	var header []string
	colors, err := readColors(r, jascSignature, func(line string) bool {
		if len(header) == 2 {
			return false
		}
		header = append(header, line)
		return true
	})
	if err != nil {
		return nil, err
	}
	if len(header) < 2 {
		return nil, errors.New("the file is cut short")
	}
	if header[1] != strconv.Itoa(len(colors)) {
		return nil, fmt.Errorf("the file announces %.20q colours but holds %d", header[1], len(colors))
	}
	return FromColors(colors)
}

// decodeGPL reads the line "GIMP Palette", lines like "Name: x", and colours, which may be followed by an alpha and a name.
func decodeGPL(r io.Reader) (*palette.ACT, error) {
	colors, err := readColors(r, "GIMP Palette", func(line string) bool {
		return strings.HasSuffix(strings.Fields(line)[0], ":")
	})
	if err != nil {
		return nil, err
	}
	return FromColors(colors)
}

// readColors reads a text that starts with a signature and goes on with a colour on each line, comments and headers aside.
func readColors(r io.Reader, signature string, isHeader func(line string) bool) ([]palette.RGB, error) {
	lines, err := files.Lines(r)
	if err != nil {
		return nil, err
	}
	var colors []palette.RGB
	signed := false
	for i, line := range lines {
		switch {
		case line == "" || line[0] == '#':
		case !signed && !strings.EqualFold(line, signature):
			return nil, fmt.Errorf("not a palette: it does not start with %q", signature)
		case !signed:
			signed = true
		case !isHeader(line):
			c, ok := parseColor(strings.Fields(line))
			if !ok {
				return nil, fmt.Errorf("line %d: expected three numbers from 0 to 255, found %.40q", i+1, line)
			}
			colors = append(colors, c)
		}
	}
	return colors, nil
}

func parseColor(words []string) (c palette.RGB, ok bool) {
	if len(words) < 3 {
		return c, false
	}
	for i, channel := range []*uint8{&c.R, &c.G, &c.B} {
		value, err := strconv.ParseUint(words[i], 10, 8)
		if err != nil {
			return c, false
		}
		*channel = uint8(value)
	}
	return c, true
}

func encodeJASC(colors []palette.RGB) []byte {
	text := fmt.Appendf(nil, "JASC-PAL\r\n0100\r\n%d\r\n", len(colors))
	for _, c := range colors {
		text = fmt.Appendf(text, "%d %d %d\r\n", c.R, c.G, c.B)
	}
	return text
}

func encodeGPL(colors []palette.RGB, name string) []byte {
	text := fmt.Appendf(nil, "GIMP Palette\nName: %s\nColumns: 16\n#\n", strings.Join(strings.Fields(name), " "))
	for i, c := range colors {
		text = fmt.Appendf(text, "%3d %3d %3d\tIndex %d\n", c.R, c.G, c.B, i)
	}
	return text
}
