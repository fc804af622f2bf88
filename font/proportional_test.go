package font_test

import (
	"image"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/gfx"
)

// tinyBDF returns the test font's file, with pairs of old and new text replaced.
func tinyBDF(tb testing.TB, changes ...string) string {
	tb.Helper()
	file, err := os.ReadFile("testdata/tiny.bdf")
	require.NoError(tb, err)
	return strings.NewReplacer(changes...).Replace(string(file))
}

func loadBDF(file string) (*font.Font, error) {
	return font.LoadBDF(fstest.MapFS{"tiny.bdf": {Data: []byte(file)}}, "tiny.bdf")
}

func TestEveryFlavourOfBDFGivesTheSameFont(t *testing.T) {
	for name, file := range map[string]string{
		"clean":             tinyBDF(t),
		"saved on Windows":  "\uFEFF" + tinyBDF(t, "\n", " \r\n\r\n"),
		"in lower case":     strings.ToLower(tinyBDF(t)),
		"without an ascent": tinyBDF(t, "FONT_ASCENT 4\n", "", "FONT_DESCENT 1\n", ""),
		"with wide rows":    tinyBDF(t, "A8", "A800", "70", "7"),
		"with one width":    tinyBDF(t, "DWIDTH 2 0\n", "", "CHARS 4", "DWIDTH 2 0"),
		"KOI8-R":            tinyBDF(t, `"ISO10646"`, `"KOI8"`, `"1"`, `"R"`, "1046", "246"),
		"Windows-1251":      tinyBDF(t, `"ISO10646"`, `"microsoft"`, `"1"`, `"cp1251"`, "1046", "198"),
		"code page 866":     tinyBDF(t, `"ISO10646"`, `"IBM"`, `"1"`, `"CP866"`, "1046", "134"),
	} {
		face, err := loadBDF(file)
		require.NoError(t, err, name)
		assert.Equal(t, image.Pt(6, 5), face.Cell(), name)
		assert.Equal(t, ""+
			"#.#.#...#.....\n"+
			".###..........\n"+
			"#.#.#...#.....\n"+
			"#.#.#...#.#.#.\n"+
			".......#......\n", render(face, "Ж jx語\r"), name)
	}
}

func TestBadBDFNamesTheFileTheLineAndTheCause(t *testing.T) {
	for cause, file := range map[string]string{
		"line 1: not a BDF font":                   "",
		"line 47: the file ends before ENDFONT":    tinyBDF(t, "ENDFONT\n", ""),
		`line 40: DWIDTH: "six" is not a whole`:    tinyBDF(t, "DWIDTH 6", "DWIDTH six"),
		"line 41: BBX lacks a number":              tinyBDF(t, "BBX 5 4 0 0", "BBX 5 4"),
		"BBX: 99999 pixels are past the limit":     tinyBDF(t, "BBX 5 4", "BBX 5 99999"),
		"a size of -5 x 4 is negative":             tinyBDF(t, "BBX 5 4", "BBX -5 4"),
		`"ENDCHAR" is not row 5 of 5`:              tinyBDF(t, "BBX 5 4", "BBX 5 5"),
		`"A8" is not row 1 of 4 of a bitmap 9`:     tinyBDF(t, "BBX 5 4", "BBX 9 4"),
		"STARTCHAR comes before the last glyph's":  tinyBDF(t, "ENDCHAR\n", ""),
		"no glyph with an ENCODING":                tinyBDF(t, "\nENCODING ", "\nENCODING -"),
		"no height":                                tinyBDF(t, "FONT_ASCENT 4", "FONT_ASCENT -1"),
		"character set JISX0208.1983-1 is not sup": tinyBDF(t, `"ISO10646"`, `"JISX0208.1983"`),
		"too long": strings.Repeat("x", 1<<17),
	} {
		_, err := loadBDF(file)
		require.ErrorIs(t, err, font.ErrFormat, cause)
		require.ErrorContains(t, err, "tiny.bdf: line ")
		assert.ErrorContains(t, err, cause)
	}
}

func TestBadSheetsNameTheFileAndTheCause(t *testing.T) {
	for cause, c := range map[string]struct {
		name, characters string
		cell             image.Point
	}{
		"not a PNG or BMP":       {"tiny.bdf", "1", image.Pt(4, 3)},
		"not a grid of 5x3":      {"digits.png", "1", image.Pt(5, 3)},
		"a cell of 0x0":          {"digits.png", "1", image.Point{}},
		"4 characters are named": {"digits.png", "10×é", image.Pt(4, 3)},
		"0 characters are named": {"digits.png", "\n", image.Pt(4, 3)},
	} {
		_, err := font.LoadSheet(os.DirFS("testdata"), c.name, c.cell, c.characters)
		require.ErrorContains(t, err, c.name+": ")
		assert.ErrorContains(t, err, cause)
	}
}

func TestProportionalTextIsLaidOutByItsWidths(t *testing.T) {
	face, err := loadBDF(tinyBDF(t))
	require.NoError(t, err)
	assert.Equal(t, image.Pt(8, 10), face.Measure("jjj\nЖj"))
	assert.Equal(t, []string{"j jj", "Ж", "Жj"}, face.Wrap("j jj ЖЖj", 11))
	assert.Equal(t, "jj..", face.Fit("jjЖЖ", 13))
	assert.Equal(t, "Жj", face.Fit("ЖjЖ", 9))

	tight := font.Builtin().Proportional(1)
	assert.Less(t, tight.Width("!"), tight.Width("W"))
	assert.Equal(t, 4, tight.Width(" "))
	assert.Equal(t, render(tight, "?"), render(tight, "Ж"))
}

func TestOutlineMatchesItsReferenceAtEveryEdge(t *testing.T) {
	face, err := loadBDF(tinyBDF(t))
	require.NoError(t, err)
	const text = "jЖ.\nЖj"
	ink, random := gfx.NewSurface(20, 20), rand.New(rand.NewPCG(1, 2))
	face.Draw(ink, image.Pt(5, 5), text, 1)
	for range 300 {
		at, got, want := image.Pt(random.IntN(26)-13, random.IntN(26)-13), gfx.NewSurface(12, 12), gfx.NewSurface(12, 12)
		face.DrawOutlined(got.Sub(got.Bounds().Inset(1)), at, text, 1, 2)
		for i := range 100 {
			p := image.Pt(i%10, i/10)
			from := p.Sub(at).Add(image.Pt(5, 5))
			for near := range 9 {
				if ink.At(from.X+near%3-1, from.Y+near/3-1) != 0 {
					want.Set(p.X+1, p.Y+1, 2-ink.At(from.X, from.Y))
				}
			}
		}
		require.Equal(t, ascii(want), ascii(got), "text at %v", at)
	}
	assert.Zero(t, testing.AllocsPerRun(5, func() { face.DrawOutlined(ink, face.Center(ink.Bounds(), text), text, 1, 2) }))
}

func FuzzLoadBDF(f *testing.F) {
	f.Add(tinyBDF(f), "Ж j")
	f.Fuzz(func(t *testing.T, file, text string) {
		face, err := loadBDF(file)
		if err != nil {
			require.ErrorIs(t, err, font.ErrFormat)
			return
		}
		face = face.Proportional(1)
		width := 3 * face.Cell().X
		assert.LessOrEqual(t, face.Width(strings.Join(face.Wrap(text, width), "\n")), width)
		face.DrawOutlined(gfx.NewSurface(9, 9), image.Pt(-1, -1), text, 1, 2)
	})
}
