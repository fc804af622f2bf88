package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/gfx/pngfile"
)

func chunk(name, body string) string { return string(pngfile.AppendChunk(nil, name, []byte(body))) }

func fields(values ...any) string {
	var body bytes.Buffer
	for _, value := range values {
		_ = binary.Write(&body, binary.BigEndian, value) // all have a fixed size
	}
	return body.String()
}

func deflated(rows string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write([]byte(rows)) // a Buffer cannot fail
	_ = w.Close()
	return packed.String()
}

func pngOf(header pngfile.Header, chunks string) []byte {
	return []byte(pngfile.Signature + chunk("IHDR", fields(header)) + chunks + chunk("IEND", ""))
}

// indexedPNG has 3 x 1 pixels, and the colours black, red, red and, transparent, blue.
func indexedPNG(chunks string) []byte {
	return pngOf(pngfile.Header{Width: 3, Height: 1, Depth: 8, ColorType: pngfile.Indexed},
		chunk("PLTE", "\x00\x00\x00\xFF\x00\x00\xFF\x00\x00\x00\x00\xFF")+chunk("tRNS", "\xFF\xFF\xFF\x00")+chunks)
}

func control(x, width uint32, milliseconds uint16, after disposal, blend uint8) string {
	return chunk("fcTL", fields([]uint32{0, width, 1, x, 0}, milliseconds, uint16(1000), uint8(after), blend))
}

func laterFrame(pixels string) string {
	return chunk("fdAT", "\x00\x00\x00\x00"+deflated("\x00"+pixels))
}

func animatedPNG(announced uint32) []byte {
	return indexedPNG(chunk("acTL", fields(announced, uint32(0))) + chunk("IDAT", deflated("\x00\x00\x00\x00")) +
		control(0, 3, 50, keep, 0) + laterFrame("\x01\x02\x00") +
		control(1, 2, 100, restore, 1) + laterFrame("\x03\x02") +
		control(0, 1, 50, erase, 0) + laterFrame("\x00") +
		control(2, 1, 50, keep, 0) + laterFrame("\x03"))
}

func TestAnimatedPNGIsWhatAViewerShows(t *testing.T) {
	a, err := decodePNG(animatedPNG(4))
	require.NoError(t, err)
	assert.Equal(t, [][]byte{{1, 2, 0}, {1, 2, 2}, {1, 2, 2}, {0, 2, 0}, {3, 2, 3}}, indicesOf(t, a), "without the still that is no frame")
	assert.InDelta(t, 20, a.FPS, 0.001)

	_, err = decodePNG(animatedPNG(5))
	assert.EqualError(t, err, "the file announces 5 frames but holds 4")
}

func TestLooseEndsOfAPNG(t *testing.T) {
	spoiled := func(chunk string) string { return chunk[:len(chunk)-4] + "oops" }
	pixels := chunk("IDAT", deflated("\x00\x02\x01\x03"))
	for name, chunks := range map[string]string{
		"checksum of a profile": spoiled(chunk("iCCP", "x")) + pixels,
		"spare pixels":          chunk("IDAT", deflated("\x00\x02\x01\x03\x00\x01\x01\x01")),
		"spare bytes":           chunk("IDAT", deflated("\x00\x02\x01\x03")+"more"),
	} {
		a, err := decodePNG(indexedPNG(chunks))
		require.NoError(t, err, name)
		assert.Equal(t, [][]byte{{2, 1, 3}}, indicesOf(t, a), name)
	}
	for chunks, want := range map[string]string{
		spoiled(pixels):                     `the chunk "IDAT" has an invalid checksum`,
		chunk("IDAT", deflated("\x00\x02")): "some of its pixels are missing",
	} {
		_, err := decodePNG(indexedPNG(chunks))
		require.EqualError(t, err, want)
	}
	a, err := decodePNG(pngOf(pngfile.Header{Width: 1, Height: 1, Depth: 8, ColorType: pngfile.GrayAlpha},
		chunk("PLTE", "abc")+chunk("tRNS", "\x00\x07")+chunk("IDAT", deflated("\x00\x07\xFF"))))
	require.NoError(t, err, "chunks that have no place in this kind of picture")
	assert.Equal(t, color.NRGBA{R: 7, G: 7, B: 7, A: 255}, a.Frames[0].At(0, 0))
}

func TestSixteenBitsAreDecodedAsTheirHighBytes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, interlace := range []uint8{0, 1} {
		f := pngfile.File{Header: pngfile.Header{Width: 3, Height: 11, Depth: 16, ColorType: pngfile.RGBA, Interlace: interlace}}
		var rows []byte
		for _, pass := range f.Passes(image.Pt(3, 11)) {
			for range pass.Y {
				rows = append(rows, byte(random.IntN(5))) // any filter
				for range pass.X {
					rows = binary.BigEndian.AppendUint64(rows, random.Uint64())
				}
			}
		}
		file := pngOf(f.Header, chunk("IDAT", deflated(string(rows))))
		deep, err := png.Decode(bytes.NewReader(file))
		require.NoError(t, err)
		a, err := decodePNG(file)
		require.NoError(t, err)
		for i, high := range a.Frames[0].(*image.NRGBA).Pix {
			require.Equal(t, deep.(*image.NRGBA64).Pix[2*i], high)
		}
	}
}

func TestATransparentColorOfSixteenBitsIsMatchedExactly(t *testing.T) {
	a, err := decodePNG(pngOf(pngfile.Header{Width: 3, Height: 1, Depth: 16, ColorType: pngfile.Gray},
		chunk("tRNS", "\x01\x02")+chunk("IDAT", deflated("\x00\x01\x02\x01\x03\x05\x02"))))
	require.NoError(t, err)
	assert.True(t, IsTransparent(a.Frames[0].At(0, 0)))
	assert.Equal(t, color.NRGBA{R: 1, G: 1, B: 1, A: 255}, a.Frames[0].At(1, 0), "the high byte alone matches")
	assert.Equal(t, color.NRGBA{R: 5, G: 5, B: 5, A: 255}, a.Frames[0].At(2, 0), "the low byte alone matches")
}

func FuzzDecodePNG(f *testing.F) { fuzzDecoder(f, animatedPNG(4), decodePNG) }

func TestTheWidestRowsAreDecoded(t *testing.T) {
	wide := image.NewNRGBA(image.Rect(0, 0, bmp.MaxSide, 2))
	for i := range wide.Pix {
		wide.Pix[i] = byte(i % 251)
	}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, wide))
	a, err := decodePNG(file.Bytes())
	require.NoError(t, err)
	assert.True(t, bytes.Equal(wide.Pix, straight(a.Frames[0]).Pix))
}
