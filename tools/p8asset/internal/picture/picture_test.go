package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

var (
	hole    = color.NRGBA{}
	black   = color.NRGBA{A: 255}
	dark    = color.NRGBA{R: 6, A: 255}
	red     = color.NRGBA{R: 255, A: 255}
	magenta = color.NRGBA{R: 255, B: 255, A: 255}
)

// testPalette has black, dark, red twice, and white for the rest.
func testPalette() *palette.Palette {
	p := palette.Palette{{}, {R: 6}, {R: 255}, {R: 255}}
	for i := 4; i < palette.Size; i++ {
		p[i] = palette.RGB{R: 255, G: 255, B: 255}
	}
	return &p
}

func trueColorRow(colors ...color.Color) image.Image {
	row := image.NewNRGBA(image.Rect(0, 0, len(colors), 1))
	for x, c := range colors {
		row.Set(x, 0, c)
	}
	return row
}

// indexedRow shows each entry of a palette once.
func indexedRow(colors ...color.Color) *image.Paletted {
	row := image.NewPaletted(image.Rect(0, 0, len(colors), 1), colors)
	for x := range colors {
		row.Pix[x] = uint8(x)
	}
	return row
}

func TestMapping(t *testing.T) {
	for name, test := range map[string]struct {
		mapping Mapping
		row     image.Image
		want    []byte
		inexact int
	}{
		"black is the key":        {Mapping{}, trueColorRow(black, dark, red), []byte{0, 1, 2}, 0},
		"nearly black is not":     {Mapping{}, trueColorRow(color.NRGBA{R: 1, A: 255}), []byte{1}, 1},
		"but not beside a hole":   {Mapping{}, trueColorRow(hole, black, black), []byte{0, 1, 1}, 1},
		"likewise when indexed":   {Mapping{}, indexedRow(black, hole), []byte{1, 0}, 1},
		"likewise when dithered":  {Mapping{Dither: true}, trueColorRow(hole, black, red), []byte{0, 1, 2}, 1},
		"a key replaces black":    {Mapping{Key: &palette.RGB{R: 255, B: 255}}, trueColorRow(magenta, black), []byte{0, 1}, 1},
		"tiles keep their black":  {Mapping{Opaque: true}, trueColorRow(hole, black), []byte{0, 0}, 0},
		"own palette keeps twins": {Mapping{}, indexedRow(black, dark, red, red), []byte{0, 1, 2, 3}, 0},
		"another goes by colour":  {Mapping{}, indexedRow(red, black, dark), []byte{2, 0, 1}, 0},
		"or by index if asked":    {Mapping{Indices: true}, indexedRow(red, black, magenta), []byte{0, 1, 2}, 0},
	} {
		test.mapping.Palette = testPalette()
		mapped, inexact, err := test.mapping.Apply(Still(test.row))
		require.NoError(t, err, name)
		assert.Equal(t, test.want, mapped.Row(0), name)
		assert.Equal(t, test.inexact, inexact, name)
	}
}

func TestTransparencyIsAMatterOfEachPicture(t *testing.T) {
	separate := &Animation{Frames: []image.Image{trueColorRow(hole), trueColorRow(black)}}
	sheet := Still(trueColorRow(hole, black))
	require.NoError(t, sheet.Cut(image.Pt(1, 1), 0))
	for a, want := range map[*Animation]palette.Index{separate: 0, sheet: 1} {
		mapped, _, err := Mapping{Palette: testPalette()}.Apply(a)
		require.NoError(t, err)
		assert.Equal(t, want, mapped.Frame(1).At(0, 0))
	}
}

func TestDitherMixesColors(t *testing.T) {
	half := color.NRGBA{R: 135, A: 255}
	mapped, _, err := Mapping{Palette: testPalette(), Dither: true}.Apply(Still(trueColorRow(half, half)))
	require.NoError(t, err)
	assert.Equal(t, []byte{2, 1}, mapped.Row(0))
}

// patchedGIF has a whole first frame, and then changes one pixel in each.
func patchedGIF(tb testing.TB) []byte {
	tb.Helper()
	patch := func(x int) *image.Paletted { return image.NewPaletted(image.Rect(x, 0, x+1, 1), color.Palette{red}) }
	var file bytes.Buffer
	require.NoError(tb, gif.EncodeAll(&file, &gif.GIF{
		Image:    []*image.Paletted{indexedRow(dark, dark, dark), patch(0), patch(1), patch(2)},
		Delay:    []int{5, 5, 5, 5},
		Disposal: []byte{gif.DisposalNone, gif.DisposalPrevious, gif.DisposalBackground, gif.DisposalNone},
	}))
	return file.Bytes()
}

func TestGIFFramesAreWhatAViewerShows(t *testing.T) {
	a, err := decodeGIF(patchedGIF(t))
	require.NoError(t, err)
	assert.Equal(t, []image.Image{
		partOfTransparent{trueColorRow(dark, dark, dark)},
		partOfTransparent{trueColorRow(red, dark, dark)},
		partOfTransparent{trueColorRow(dark, red, dark)},
		trueColorRow(dark, hole, red),
	}, a.Frames)
	assert.InDelta(t, 20, a.FPS, 0)
}

func TestHugeGIFIsRefusedUnread(t *testing.T) {
	file := patchedGIF(t)
	copy(file[len("GIF89a"):], "\x00\x20\x00\x10")
	_, err := decodeGIF(file)
	assert.ErrorContains(t, err, "8192 x 4096 pixels in 3 frame(s); the limits are")
}

func TestTurnGrowsToKeepEveryPixel(t *testing.T) {
	barrel := gfx.NewSurface(5, 1)
	barrel.Set(4, 0, 9)
	turned, err := Turn(barrel, 4, 0, -90)
	require.NoError(t, err)
	for i, tip := range []image.Point{{4, 2}, {2, 0}, {0, 2}, {2, 4}} {
		assert.EqualValues(t, 9, turned.Frame(i).At(tip.X, tip.Y), "frame %d", i)
	}
}

func TestTurnKeepsThePivotOfAPictureThatGrows(t *testing.T) {
	for _, size := range []image.Point{{8, 8}, {10, 4}, {7, 7}, {6, 3}} {
		block := gfx.NewSurface(size.X, size.Y)
		block.Fill(9)
		turned, err := Turn(block, 4, 0, 90)
		require.NoError(t, err)
		assert.Equal(t, turned.Frame(0).Paletted(new(palette.Palette)), turned.Frame(2).Paletted(new(palette.Palette)), "%v", size)
		pixels := 0
		eachOpaque(turned.Frame(1), func(image.Point) { pixels++ })
		assert.Equal(t, size.X*size.Y, pixels, "%v", size)
	}
}

func TestShadowIsWhatTheBodyDoesNotHide(t *testing.T) {
	body := gfx.NewSurface(4, 1)
	copy(body.Row(0), []byte{0, 7, 7, 7})
	shadow, err := Shadow(body, image.Pt(-2, 0))
	require.NoError(t, err)
	assert.Equal(t, []byte{255, 255, 0, 0, 0, 0}, shadow.Row(0), "one pixel wider on each side")
}

func fuzzDecoder(f *testing.F, seed []byte, decode func([]byte) (*Animation, error)) {
	f.Helper()
	f.Add(seed)
	f.Fuzz(func(t *testing.T, file []byte) {
		if a, err := decode(file); err == nil {
			mapped, _, err := Mapping{Palette: testPalette()}.Apply(a)
			require.NoError(t, err)
			assert.Equal(t, len(a.Frames), mapped.Frames())
		}
	})
}

func FuzzDecodeGIF(f *testing.F) { fuzzDecoder(f, patchedGIF(f), decodeGIF) }
