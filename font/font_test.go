package font_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/gfx"
)

func render(face *font.Font, text string) string {
	size := face.Measure(text)
	screen := gfx.NewSurface(size.X, size.Y)
	face.Draw(screen, image.Point{}, text, 1)
	return ascii(screen)
}

// tiny has two 2 x 2 glyphs: a diagonal for character 0 and a top bar for character 1.
func tiny(t *testing.T) *font.Font {
	t.Helper()
	face, err := font.Decode(bytes.NewReader([]byte{9, 0, 200, 1, 0, 7, 0, 0}), image.Pt(2, 2))
	require.NoError(t, err)
	return face
}

func TestBuiltinHasADistinctGlyphForAllOfLatin1(t *testing.T) {
	face := font.Builtin()
	seen := map[string]rune{render(face, " "): ' '}
	for character := '!'; character <= unicode.MaxLatin1; character++ {
		if !unicode.IsPrint(character) {
			continue
		}
		picture := render(face, string(character))
		assert.NotContains(t, seen, picture, "%c looks like %c", character, seen[picture])
		seen[picture] = character
	}
	assert.Equal(t, render(face, "a??"), render(face, "aЖ\xff"))
}

func TestAnyNonZeroByteIsInk(t *testing.T) {
	assert.Equal(t, "#.##\n.#..\n##..\n....\n", render(tiny(t), "\x00\x01\n\x01\x02"))
}

func TestSheetIsReadInReadingOrder(t *testing.T) {
	sheet := gfx.NewSurface(4, 4)
	sheet.Set(1, 3, 77)
	face, err := font.FromSheet(sheet, image.Pt(2, 2))
	require.NoError(t, err)
	assert.Equal(t, "....\n...#\n", render(face, "\x01\x02"))

	_, err = font.FromSheet(sheet, image.Pt(3, 2))
	require.ErrorContains(t, err, "not a grid of 3x2")
	_, err = font.FromSheet(gfx.NewSurface(17, 16), image.Pt(1, 1))
	require.ErrorContains(t, err, "272 glyphs")
}

func TestDecodeNamesTheFault(t *testing.T) {
	for fault, c := range map[string]struct{ length, side int }{
		"0 bytes": {0, 8}, "100 bytes": {100, 8}, "more than 256": {257 * 64, 8}, "0x0": {64, 0}, "65x65": {64, 65},
	} {
		_, err := font.Decode(bytes.NewReader(make([]byte, c.length)), image.Pt(c.side, c.side))
		require.ErrorIs(t, err, font.ErrFormat)
		assert.ErrorContains(t, err, fault)
	}
}

func TestShadowLiesUnderTheText(t *testing.T) {
	screen := gfx.NewSurface(3, 3)
	tiny(t).DrawShadowed(screen, image.Point{}, "\x00", 1, 2)
	assert.Equal(t, "#..\n.#.\n..+\n", ascii(screen))
}

func TestCentering(t *testing.T) {
	screen := gfx.NewSurface(6, 4)
	tiny(t).DrawCentered(screen, screen.Bounds(), "\x01", 1)
	assert.Equal(t, "......\n..##..\n......\n......\n", ascii(screen))
}

func TestDrawingClipsAtEveryEdge(t *testing.T) {
	face, random := font.Builtin(), rand.New(rand.NewPCG(1, 2))
	window := image.Rect(30, 30, 50, 45)
	for range 300 {
		at := image.Pt(random.IntN(70), random.IntN(70))
		whole, want, got := gfx.NewSurface(100, 100), gfx.NewSurface(100, 100), gfx.NewSurface(100, 100)
		face.Draw(whole, at, "Wg\n#Ö", 1)
		want.Blit(whole.Sub(window), window.Min)
		face.Draw(got.Sub(window), at.Sub(window.Min), "Wg\n#Ö", 1)
		for y := range 100 {
			require.Equal(t, want.Row(y), got.Row(y), "text at %v, row %d", at, y)
		}
	}
}

func TestDrawingDoesNotAllocate(t *testing.T) {
	face, screen := font.Builtin(), gfx.NewSurface(100, 20)
	assert.Zero(t, testing.AllocsPerRun(10, func() { face.DrawCentered(screen, screen.Bounds(), "Größe\n12", 1) }))
}

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"":               {""},
		"ab cd ef":       {"ab cd", "ef"},
		"abcdefghijk":    {"abcde", "fghij", "k"},
		"a\r\n\r\nb":     {"a", "", "b"},
		"äöüßé     x   ": {"äöüßé", "x"},
	} {
		assert.Equal(t, want, font.Builtin().Wrap(text, 47), "%q", text)
	}
}

func TestFit(t *testing.T) {
	face := font.Builtin()
	assert.Equal(t, "Größe", face.Fit("Größe", 40))
	assert.Equal(t, "Gr..", face.Fit("Größe", 39))
	assert.Equal(t, "G", face.Fit("Größe", 8))
	assert.Empty(t, face.Fit("Größe", -20))
}

func TestCellsKeepBackgroundsAndDropWhatIsOutside(t *testing.T) {
	var cells font.Cells
	cells.Fill(image.Rect(-3, -3, 1, 1), 3)
	cells.Print(-1, 0, "x\x01\x01", 1)
	cells.Print(font.Columns-1, font.Rows-1, "ab\ncd", 1)
	assert.Equal(t, 'a', cells[font.Rows-1][font.Columns-1].Char)

	screen := gfx.NewSurface(5, 4)
	screen.Fill(2)
	tiny(t).DrawCells(screen, image.Point{}, &cells, 4)
	assert.Equal(t, "==+++\n####+\n==+++\n==+++\n", ascii(screen))
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte{1, 0, 0, 1}, 2, 2, "\x00 two words")
	f.Fuzz(func(t *testing.T, file []byte, width, height int, text string) {
		face, err := font.Decode(bytes.NewReader(file), image.Pt(width, height))
		if err != nil {
			require.ErrorIs(t, err, font.ErrFormat)
			return
		}
		lines := face.Wrap(text, 3*width)
		assert.LessOrEqual(t, face.Width(strings.Join(lines, "\n")), 3*width)
		face.Draw(gfx.NewSurface(9, 9), image.Pt(-1, -1), text, 1)
	})
}
