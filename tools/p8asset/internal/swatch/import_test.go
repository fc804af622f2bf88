package swatch

import (
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

func readText(name, file string) (*palette.ACT, error) {
	return Read(files.In(fstest.MapFS{name: {Data: []byte(file)}}, name), func(string) {})
}

func acoOf(values ...uint16) string {
	file, _ := binary.Append(nil, binary.BigEndian, values)
	return string(file)
}

func TestTheContentDecides(t *testing.T) {
	first, second := acoOf(1, 2, 0, 0xFFFF, 0x8080, 0, 0, 0, 0x100, 0x200, 0x300, 0),
		acoOf(2, 2, 0, 0xFFFF, 0x8080, 0, 0, 0, 2, 'a', 0, 0, 0x100, 0x200, 0x300, 0, 0, 1, 0)
	for _, file := range []string{
		"ff8000\n010203",
		"\uFEFF#FF8000\r\n\r\n #010203 \r\n",
		"\xFF\xFEf\x00f\x008\x000\x000\x000\x00\n\x000\x001\x000\x002\x000\x003\x00",
		"# Dusk\r0xff8000\r0x010203\r",
		"#ff8000ff\n#010203ff\n",
		";paint.net Palette File\r\n;Colors: 2\r\nFFFF8000\r\n80010203\r\n",
		"FFFF8000 ; orange\nFF010203\n",
		"JASC-PAL\r\n0100\r\n2\r\n255 128 0\r\n1 2 3\r\n",
		first, second, first + second,
	} {
		for _, name := range []string{"x.hex", "x.txt", "x.aco", "x.PspPalette", "x.act", "x.pal", "x.png", "x"} {
			act, err := readText(name, file)
			require.NoError(t, err, "%s %q", name, file)
			assert.Equal(t, []palette.RGB{{R: 255, G: 128}, {R: 1, G: 2, B: 3}}, Colors(act), "%s %q", name, file)
		}
	}
}

func TestAnACTIsNotMistakenForAPicture(t *testing.T) {
	act, err := readText("x.act", strings.Repeat("\x0A\x05\x01\x08", 192))
	require.NoError(t, err)
	assert.Equal(t, palette.RGB{R: 10, G: 5, B: 1}, act.Palette[0])
}

func TestPhotoshopsColorSpaces(t *testing.T) {
	act, err := readText("x.aco", acoOf(1, 4,
		acoHSB, 0x5555, 0xFFFF, 0x8080, 0, acoCMYK, 0, 0xFFFF, 0xFFFF, 0xFFFF, acoLab, 5429, 8081, 6989, 0, acoGray, 2000, 0, 0, 0))
	require.NoError(t, err)
	assert.Equal(t, []palette.RGB{{G: 128}, {G: 255, B: 255}, {R: 255}, {R: 204, G: 204, B: 204}}, Colors(act))
}

func TestBadPalettesNameTheFileAndTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"ff8000\nff80\n":                `x.aco: line 2: expected a colour such as ff8000, found "ff80"`,
		strings.Repeat("ff8000\n", 257): "x.aco: 257 colours; a palette has 1 to 256",
		acoOf(1, 60000):                 "x.aco: 60000 colours; a palette has 1 to 256",
		acoOf(1, 2, 0, 0, 0, 0, 0):      "x.aco: the file announces 2 colours but holds 1",
		acoOf(1, 1, 3, 0, 0, 0, 0):      "x.aco: colour 1: its colour space, 3, is none of RGB, HSB, CMYK, Lab and grey",
	} {
		_, err := readText("x.aco", file)
		assert.EqualError(t, err, want)
	}
}

func FuzzHex(f *testing.F) {
	fuzzFormat(f, decodeHex, func(colors []palette.RGB) (text []byte) {
		for _, c := range colors {
			text = fmt.Appendf(text, "FF%02X%02X%02X\r\n", c.R, c.G, c.B)
		}
		return text
	})
}

func FuzzACO(f *testing.F) {
	fuzzFormat(f, func(r io.Reader) (*palette.ACT, error) { return decodeACO(r, func(string) {}) }, func(colors []palette.RGB) []byte {
		file := acoOf(1, uint16(len(colors)))
		for _, c := range colors {
			file += acoOf(acoRGB, uint16(c.R)*257, uint16(c.G)*257, uint16(c.B)*257, 0)
		}
		return []byte(file)
	})
}
