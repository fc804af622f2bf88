package aseprite

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx/sheet"
)

// words writes each int as 16 bits, and all else as it is.
func words(values ...any) string {
	var out []byte
	for _, value := range values {
		switch v := value.(type) {
		case int:
			out = binary.LittleEndian.AppendUint16(out, uint16(v))
		case string:
			out = append(out, v...)
		default:
			out, _ = binary.Append(out, binary.LittleEndian, v)
		}
	}
	return string(out)
}

func zeros(count int) string { return strings.Repeat("\x00", count) }

func chunk(kind int, values ...any) string {
	body := words(values...)
	return words(uint32(6+len(body)), kind, body)
}

func packed(pixels string) string {
	var out bytes.Buffer
	w := zlib.NewWriter(&out)
	_, _ = w.Write([]byte(pixels))
	_ = w.Close()
	return out.String()
}

func layerOf(name string, flags, kind, depth int, blend blendMode, opacity uint8) string {
	return chunk(0x2004, flags, kind, depth, 0, 0, blend, opacity, zeros(3), len(name), name, uint32(0))
}

func plainLayer(name string, depth int) string {
	return layerOf(name, isVisible, 0, depth, normal, 255)
}

func celOf(layer, x, lift, kind int, rest ...any) string {
	return chunk(0x2005, layer, x, 0, uint8(255), kind, lift, zeros(5), words(rest...))
}

func row(layer, x, width int, pixels string) string {
	return celOf(layer, x, 0, packedCel, width, 1, packed(pixels))
}

// fileOf returns a file that is one pixel high, whose transparent index is 1, and whose frames last 50 ms, 100 ms, ...
func fileOf(bits, width int, flags uint32, frames ...[]string) []byte {
	file := words(uint32(0), 0xA5E0, len(frames), width, 1, bits, flags, 100, zeros(8), uint8(1), zeros(99))
	for i, chunks := range frames {
		body := strings.Join(chunks, "")
		file += words(uint32(16+len(body)), 0xF1FA, len(chunks), 50*(i+1), zeros(6), body)
	}
	return []byte(file)
}

func indexedFile() []byte {
	return fileOf(8, 3, layersHaveOpacity, []string{
		chunk(0x2019, uint32(2), uint32(0), uint32(1), zeros(8), 1, "\x01\x02\x03\xFF", 1, "n", 0, "\x04\x05\x06\xFF"),
		chunk(0x0004, 1, "\x00\x01\x09\x09\x09"),
		plainLayer("hull", 0), layerOf("top", isVisible, groupLayer, 0, normal, 0), plainLayer("gun", 1),
		layerOf("notes", 0, groupLayer, 0, normal, 0), plainLayer("arrow", 1), layerOf("photo", isVisible|isReference, 0, 0, normal, 255),
		chunk(0x2018, 1, zeros(8), 0, 2, uint8(2), 3, zeros(10), 4, "fire"), chunk(0x2020, "a note"),
		row(0, -1, 3, "\x09\x00\x02"), celOf(2, 1, 0, plainCel, 2, 1, "\x03\x01"), row(4, 0, 3, "\x07\x07\x07"), row(5, 0, 1, "\x08"),
	}, []string{
		celOf(0, -1, 0, linkedCel, 0),
	}, []string{
		celOf(0, -1, 2, linkedCel, 0), row(2, 1, 2, "\x04\x04"),
	})
}

func flatten(file []byte, only string) ([]image.Image, error) {
	f, err := Parse(file)
	if err != nil {
		return nil, err
	}
	frames, _, err := f.Flatten(only)
	return frames, err
}

func pixelsOf(t *testing.T, file []byte, only string) (pixels []string) {
	t.Helper()
	frames, err := flatten(file, only)
	require.NoError(t, err)
	for _, frame := range frames {
		if indexed, ok := frame.(*image.Paletted); ok {
			pixels = append(pixels, string(indexed.Pix))
		} else {
			pixels = append(pixels, string(frame.(*image.NRGBA).Pix))
		}
	}
	return pixels
}

func TestIndexedLayersGroupsAndLinks(t *testing.T) {
	assert.Equal(t, []string{"\x00\x03\x01", "\x00\x02\x01", "\x00\x02\x04"}, pixelsOf(t, indexedFile(), ""))
	assert.Equal(t, "\x07\x07\x07", pixelsOf(t, indexedFile(), "notes")[0])

	f, err := Parse(indexedFile())
	require.NoError(t, err)
	assert.Equal(t, []sheet.Tag{{Name: "fire", To: 2, Direction: "pingpong", Repeat: 3}}, f.Tags)
	assert.Equal(t, []time.Duration{50 * time.Millisecond, 100 * time.Millisecond, 150 * time.Millisecond}, f.Durations)
	frames, warnings, err := f.Flatten("")
	require.NoError(t, err)
	assert.Empty(t, warnings)
	assert.Equal(t, color.Palette{color.NRGBA{1, 2, 3, 255}, color.NRGBA{4, 5, 6, 0}}, frames[0].(*image.Paletted).Palette[:2])
}

func TestABackgroundHasNoHoles(t *testing.T) {
	background := layerOf("sky", isVisible|isBackground, 0, 0, normal, 255)
	frames, err := flatten(fileOf(8, 1, 0, []string{chunk(0x0011, 1, "\x01\x01\x3F\x00\x15"), background, row(0, 0, 1, "\x01")}), "")
	require.NoError(t, err)
	assert.Equal(t, color.NRGBA{255, 0, 85, 255}, frames[0].At(0, 0))
}

func TestOpacity(t *testing.T) {
	gray := []string{plainLayer("a", 0), layerOf("b", isVisible, 0, 0, normal, 51), row(0, 0, 1, "\x64\xFF"), row(1, 0, 2, "\xC8\xFF\xC8\xFF")}
	assert.Equal(t, []string{"\x78\x78\x78\xFF\xC8\xC8\xC8\x33"}, pixelsOf(t, fileOf(16, 2, layersHaveOpacity, gray), ""))
	assert.Equal(t, []string{"\xC8\xC8\xC8\xFF"}, pixelsOf(t, fileOf(16, 1, 0, gray), ""), "in an old file")

	group := []string{layerOf("g", isVisible, groupLayer, 0, normal, 51), plainLayer("a", 1), row(1, 0, 1, "abc\xFF")}
	assert.Equal(t, []string{"abc\x33"}, pixelsOf(t, fileOf(32, 1, layersHaveOpacity|groupsBlend, group), ""))
	assert.Equal(t, []string{"abc\xFF"}, pixelsOf(t, fileOf(32, 1, layersHaveOpacity, group), ""))
}

func TestBlendModes(t *testing.T) {
	below, above := color.NRGBA{204, 102, 51, 255}, color.NRGBA{51, 153, 255, 255}
	for mode, want := range map[blendMode][3]uint8{
		multiply: {41, 61, 51}, screen: {214, 194, 255}, overlay: {173, 122, 102}, darken: {51, 102, 51}, lighten: {204, 153, 255},
		colorDodge: {255, 255, 255}, colorBurn: {0, 0, 51}, hardLight: {82, 133, 255}, softLight: {180, 114, 114},
		difference: {153, 51, 204}, exclusion: {173, 133, 204}, addition: {255, 255, 255}, subtract: {153, 0, 0}, divide: {255, 170, 51},
		hue: {65, 142, 218}, saturation: {230, 94, 26}, colorize: {44, 146, 248}, luminosity: {211, 109, 58},
	} {
		got := mode.over(below, above, 1)
		channels := []uint8{got.R, got.G, got.B}
		assert.InDeltaSlice(t, want[:], channels, 1, "mode %d", mode)
		assert.Equal(t, above, mode.over(color.NRGBA{}, above, 1), "over nothing")
	}
}

func tiledFile() []byte {
	return fileOf(8, 6, 0, []string{
		chunk(0x2023, uint32(0), uint32(6), uint32(2), 2, 1, zeros(16), 0, uint32(0), packed("\x01\x01\x05\x06")),
		layerOf("tiles", isVisible, tileLayer, 0, normal, 255),
		celOf(0, 0, 0, tileCel, 3, 1, 32, []uint32{1<<29 - 1, 1 << 31, 1 << 30, 1 << 29}, zeros(10), packed(words([]uint32{1, 0, 1<<31 | 1}))),
	})
}

func TestTileLayers(t *testing.T) {
	assert.Equal(t, []string{"\x05\x06\x01\x01\x06\x05"}, pixelsOf(t, tiledFile(), ""))
}

func TestBadFiles(t *testing.T) {
	with := func(chunks ...string) []byte { return fileOf(8, 1, 0, append([]string{plainLayer("a", 0)}, chunks...)) }
	for want, file := range map[string][]byte{
		"Adobe's exchange swatches":                 []byte("ASEF"),
		"frame 3: it is cut short":                  indexedFile()[:len(indexedFile())-1],
		`layer "a": some of its pixels are missing`: with(row(0, 0, 2, "x")),
		"a cel has 60000 x 60000 pixels":            with(celOf(0, 0, 0, packedCel, 60000, 60000)),
		"linked to frame 1, which has no earlier":   with(celOf(0, 0, 0, linkedCel, 0)),
		"a cel has an unknown layer":                with(row(1, 0, 1, "x")),
		`layer "b" is in a group that is missing`:   with(plainLayer("b", 1)),
		"the limits are 4096 layers":                with(plainLayer("b", 17)),
		"the tilesets hold more than the limit":     with(chunk(0x2023, uint32(0), uint32(2), uint32(1<<30), 9, 9, zeros(18))),
	} {
		_, err := flatten(file, "")
		assert.ErrorContains(t, err, want)
	}
}

func FuzzFlatten(f *testing.F) {
	f.Add(indexedFile())
	f.Add(tiledFile())
	f.Add(fileOf(32, 1, 3, []string{layerOf("g", 1, groupLayer, 0, hue, 9), plainLayer("a", 1), celOf(1, 0, 0, plainCel, 1, 1, "abcd")}))
	f.Fuzz(func(t *testing.T, file []byte) {
		parsed, err := Parse(file)
		if err != nil || parsed.Size.X*parsed.Size.Y == 0 || parsed.Size.X*parsed.Size.Y*len(parsed.Durations) > 1<<16 {
			return
		}
		frames, _, _ := parsed.Flatten("")
		for _, frame := range frames {
			require.Equal(t, parsed.Size, frame.Bounds().Size())
			require.NotNil(t, frame.At(0, 0))
		}
	})
}
