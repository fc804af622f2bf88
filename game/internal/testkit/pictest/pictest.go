// Package pictest compares pictures in tests, and leaves a PNG to look at when they differ.
package pictest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// updateVariable names the environment variable that makes Match rewrite the reference pictures.
const updateVariable = "UPDATE_PICTURES"

// Match fails the test unless got, shown in p, has the colours of testdata/NAME.png.
// With UPDATE_PICTURES=1 in the environment it writes that file instead.
func Match(tb testing.TB, name string, got *gfx.Surface, p *palette.Palette) {
	tb.Helper()
	path := filepath.Join("testdata", name+".png")
	if os.Getenv(updateVariable) != "" {
		Save(tb, path, got.Paletted(p))
		return
	}
	file, err := os.ReadFile(path)
	require.NoError(tb, err, "%s=1 writes the reference picture", updateVariable)
	want, err := png.Decode(bytes.NewReader(file))
	require.NoError(tb, err, path)
	compare(tb, name, want, got.Paletted(p))
}

// Equal fails the test unless two surfaces look the same in p.
func Equal(tb testing.TB, want, got *gfx.Surface, p *palette.Palette) {
	tb.Helper()
	compare(tb, "picture", want.Paletted(p), got.Paletted(p))
}

// Difference returns how many pixels of two pictures differ in colour, and the smallest rectangle that holds them.
func Difference(a, b image.Image) (pixels int, area image.Rectangle) {
	both := a.Bounds().Union(b.Bounds())
	for y := both.Min.Y; y < both.Max.Y; y++ {
		for x := both.Min.X; x < both.Max.X; x++ {
			p := image.Pt(x, y)
			if !p.In(a.Bounds()) || !p.In(b.Bounds()) || palette.ToRGB(a.At(x, y)) != palette.ToRGB(b.At(x, y)) {
				pixels++
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return pixels, area
}

// Save writes a picture as a PNG file.
func Save(tb testing.TB, path string, picture image.Image) {
	tb.Helper()
	var file bytes.Buffer
	require.NoError(tb, png.Encode(&file, picture))
	require.NoError(tb, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(tb, os.WriteFile(path, file.Bytes(), 0o644))
}

// Keep saves a picture where it outlasts the test, and returns its path.
func Keep(tb testing.TB, name string, picture image.Image) string {
	tb.Helper()
	file := strings.ReplaceAll(fmt.Sprintf("%s-%s.png", tb.Name(), name), "/", "-")
	path := filepath.Join(os.TempDir(), "panzer8-pictures", file)
	Save(tb, path, picture)
	return path
}

func compare(tb testing.TB, name string, want, got image.Image) {
	tb.Helper()
	if pixels, area := Difference(want, got); pixels > 0 {
		tb.Errorf("%s: %d pixels differ, within %v\nwant: %s\ngot:  %s",
			name, pixels, area, Keep(tb, name+"-want", want), Keep(tb, name+"-got", got))
	}
}
