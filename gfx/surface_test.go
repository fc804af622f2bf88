package gfx_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

// picture makes a surface from rows of digits, with a dot for 0.
func picture(rows ...string) *gfx.Surface {
	s := gfx.NewSurface(len(rows[0]), len(rows))
	eachPoint(s.Bounds(), func(p image.Point) { s.Set(p.X, p.Y, palette.Index(strings.IndexByte(".123456789", rows[p.Y][p.X]))) })
	return s
}

// rowsOf undoes picture.
func rowsOf(s *gfx.Surface) []string {
	rows := make([]string, s.Height())
	eachPoint(s.Bounds(), func(p image.Point) { rows[p.Y] += string(".123456789"[s.At(p.X, p.Y)]) })
	return rows
}

func TestFramesWrapAndShareTheirPixels(t *testing.T) {
	s := gfx.NewAnimation(3, 2, 3)
	s.Offset = image.Pt(4, 5)
	s.Frame(-1).Fill(2)
	s.Sub(image.Rect(1, 1, 9, 9)).Frame(4).Fill(1)

	assert.Equal(t, []string{"...", "..."}, rowsOf(s))
	assert.Equal(t, []string{"...", ".11"}, rowsOf(s.Frame(1)))
	assert.Equal(t, []string{"222", "222"}, rowsOf(s.Frame(2)))
	assert.Equal(t, s.Offset, s.Frame(1).Offset)
	assert.Equal(t, 1, s.Frame(1).Frames())
}

func TestEmptySurfacesTakeAnyDrawing(t *testing.T) {
	source, table := picture("12", "34"), scrambledTable(1)
	outside := source.Sub(image.Rect(5, 5, 9, 9))
	for _, empty := range []*gfx.Surface{{}, gfx.NewSurface(0, 3), gfx.NewScreen(3, 0), gfx.NewScreen(0, 3), outside} {
		var list gfx.DrawList
		list.FillTiles(new(noiseMap), image.Pt(3, 3))
		list.Solid(source.Spans(), image.Pt(-1, -1))
		list.Blend(source.Spans(), image.Point{}, table)
		list.Blit(source, image.Point{})
		list.Line(image.Point{}, image.Pt(3, 1), 9)
		list.Draw(empty)
		empty.Fill(9)
		empty.BlitScaled(source, source.Bounds())
		source.Blit(empty, image.Point{})
		source.BlitScaled(empty, source.Bounds())
		source.BlitSpans(empty.Rotated(30).Spans(), image.Point{})
		assert.Equal(t, []string{"12", "34"}, rowsOf(source))
	}
}

func TestRowStaysInsideASubSurface(t *testing.T) {
	sub := picture("123", "456").Sub(image.Rect(0, 0, 2, 1))
	assert.Equal(t, 2, cap(sub.Row(0)))
	assert.Panics(t, func() { sub.Row(1) })
	assert.Zero(t, sub.At(2, 0))
}

func TestCheckSize(t *testing.T) {
	require.NoError(t, gfx.CheckSize(gfx.MaxSide, gfx.MaxSide, 1))
	require.ErrorContains(t, gfx.CheckSize(-1, 1, 1), "each side must be 0 to 32767")
	require.ErrorContains(t, gfx.CheckSize(1, gfx.MaxSide+1, 1), "each side")
	require.ErrorContains(t, gfx.CheckSize(1, 1, 0), "at least one")
	require.ErrorContains(t, gfx.CheckSize(1024, 1024, 1025), "limit")
	assert.Panics(t, func() { gfx.NewScreen(-1, 1) })
}

func TestPalettedRoundTrip(t *testing.T) {
	colors := &palette.Palette{5: {R: 9}}
	converted := picture("123", "456").Paletted(colors)
	assert.Equal(t, palette.RGB{R: 9}, palette.ToRGB(converted.At(1, 1)))
	assert.Equal(t, []string{"23", "56"}, rowsOf(gfx.FromPaletted(converted.SubImage(image.Rect(1, 0, 3, 2)).(*image.Paletted))))
}

func TestSurfaceBlitsMatchTheirTwins(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		src := c.sprite(false).mask
		src.Offset = image.Pt(c.random.IntN(9)-4, c.random.IntN(9)-4)
		plain, keyed, stencil, color := c.place(src.Size()), c.place(src.Size()), c.place(src.Size()), c.index()
		c.dst.Blit(src, plain)
		c.dst.BlitKeyed(src, keyed)
		c.dst.BlitStencil(src, stencil, color)
		eachPoint(src.Bounds(), func(p image.Point) { c.twin.set(plain.Add(src.Offset).Add(p), src.At(p.X, p.Y)) })
		c.twin.sprite(testSprite{pixels: src, mask: src}, keyed.Add(src.Offset), nil)
		flat := gfx.NewSurface(src.Width(), src.Height())
		flat.Fill(color)
		c.twin.sprite(testSprite{pixels: flat, mask: src}, stencil.Add(src.Offset), nil)
	})
}

func TestBlitScrollsASurfaceOverItself(t *testing.T) {
	eachPoint(image.Rect(-1, -1, 2, 2), func(shift image.Point) {
		got, want := picture("123", "456", "789"), picture("123", "456", "789")
		got.Blit(got, shift)
		want.Blit(want.Clone(), shift)
		assert.Equal(t, rowsOf(want), rowsOf(got), "shift %v", shift)
	})
}

func TestTransforms(t *testing.T) {
	s := picture("1.", "34")
	s.Offset, s.FPS = image.Pt(1, 1), 20
	assert.Equal(t, []string{"9.", "99"}, rowsOf(s.ShadowMask(9)))
	assert.Equal(t, []string{"11..", "11..", "3344"}, rowsOf(s.Scaled(4, 3)))
	assert.Equal(t, s, s.Clone())
	assert.Equal(t, []string{"13"}, rowsOf(picture("1234", "5678").Scaled(2, 1)))

	needle := picture(".....", "..1..", "..2..", ".....", ".....")
	assert.Equal(t, rowsOf(needle), rowsOf(needle.Rotated(0)))
	assert.Equal(t, []string{".....", "...1.", "..2..", ".....", "....."}, rowsOf(needle.Rotated(45)))
}

func TestScalingByAWholeFactorIsEven(t *testing.T) {
	for factor := 1; factor < 100; factor++ {
		var want string
		for _, digit := range "1234" {
			want += strings.Repeat(string(digit), factor)
		}
		require.Equal(t, []string{want}, rowsOf(picture("1234").Scaled(4*factor, 1)))
		require.Equal(t, want, strings.Join(rowsOf(picture("1", "2", "3", "4").Scaled(1, 4*factor)), ""))
	}
}

func TestQuarterTurnsAreExact(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		side := 1 + c.random.IntN(70)
		square, oblong := gfx.NewSurface(side, side), gfx.NewSurface(side, 1+c.random.IntN(70))
		c.fillWithNoise(square)
		c.fillWithNoise(oblong)
		right, left, half := square.Rotated(90), square.Rotated(-450), oblong.Rotated(180)
		eachPoint(square.Bounds(), func(p image.Point) {
			if index := square.At(p.X, p.Y); index != right.At(side-1-p.Y, p.X) || index != left.At(p.Y, side-1-p.X) {
				c.Fatalf("a quarter turn of side %d misplaces %v", side, p)
			}
		})
		eachPoint(oblong.Bounds(), func(p image.Point) {
			if oblong.At(p.X, p.Y) != half.At(side-1-p.X, oblong.Height()-1-p.Y) {
				c.Fatalf("a half turn of %v misplaces %v", oblong.Size(), p)
			}
		})
	})
}

// dot returns a PNG whose index 0 is red, and whose index 2 is transparent.
func dot(t *testing.T) *gfx.Surface {
	t.Helper()
	file, err := os.ReadFile("testdata/dot.png")
	require.NoError(t, err)
	decoded, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	return gfx.FromPaletted(decoded.(*image.Paletted))
}

func TestAPicturesTransparentIndexBecomesItsKey(t *testing.T) {
	s := dot(t)
	assert.Equal(t, []string{"2.12", "21.2"}, rowsOf(s))
	for name, same := range map[string]*gfx.Surface{
		"itself": s, "clone": s.Clone(), "frame": s.Frame(0), "part": s.Sub(s.Bounds()), "scaled": s.Scaled(4, 2), "turned": s.Rotated(180),
	} {
		screen := picture("9999", "9999")
		screen.BlitKeyed(same, image.Point{})
		assert.Equal(t, []string{"9.19", "91.9"}, rowsOf(screen), name)
		screen.Fill(9)
		screen.BlitSprite(same.Sprite(), image.Point{})
		assert.Equal(t, []string{"9.19", "91.9"}, rowsOf(screen), name)
		screen.Fill(9)
		pak.Pack(same).Blit(screen, 0, image.Point{})
		assert.Equal(t, []string{"9.19", "91.9"}, rowsOf(screen), name)
		screen.Fill(9)
		screen.BlitKeyed(same.ShadowMask(2), image.Point{})
		assert.Equal(t, []string{"9229", "9229"}, rowsOf(screen), name)
	}
	assert.Equal(t, []string{"21.2", "2.12"}, rowsOf(s.Rotated(90)))
}

func TestSeveralTransparentIndicesBecomeOne(t *testing.T) {
	source := image.NewPaletted(image.Rect(0, 0, 5, 1), color.Palette{color.Black, color.Transparent, nil, color.NRGBA{A: 100}})
	copy(source.Pix, []byte{0, 1, 2, 3, 4})
	s := gfx.FromPaletted(source)
	assert.Equal(t, []string{".1214"}, rowsOf(s))
	assert.EqualValues(t, 1, s.Key)
}

func TestClippedScalingShowsPartOfTheWhole(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		src, area := c.sprite(false).pixels, c.rectangle().Canon()
		c.dst.BlitScaled(src, area)
		whole := src.Scaled(area.Dx(), area.Dy())
		eachPoint(whole.Bounds(), func(p image.Point) { c.twin.set(area.Min.Add(p), whole.At(p.X, p.Y)) })
	})
}
