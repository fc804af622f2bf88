package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func twinColors() color.Palette { return color.Palette{black, red, red, dark} }

// gifOf returns a GIF of 4 x 1 pixels, with a frame for each delay. All but the first change one pixel to index 2.
func gifOf(t *testing.T, delays ...int) []byte {
	t.Helper()
	g := gif.GIF{Image: []*image.Paletted{indexedRow(twinColors()...)}, Delay: delays}
	for range delays[1:] {
		g.Image = append(g.Image, &image.Paletted{Pix: []byte{2}, Stride: 1, Rect: image.Rect(3, 0, 4, 1), Palette: twinColors()})
	}
	g.Config = image.Config{ColorModel: twinColors(), Width: 4, Height: 1}
	var file bytes.Buffer
	require.NoError(t, gif.EncodeAll(&file, &g))
	return file.Bytes()
}

func indicesOf(t *testing.T, a *Animation) (frames [][]byte) {
	t.Helper()
	require.True(t, a.Indexed())
	for _, frame := range a.Frames {
		frames = append(frames, frame.(*image.Paletted).Pix)
	}
	return frames
}

func TestHeldFramesAreRepeated(t *testing.T) {
	for _, c := range []struct {
		delays           []int
		frames, warnings int
		fps              float32
	}{
		{[]int{15, 5, 10}, 6, 0, 20},
		{[]int{3, 4, 3}, 3, 0, 30},
		{[]int{2, 1, 2}, 3, 0, 60},
		{[]int{3, 4, 3, 100}, 33, 0, 30},
		{[]int{0, 0}, 2, 0, 0},
		{[]int{0, 5, 10}, 4, 0, 20},
		{[]int{10, 15}, 3, 1, 12},
		{[]int{1, 65535, 65535}, 3, 1, 100},
	} {
		a, err := decodeGIF(gifOf(t, c.delays...))
		require.NoError(t, err)
		assert.Len(t, a.Frames, c.frames, c.delays)
		assert.InDelta(t, c.fps, a.FPS, 0.001, c.delays)
		assert.Len(t, a.Warnings, c.warnings, c.delays)
	}
}

func TestLooseEndsOfAGIF(t *testing.T) {
	clean := gifOf(t, 10, 5)
	want := [][]byte{{0, 1, 2, 3}, {0, 1, 2, 3}, {0, 1, 2, 2}}
	narrowed := [][]byte{{0, 1, 2}, {0, 1, 2}, {0, 1, 2}}
	const screen, firstFrame, control = "GIF89a\x04\x00", ",\x00\x00\x00\x00\x04\x00", "!\xF9"
	replaced := func(file []byte, old, with string) []byte {
		require.Contains(t, string(file), old)
		return bytes.ReplaceAll(file, []byte(old), []byte(with))
	}
	for name, c := range map[string]struct {
		file     []byte
		want     [][]byte
		warnings int
	}{
		"none":              {clean, want, 0},
		"stray bytes":       {replaced(clean, control, "\x00\x00"+control), want, 0},
		"unknown extension": {replaced(clean, control, "!\x99\x02,;\x00"+control), want, 0},
		"no screen size":    {replaced(clean, screen, "GIF89a\x00\x00"), want, 0},
		"past the edge":     {replaced(clean, screen, "GIF89a\x03\x00"), narrowed, 0},
		"spare pixels":      {replaced(replaced(clean, screen, "GIF89a\x03\x00"), firstFrame, ",\x00\x00\x00\x00\x03\x00"), narrowed, 0},
		"no trailer":        {clean[:len(clean)-1], want, 1},
	} {
		a, err := decodeGIF(slices.Clone(c.file))
		require.NoError(t, err, name)
		assert.Equal(t, c.want, indicesOf(t, a), name)
		assert.Len(t, a.Warnings, c.warnings, name)
	}
	_, err := decodeGIF(replaced(clean, firstFrame, ",\x00\x00\x00\x00\x05\x00"))
	require.EqualError(t, err, "frame 1: some of its pixels are missing")
	_, err = decodeGIF(clean[:len(clean)-3])
	require.ErrorIs(t, err, errCutShort)
}
