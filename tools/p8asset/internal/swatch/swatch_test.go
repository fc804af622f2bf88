package swatch

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/palette"
)

func TestSwatchSurvivesBeingSavedInTrueColor(t *testing.T) {
	p := palette.Palette{3: {R: 9}, 200: {R: 9}, 255: {B: 1}} // mostly twins
	indexed := toPicture(&palette.ACT{Palette: p}).Frames[0]
	trueColor := image.NewRGBA(indexed.Bounds())
	draw.Draw(trueColor, trueColor.Rect, indexed, image.Point{}, draw.Src)

	act, err := fromPicture(trueColor, nil)
	require.NoError(t, err)
	assert.Equal(t, p, act.Palette)

	act, err = fromPicture(trueColor.SubImage(image.Rect(0, 0, 101, 17)), nil)
	require.NoError(t, err)
	assert.Equal(t, []palette.RGB{{}, {R: 9}}, Colors(act), "any other picture gives each colour once")
}

func TestAChartKeepsARepeatedColor(t *testing.T) {
	reds := []uint8{1, 2, 1, 1, 3, 4, 5, 5}
	chart := func(reds []uint8, columns int, cell image.Point) image.Image {
		picture := image.NewNRGBA(image.Rect(0, 0, columns*cell.X, len(reds)/columns*cell.Y))
		for i, red := range reds {
			area := image.Rectangle{Max: cell}.Add(image.Pt(i%columns*cell.X, i/columns*cell.Y))
			draw.Draw(picture, area, image.NewUniform(color.NRGBA{R: red, A: 255}), image.Point{}, draw.Src)
		}
		return picture
	}
	for name, c := range map[string]struct {
		picture  image.Image
		want     []uint8
		warnings int
	}{
		"strip":    {chart(reds, 8, image.Pt(1, 1)), reds, 0},
		"column":   {chart(reds, 1, image.Pt(8, 8)), reds, 0},
		"grid":     {chart(reds, 4, image.Pt(3, 3)), reds, 0},
		"stripes":  {chart(reds, 8, image.Pt(1, 50)), reds, 0},
		"a sprite": {chart([]uint8{1, 2, 2, 1, 2, 1, 1, 2}, 4, image.Pt(1, 1)), []uint8{1, 2}, 1},
	} {
		var got []uint8
		warnings := 0
		act, err := fromPicture(c.picture, func(string) { warnings++ })
		require.NoError(t, err, name)
		for _, color := range Colors(act) {
			got = append(got, color.R)
		}
		assert.Equal(t, c.want, got, name)
		assert.Equal(t, c.warnings, warnings, name)
	}
}

func TestBareBytes(t *testing.T) {
	var warnings []string
	for file, want := range map[string][]palette.RGB{
		"\x00\x20\x40\x01\x02\x03": {{G: 32, B: 64}, {R: 1, G: 2, B: 3}},
		"\xFF\xFE\x00":             {{R: 255, G: 254}},
		"\x00\x15\x3F":             {{G: 85, B: 255}},
	} {
		act, err := decodePAL(strings.NewReader(file), func(warning string) { warnings = append(warnings, warning) })
		require.NoError(t, err)
		assert.Equal(t, want, Colors(act))
	}
	assert.Len(t, warnings, 1)
	for file, want := range map[string]string{"1 2 3\n": `does not start with "JASC-PAL"`, "\x00\x01": "its 2 bytes"} {
		_, err := decodeQuietly(strings.NewReader(file))
		assert.ErrorContains(t, err, want)
	}
}

func decodeQuietly(r io.Reader) (*palette.ACT, error) { return decodePAL(r, func(string) {}) }

func fuzzFormat(f *testing.F, decode func(io.Reader) (*palette.ACT, error), encode func([]palette.RGB) []byte) {
	f.Helper()
	f.Add(encode([]palette.RGB{{R: 1, G: 2, B: 3}, {R: 255}}))
	f.Fuzz(func(t *testing.T, file []byte) {
		if act, err := decode(bytes.NewReader(file)); err == nil {
			again, err := decode(bytes.NewReader(encode(Colors(act))))
			require.NoError(t, err)
			assert.Equal(t, act, again)
		}
	})
}

func FuzzJASC(f *testing.F) { fuzzFormat(f, decodeQuietly, encodeJASC) }
func FuzzRIFF(f *testing.F) { fuzzFormat(f, decodeQuietly, encodeRIFF) }
func FuzzGPL(f *testing.F) {
	fuzzFormat(f, decodeGPL, func(colors []palette.RGB) []byte { return encodeGPL(colors, "Any") })
}
