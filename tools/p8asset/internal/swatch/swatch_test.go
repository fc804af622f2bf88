package swatch

import (
	"bytes"
	"image"
	"image/draw"
	"io"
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

	act, err := fromPicture(trueColor)
	require.NoError(t, err)
	assert.Equal(t, p, act.Palette)

	act, err = fromPicture(trueColor.SubImage(image.Rect(0, 0, 100, 1)))
	require.NoError(t, err)
	assert.Equal(t, []palette.RGB{{}, {R: 9}}, Colors(act), "any other picture gives each colour once")
}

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

func FuzzJASC(f *testing.F) { fuzzFormat(f, decodePAL, encodeJASC) }
func FuzzRIFF(f *testing.F) { fuzzFormat(f, decodePAL, encodeRIFF) }
func FuzzGPL(f *testing.F) {
	fuzzFormat(f, decodeGPL, func(colors []palette.RGB) []byte { return encodeGPL(colors, "Any") })
}
