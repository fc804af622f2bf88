package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx/bmp"
)

func TestGIFOfChangesKeepsItsIndices(t *testing.T) {
	colors := color.Palette{color.RGBA{R: 9, A: 255}, color.RGBA{G: 9, A: 255}, color.RGBA{}, color.RGBA{B: 9, A: 255}}
	whole := &image.Paletted{Pix: []byte{0, 1, 2}, Stride: 3, Rect: image.Rect(0, 0, 3, 1), Palette: colors}
	change := &image.Paletted{Pix: []byte{3, 2}, Stride: 2, Rect: image.Rect(0, 0, 2, 1), Palette: colors}
	var file, stderr bytes.Buffer
	require.NoError(t, gif.EncodeAll(&file, &gif.GIF{
		Image: []*image.Paletted{whole, change}, Delay: []int{0, 0}, Config: image.Config{ColorModel: colors, Width: 3, Height: 1},
	}))
	in, out := filepath.Join(t.TempDir(), "in.gif"), filepath.Join(t.TempDir(), "out.bmp")
	require.NoError(t, os.WriteFile(in, file.Bytes(), 0o666))

	require.Zero(t, run(t.Context(), []string{"convert", in, "-o", out}, io.Discard, &stderr))

	assert.Contains(t, stderr.String(), "a BMP cannot say that index 2 is transparent")
	written, err := os.ReadFile(out)
	require.NoError(t, err)
	sheet, err := bmp.Decode(bytes.NewReader(written))
	require.NoError(t, err)
	assert.Equal(t, []byte{0, 1, 2, 3, 1, 2}, sheet.(*image.Paletted).Pix)
}
