package sheet_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/gfx/sheet"
	"github.com/panzer8/panzer8/palette"
)

// look returns a sprite as digits, with a dot for each hole and a slash between rows.
func look(sprite *gfx.Sprite) string {
	var text []byte
	pixels, mask := sprite.Unpacked()
	for i, index := range pixels {
		if i > 0 && i%sprite.Size().X == 0 {
			text = append(text, '/')
		}
		text = append(text, []byte{'.', '0' + index}[mask[i]&1])
	}
	return string(text)
}

func looks(s *sheet.Sheet) (all []string) {
	for i := range s.Frames() {
		all = append(all, look(s.Frame(i)))
	}
	return all
}

func surface(rows ...string) *gfx.Surface {
	s := gfx.NewSurface(len(rows[0]), len(rows))
	for i, digit := range strings.ReplaceAll(strings.Join(rows, ""), ".", "0") {
		s.Set(i%s.Width(), i/s.Width(), palette.Index(digit-'0'))
	}
	return s
}

func encoded(tb testing.TB, picture image.Image) []byte {
	tb.Helper()
	var file bytes.Buffer
	require.NoError(tb, png.Encode(&file, picture))
	return file.Bytes()
}

func fixture(tb testing.TB, name string) []byte {
	tb.Helper()
	file, err := os.ReadFile("testdata/" + name)
	require.NoError(tb, err)
	return file
}

func only(file []byte) fs.FS { return fstest.MapFS{"art.png": {Data: file}} }

func TestCutSkipsMarginAndSpacing(t *testing.T) {
	whole := surface("9999999..", "9129349..", "9999999..", "95.9.69..", "9999999..")
	s, err := sheet.Cut(whole, sheet.Grid{Width: 2, Height: 1, Margin: 1, Spacing: 1})
	require.NoError(t, err)
	assert.Equal(t, []string{"12", "34", "..", "5.", ".6", ".."}, looks(s))
	assert.Same(t, s.Frame(5), s.Frame(-1))
	assert.Len(t, s.Loop(time.Second).Frames, 6)
	assert.Nil(t, new(sheet.Sheet).Loop(time.Second, 3).At(0))

	s, err = sheet.Cut(surface("1234.", "....."), sheet.Grid{Width: 2, Height: 2})
	require.NoError(t, err, "blank room may be left over")
	assert.Equal(t, 2, s.Frames())
}

func TestEveryFlavourOfAPictureGivesTheSameSprite(t *testing.T) {
	red, green := color.NRGBA{R: 200, A: 255}, color.NRGBA{G: 200, A: 255}
	game := palette.FromColors(color.Palette{red, green})
	indexed := func(colors color.Palette, pixels ...byte) image.Image {
		return &image.Paletted{Pix: pixels, Stride: 3, Rect: image.Rect(0, 0, 3, 1), Palette: colors}
	}
	trueColor := image.NewNRGBA(image.Rect(0, 0, 3, 1))
	copy(trueColor.Pix, []byte{190, 9, 0, 255, 0, 200, 0, 100, 0, 200, 0, 200})
	var bitmap bytes.Buffer
	require.NoError(t, bmp.Encode(&bitmap, indexed(color.Palette{color.White, green, red}, 2, 0, 1).(*image.Paletted)))
	for name, file := range map[string][]byte{
		"index 2 is transparent": encoded(t, indexed(color.Palette{red, green, color.Transparent}, 0, 2, 1)),
		"another order":          encoded(t, indexed(color.Palette{color.Transparent, green, red}, 2, 0, 1)),
		"true colour":            encoded(t, trueColor),
		"BMP":                    bitmap.Bytes(),
	} {
		picture, err := sheet.LoadPicture(only(file), "art.png", game)
		require.NoError(t, err, name)
		assert.Equal(t, "0.1", look(picture.Sprite()), name)
	}
}

func TestTheRarestOf256ColoursMakesWayForTheKey(t *testing.T) {
	greys, picture := new(palette.Palette), image.NewGray(image.Rect(0, 0, 256, 2))
	for i := range picture.Pix {
		greys[i%256], picture.Pix[i] = palette.RGB{R: byte(i), G: byte(i), B: byte(i)}, byte(i)
	}
	picture.Pix[256+70] = 0
	loaded, err := sheet.LoadPicture(only(encoded(t, picture)), "art.png", greys)
	require.NoError(t, err)
	assert.EqualValues(t, 70, loaded.Key)
	assert.Equal(t, []byte{68, 69, 69, 71}, loaded.Row(0)[68:72])
}

func TestBadSheetsNameTheFileAndTheCause(t *testing.T) {
	hero, usual := fixture(t, "hero.png"), sheet.Grid{Width: 3, Height: 2}
	huge := bytes.Clone(hero)
	copy(huge[16:], "\x00\x00\x70\x00\x00\x00\x70\x00")
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for cause, c := range map[string]struct {
		file []byte
		grid sheet.Grid
	}{
		"not a PNG or BMP":      {[]byte("GIF89a"), usual},
		"the file is cut short": {hero[:len(hero)-3], usual},
		"invalid BMP":           {[]byte("BM"), usual},
		"28672 x 28672 pixels":  {huge, usual},
		"true colour":           {encoded(t, image.NewNRGBA(image.Rect(0, 0, 3, 2))), usual},
		"needs frames of 1":     {hero, sheet.Grid{}},
		"spacing of 0":          {hero, sheet.Grid{Width: 1, Height: 1, Spacing: -1}},
		"too few for one":       {hero, sheet.Grid{Width: 3, Height: 3}},
		"do not divide":         {hero, sheet.Grid{Width: 4, Height: 2}},
		"limit of 65536":        {encoded(t, gfx.NewSurface(300, 300).Paletted(new(palette.Palette))), sheet.Grid{Width: 1, Height: 1}},
	} {
		_, err := sheet.Load(only(c.file), "art.png", c.grid, nil)
		require.ErrorContains(t, err, "art.png: ", cause)
		require.ErrorContains(t, err, cause)
	}
	_, err := sheet.LoadPalette(only(nil), "gone.png")
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func TestAnimationFollowsItsDurations(t *testing.T) {
	s, err := sheet.Cut(surface("123"), sheet.Grid{Width: 1, Height: 1})
	require.NoError(t, err)
	a := sheet.Animation{Frames: []sheet.Frame{{Sprite: s.Frame(0), Duration: 1}, {Sprite: s.Frame(1)}, {Sprite: s.Frame(2), Duration: 2}}}
	for repeat, want := range []string{"11331331", "11333333", "11331333"} {
		a.Repeat = repeat
		var got string
		for age := range time.Duration(8) {
			got += look(a.At(age - 1))
			assert.Equal(t, repeat > 0 && int(age-1) >= 3*repeat, a.Done(age-1))
		}
		assert.Equal(t, want, got, "repeat %d", repeat)
	}
	assert.Zero(t, testing.AllocsPerRun(5, func() { a.At(2) }))
	assert.Equal(t, "3", look(s.Loop(0).At(5)))
}

func FuzzLoad(f *testing.F) {
	f.Add(fixture(f, "hero.png"), 3, 2, 0, 0)
	f.Add(encoded(f, image.NewNRGBA(image.Rect(0, 0, 5, 5))), 1, 1, 1, 1)
	f.Fuzz(func(t *testing.T, file []byte, width, height, margin, spacing int) {
		grid := sheet.Grid{Width: width, Height: height, Margin: margin, Spacing: spacing}
		s, err := sheet.Load(only(file), "art.png", grid, new(palette.Palette))
		if err != nil {
			require.ErrorContains(t, err, "art.png")
			return
		}
		assert.Equal(t, image.Pt(width, height), s.Frame(-1).Size())
	})
}
