package pak_test

import (
	"bytes"
	"encoding/hex"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
)

func encode(tb testing.TB, sprite *pak.PackedSurface) []byte {
	tb.Helper()
	var file bytes.Buffer
	require.NoError(tb, sprite.Encode(&file))
	return file.Bytes()
}

func decode(tb testing.TB, file []byte) *pak.PackedSurface {
	tb.Helper()
	sprite, err := pak.Decode(bytes.NewReader(file))
	require.NoError(tb, err)
	return sprite
}

// sampleWith returns a file of one 4x2 frame, with some of its 4-byte words replaced.
func sampleWith(tb testing.TB, changes map[int]string) []byte {
	tb.Helper()
	words := strings.Fields(`
		01000000 04000000 02000000 01000000 0000a041 ffffffff 02000000
		00000000 10000000 18000000
		00000100 07cdcdcd 02000200 0809cdcd
		01000300 010203cd`)
	for i, word := range changes {
		words[i] = word
	}
	file, err := hex.DecodeString(strings.Join(words, ""))
	require.NoError(tb, err)
	return file
}

func TestDecodeSample(t *testing.T) {
	sprite := decode(t, sampleWith(t, nil))
	s := sprite.Unpack()
	assert.Equal(t, [][]byte{{7, 0, 8, 9}, {0, 1, 2, 3}}, [][]byte{s.Row(0), s.Row(1)})
	assert.Equal(t, image.Pt(-1, 2), sprite.Offset)
	assert.InDelta(t, 20, sprite.FPS, 0)
	assert.Equal(t, sampleWith(t, nil), encode(t, sprite))
}

func TestDecodeIgnoresPaddingAndTrailingBytes(t *testing.T) {
	odd := append(sampleWith(t, map[int]string{11: "07001234"}), "junk"...)
	assert.Equal(t, sampleWith(t, nil), encode(t, decode(t, odd)))
}

func TestDecodeNamesTheFault(t *testing.T) {
	for message, changes := range map[string]map[int]string{
		"version is 2":                     {0: "02000000"},
		"size is 0x2":                      {1: "00000000"},
		"size is 4x-1":                     {2: "ffffffff"},
		"each side must be 1 to 8192":      {1: "01200000"},
		"frame count is 2147483647":        {3: "ffffff7f"},
		"limit of 134217728 pixels":        {1: "00200000", 2: "00200000", 3: "03000000"},
		"rows need more than the limit":    {1: "01000000", 2: "00200000", 3: "00200000"},
		"its row table has 36 bytes of":    {3: "00000100"},
		"take the file past the limit":     {9: "ffffffff"},
		"row 0: runs from byte 20 to 16":   {7: "14000000"},
		"row 0: runs from byte 0 to 28":    {8: "1c000000"},
		"middle of a span's header":        {8: "0a000000"},
		"row 1: span at x=1 needs 8 bytes": {14: "01000500"},
		"span ends at x=5, past width 4":   {14: "02000300"},
		"before the last one ends at x=1":  {12: "00000200"},
	} {
		_, err := pak.Decode(bytes.NewReader(sampleWith(t, changes)))
		require.ErrorIs(t, err, pak.ErrFormat, message)
		assert.ErrorContains(t, err, message)
	}
}

func TestDecodeRefusesEveryCut(t *testing.T) {
	file := sampleWith(t, nil)
	for length := range file {
		_, err := pak.Decode(bytes.NewReader(file[:length]))
		assert.ErrorContains(t, err, "cut short", "%d bytes", length)
	}
}

func TestEncodeRefusesWhatDecodeWould(t *testing.T) {
	for _, s := range []*gfx.Surface{gfx.NewSurface(0, 1), gfx.NewSurface(pak.MaxSide+1, 1)} {
		var file bytes.Buffer
		require.ErrorIs(t, pak.Pack(s).Encode(&file), pak.ErrFormat)
		assert.Zero(t, file.Len())
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sampleWith(f, nil))
	f.Add(encode(f, pak.Pack(noise(rand.New(rand.NewPCG(1, 0)), image.Pt(70, 2), 2, 20))))
	f.Fuzz(func(t *testing.T, file []byte) {
		sprite, err := pak.Decode(bytes.NewReader(file))
		if err != nil {
			require.ErrorIs(t, err, pak.ErrFormat)
			return
		}
		canonical := encode(t, sprite)
		require.Equal(t, canonical, encode(t, decode(t, canonical)))

		screen, want := gfx.NewScreen(80, 4), gfx.NewSurface(80, 4)
		screen.BlitSpans(sprite.Frame(0), image.Point{})
		for run := range sprite.Frame(0).Runs() {
			for i, index := range run.Pixels {
				want.Set(run.X+i, run.Y, index)
			}
		}
		require.Equal(t, want, screen.Clone())
	})
}
