package sheet_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx/pngfile"
	"github.com/panzer8/panzer8/gfx/sheet"
)

// pngWith returns the file dot.png, of the indices 0 and 1, with a chunk after its header.
func pngWith(t *testing.T, chunk []byte) fstest.MapFS {
	t.Helper()
	const headerEnd = 33
	dot := &image.Paletted{Pix: []byte{0, 1}, Stride: 2, Rect: image.Rect(0, 0, 2, 1), Palette: color.Palette{color.Black, color.White}}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, dot))
	return fstest.MapFS{"dot.png": {Data: slices.Insert(file.Bytes(), headerEnd, chunk...)}}
}

func TestADamagedColorProfileDoesNotKeepAPictureOut(t *testing.T) {
	profile := pngfile.AppendChunk(nil, "iCCP", []byte("profile"))
	profile[len(profile)-1]++
	dot, err := sheet.LoadPicture(pngWith(t, profile), "dot.png", nil)
	require.NoError(t, err)
	assert.Equal(t, []byte{0, 1}, dot.Row(0))
}

func TestAnAnimatedPNGIsNotTakenForItsFirstFrame(t *testing.T) {
	_, err := sheet.LoadPicture(pngWith(t, pngfile.AppendChunk(nil, "acTL", []byte{0, 0, 0, 3, 0, 0, 0, 0})), "dot.png", nil)
	assert.EqualError(t, err, "load dot.png: the PNG is animated, in 3 frames: export it as a sprite sheet")
}
