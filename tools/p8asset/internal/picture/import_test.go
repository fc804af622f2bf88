package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

func readBytes(name string, file []byte) (*Animation, error) {
	return Read(files.In(fstest.MapFS{name: {Data: file}}, name), nil)
}

func magick(t *testing.T, input []byte, args string) []byte {
	t.Helper()
	if _, err := exec.LookPath("convert"); err != nil {
		t.Skip("ImageMagick is not installed")
	}
	command := exec.Command("convert", strings.Fields(args)...)
	command.Stdin = bytes.NewReader(input)
	output, err := command.Output()
	require.NoError(t, err)
	return output
}

func TestFlavoursThatImageMagickWrites(t *testing.T) {
	const source, holed = "rose: -resize 37x21! ", "-alpha set -region 9x7+3+2 -alpha transparent +region "
	for _, c := range []struct {
		prepare, save string
		indexed       bool
		tolerance     float64
	}{
		{"", "pcx:-", false, 0},
		{"", "-compress none pcx:-", false, 0},
		{holed, "pcx:-", false, 0},
		{"-colors 200", "pcx:-", true, 0},
		{"-colors 9", "-compress none pcx:-", true, 0},
		{"-colorspace gray", "pcx:-", false, 0},
		{"", "-orient top-left tga:-", false, 0},
		{"", "-orient top-left -compress rle tga:-", false, 0},
		{"", "-flip -orient bottom-left -compress rle tga:-", false, 0},
		{holed, "-orient top-left -compress rle tga:-", false, 0},
		{"-colors 200", "-orient top-left -type palette tga:-", true, 0},
		{"-colors 9", "-orient top-left -type palette -compress rle tga:-", true, 0},
		{"-colorspace gray", "-orient top-left tga:-", false, 0},
		{"", "-orient top-left -depth 5 tga:-", false, 16},
		{"", "-quality 100 jpg:-", false, 5},
		{"", "-quality 100 -interlace plane jpg:-", false, 5},
		{"", "-quality 100 -colorspace cmyk jpg:-", false, 5},
		{"-colorspace gray", "-quality 100 jpg:-", false, 2},
	} {
		t.Run(c.prepare+" "+c.save, func(t *testing.T) {
			original := magick(t, nil, source+c.prepare+" -depth 8 png:-")
			want, err := decodePNG(original)
			require.NoError(t, err)
			got, err := readBytes("misnamed.bmp", magick(t, original, "png:- "+c.save))
			require.NoError(t, err)
			assert.Equal(t, c.indexed, got.Indexed())
			assert.Empty(t, got.Warnings)
			assert.InDeltaSlice(t, straight(want.Frames[0]).Pix, straight(got.Frames[0]).Pix, c.tolerance)
		})
	}
}

func withHeader(header any, body string) []byte {
	file, _ := binary.Append(nil, binary.LittleEndian, header)
	return append(file, body...)
}

func pcxOf(bits, planes uint8, width, height int16, lineSize uint16, body string) []byte {
	return withHeader(pcxHeader{
		Mark: pcxMark, Version: 5, Packed: 1, Bits: bits, Planes: planes, LineSize: lineSize, Left: 5, Right: 4 + width, Bottom: height - 1,
	}, body)
}

func indexedPCX() []byte {
	return pcxOf(8, 1, 3, 2, 4, "\x07\xC5\xC8\x01\x00\x0C"+strings.Repeat("\x01\x02\x03", palette.Size))
}

func indexedTGA() []byte {
	h := tgaHeader{CommentSize: 2, HasPalette: 1, Kind: 9, FirstColor: 4, Colors: 2, ColorBits: 24, Width: 2, Height: 2, Bits: 8}
	return withHeader(h, "hi"+"\x01\x02\x03\x01\x02\x03"+"\x82\x05\x00\x04")
}

func TestImportsKeepTheirIndices(t *testing.T) {
	for name, c := range map[string]struct{ file, want []byte }{
		"a run across lines, and padding": {indexedPCX(), []byte{7, 200, 200, 200, 200, 1}},
		"four planes":                     {pcxOf(1, 4, 3, 1, 1, "\x80\x40\x20\xA0"), []byte{9, 2, 12}},
		"four bits":                       {pcxOf(4, 1, 3, 1, 2, "\x1F\x30"), []byte{1, 15, 3}},
		"one bit":                         {pcxOf(1, 1, 3, 1, 2, "\xA0\x00"), []byte{1, 0, 1}},
		"bottom up, palette from 4":       {indexedTGA(), []byte{5, 4, 5, 5}},
	} {
		a, err := readBytes("x.png", c.file)
		require.NoError(t, err, name)
		assert.Equal(t, [][]byte{c.want}, indicesOf(t, a), name)
	}
}

func TestWhatATGAMeansByItsSpareBits(t *testing.T) {
	footer := func(meaning string) string {
		return strings.Repeat("\x00", 494) + meaning + "\x1A\x00\x00\x00\x00\x00\x00\x00" + tgaFooter
	}
	for name, c := range map[string]struct {
		flags      uint8
		body, want string
	}{
		"zeros":           {0, "abc\x00def\x00", "cba\xFFfed\xFF"},
		"undeclared":      {0, "abc\x00def\xFF", "cba\x00fed\xFF"},
		"a blank frame":   {8, "abc\x00def\x00", "cba\x00fed\x00"},
		"from the right":  {tgaFromRight, "abc\xFFdef\xFF", "fed\xFFcba\xFF"},
		"said to be none": {8, "abc\x00def\x01" + footer("\x01"), "cba\xFFfed\xFF"},
		"premultiplied":   {8, "\x11\x00\x33\x33def\xFF" + footer("\x04"), "\xFF\x00\x55\x33fed\xFF"},
	} {
		a, err := decodeTGA(withHeader(tgaHeader{Kind: tgaTrueColor, Width: 2, Height: 1, Bits: 32, Flags: c.flags}, c.body))
		require.NoError(t, err, name)
		assert.Equal(t, c.want, string(straight(a.Frames[0]).Pix), name)
	}
}

// turnedJPEG is 16 x 8 pixels as stored, and white only in its top left corner.
func turnedJPEG(orientation byte) []byte {
	stored := image.NewGray(image.Rect(0, 0, 16, 8))
	stored.Pix[0] = 0xFF
	var file bytes.Buffer
	_ = jpeg.Encode(&file, stored, &jpeg.Options{Quality: 100})
	exif := "\xFF\xE1\x00\x22Exif\x00\x00MM\x00\x2A\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" +
		string(orientation) + "\x00\x00\x00\x00\x00\x00"
	return slices.Insert(file.Bytes(), 2, []byte(exif)...)
}

func TestJPEGIsTurnedAsItsCameraSays(t *testing.T) {
	for orientation, corner := range []image.Point{{0, 0}, {0, 0}, {15, 0}, {15, 7}, {0, 7}, {0, 0}, {7, 0}, {7, 15}, {0, 15}} {
		a, err := decodeJPEG(turnedJPEG(byte(orientation)))
		require.NoError(t, err)
		assert.Equal(t, orientation >= 5, a.Size() == image.Pt(8, 16), orientation)
		assert.Greater(t, straight(a.Frames[0]).NRGBAAt(corner.X, corner.Y).R, uint8(240), orientation)
	}
}

func TestBadImportsNameTheFileAndTheCause(t *testing.T) {
	photo := turnedJPEG(1)
	sized := func(size string) []byte {
		return bytes.Replace(photo, []byte("\x08\x00\x08\x00\x10"), []byte("\x08"+size), 1)
	}
	for _, c := range []struct {
		name string
		file []byte
		want string
	}{
		{"x.pcx", indexedPCX()[:100], "the file is cut short"},
		{"x.pcx", indexedPCX()[:130], "some of its pixels are missing"},
		{"x.pcx", pcxOf(8, 1, 8000, 8000, 8000, "a"), "some of its pixels are missing"},
		{"x.pcx", pcxOf(8, 1, 30000, 30000, 30000, "a"), "30000 x 30000 pixels in 1 frame(s); the limits"},
		{"x.pcx", pcxOf(8, 1, 9, 1, 2, "ab"), "its lines have 2 bytes, and its width takes 9"},
		{"x.pcx", pcxOf(8, 2, 1, 1, 2, "abcd"), "2 plane(s) of 8 bits"},
		{"x.tga", indexedTGA()[:29], "some of its pixels are missing"},
		{"x.tga", append(indexedTGA()[:29], 9), "a pixel has index 9, and the palette has 6 colours"},
		{"x.tga", withHeader(tgaHeader{Kind: 10, Width: 60000, Height: 9, Bits: 24}, ""), "60000 x 9 pixels"},
		{"x.tga", []byte("a text of some length"), "not a TGA picture"},
		{"x.jpg", photo[:len(photo)-2], "some of its pixels are missing"},
		{"x.jpg", sized("\x70\x00\x70\x00"), "28672 x 28672 pixels"},
		{"x.jpg", sized("\x10\x00\x10\x00"), "some of its pixels are missing"},
		{"x.json", []byte(`{"frames": [{"frame": {"w": 1, "h": 1}}]}`), "its picture, x.png: "},
		{"x.webp", []byte("RIFF"), "not a picture"},
	} {
		_, err := readBytes(c.name, c.file)
		assert.ErrorContains(t, err, c.name+": "+c.want)
	}
}

const trimmedSheet = `{"frames": [
	{"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "duration": 50},
	{"frame": {"x": 2, "y": 1, "w": 1, "h": 1}, "spriteSourceSize": {"x": 1, "w": 1, "h": 1}, "sourceSize": {"w": 2, "h": 1}, "duration": 100}],
	"meta": {"image": "C:\\art\\SHEET.pcx", "frameTags": [{"name": "back", "from": 0, "to": 1, "direction": "reverse"}]}}`

func readSheet(part Part, text []byte) (*Animation, error) {
	return part.Read(files.In(fstest.MapFS{"in/x.json": {Data: text}, "in/sheet.pcx": {Data: indexedPCX()}}, "in/x.json"), nil)
}

func TestJSONSheet(t *testing.T) {
	a, err := readSheet(Part{Tag: "back"}, []byte(trimmedSheet))
	require.NoError(t, err)
	assert.Equal(t, [][]byte{{0, 1}, {0, 1}, {7, 200}}, indicesOf(t, a))
	assert.InDelta(t, 20, a.FPS, 0.001)
	assert.Zero(t, a.TransparentIndex())
	_, err = readSheet(Part{Tag: "run"}, []byte(trimmedSheet))
	assert.ErrorContains(t, err, `it has no tag "run", only ["back"]`)
}

func TestMarginAndSpacing(t *testing.T) {
	grid := Grid{Cell: image.Pt(1, 1), Margin: 1, Spacing: 3}
	for width, want := range map[int][][]byte{7: {{8}, {12}}, 6: {{7}, {11}}, 9: {{10}, {14}}, 8: nil} {
		whole := image.NewPaletted(image.Rect(0, 0, width, 3), testPalette().Colors())
		for i := range whole.Pix {
			whole.Pix[i] = byte(i)
		}
		a := Still(whole)
		if err := a.CutGrid(grid, 0); want == nil {
			require.EqualError(t, err, "8 x 3 pixels do not divide into cells of 1 x 1 with a margin of 1 and a spacing of 3")
		} else {
			assert.Equal(t, want, indicesOf(t, a), width)
		}
	}
}

func TestResizingMakesNoFringe(t *testing.T) {
	paint, magenta := color.NRGBA{G: 200, A: 0xFF}, color.NRGBA{R: 0xFF, B: 0xFF, A: 0xFF}
	for hole, key := range map[color.NRGBA]*palette.RGB{{}: nil, magenta: {R: 0xFF, B: 0xFF}} {
		a := Still(trueColorRow(hole, hole, paint, paint, paint, hole, hole))
		require.NoError(t, a.ResizeSmoothly(image.Pt(14, 1), key))
		for x := range 14 {
			assert.Equal(t, map[bool]color.NRGBA{true: paint, false: hole}[x >= 4 && x < 10], straight(a.Frames[0]).NRGBAAt(x, 0), x)
		}
	}
}

func TestResizingPixelArtKeepsItsIndices(t *testing.T) {
	a := Still(indexedRow(black, red, red))
	a.Offset = image.Pt(-3, 1)
	require.True(t, a.IsPixelArt())
	require.NoError(t, a.ResizeSharply(image.Pt(6, 1)))
	assert.Equal(t, [][]byte{{0, 0, 1, 1, 2, 2}}, indicesOf(t, a))
	assert.Equal(t, image.Pt(-6, 1), a.Offset)
}

func FuzzDecodePCX(f *testing.F)  { fuzzDecoder(f, indexedPCX(), decodePCX) }
func FuzzDecodeTGA(f *testing.F)  { fuzzDecoder(f, indexedTGA(), decodeTGA) }
func FuzzDecodeJPEG(f *testing.F) { fuzzDecoder(f, turnedJPEG(6), decodeJPEG) }
func FuzzJSONSheet(f *testing.F) {
	fuzzDecoder(f, []byte(trimmedSheet), func(text []byte) (*Animation, error) { return readSheet(Part{Tag: "back"}, text) })
}
