// Package font draws text with bitmap fonts, fixed-width or proportional.
//
// [Builtin] is always at hand. [LoadBDF] and [LoadSheet] read a font of any Unicode characters from a file, and
// [Font.Proportional] sets any font close. Text is ordinary UTF-8, and a character that the font lacks shows as a question mark.
// All drawing clips to the destination, and none of it allocates.
package font

import (
	"image"
	"unicode"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const glyphCount = unicode.MaxLatin1 + 1

// Font is a set of glyphs of one colour and one line height. It never changes, so goroutines may share it.
type Font struct {
	cell    image.Point
	latin1  [glyphCount]glyph
	others  map[rune]glyph
	missing glyph
}

// A glyph is the horizontal strokes of a character's ink. They count from the pen, which is at the top of the line.
type glyph struct {
	strokes []stroke
	ink     image.Rectangle // around the strokes
	advance int             // how far the pen moves on
}

type stroke struct{ y, left, right int16 }

// traceGlyph returns the ink in an area as a glyph as wide as the area.
func traceGlyph(area image.Rectangle, inked func(x, y int) bool) glyph {
	g := glyph{advance: area.Dx()}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			left := x
			for x < area.Max.X && inked(x-area.Min.X, y-area.Min.Y) {
				x++
			}
			if x > left {
				g.strokes, g.ink = append(g.strokes, stroke{int16(y), int16(left), int16(x)}), g.ink.Union(image.Rect(left, y, x, y+1))
			}
		}
	}
	return g
}

// newFixed returns a font of Latin-1 whose glyphs fill a cell each. Those that inked knows nothing of are blank.
func newFixed(cell image.Point, inked func(code, x, y int) bool) *Font {
	f := &Font{cell: cell}
	for code := range f.latin1 {
		f.latin1[code] = traceGlyph(image.Rectangle{Max: cell}, func(x, y int) bool { return inked(code, x, y) })
	}
	f.missing = f.latin1['?']
	return f
}

// newFont returns a font of the given glyphs, and takes the map over. A character that is not among them shows as missing.
func newFont(cell image.Point, glyphs map[rune]glyph, missing glyph) *Font {
	f := &Font{cell: cell, others: glyphs, missing: missing}
	if _, found := glyphs[' ']; !found {
		glyphs[' '] = glyph{advance: cell.X}
	}
	glyphs['\r'] = glyph{}
	for code := range rune(glyphCount) {
		g, found := glyphs[code]
		if f.latin1[code] = g; !found {
			f.latin1[code] = missing
		}
		delete(glyphs, code)
	}
	return f
}

func (f *Font) glyph(character rune) glyph {
	if character >= 0 && character < glyphCount {
		return f.latin1[character]
	}
	if g, found := f.others[character]; found {
		return g
	}
	return f.missing
}

// Draw writes text with its top-left corner at the given point. A newline starts another line directly below.
func (f *Font) Draw(dst *gfx.Surface, at image.Point, text string, color palette.Index) {
	f.drawText(dst, at, text, color, 0)
}

// DrawShadowed is Draw over a copy of the text that lies one pixel down and to the right.
func (f *Font) DrawShadowed(dst *gfx.Surface, at image.Point, text string, color, shadow palette.Index) {
	f.Draw(dst, at.Add(image.Pt(1, 1)), text, shadow)
	f.Draw(dst, at, text, color)
}

// DrawOutlined is Draw over an outline: every pixel that touches the text's ink, even at a corner. So it reaches one pixel
// beyond the box of [Font.Measure]. For a shadow as well, first draw it a pixel lower, all in the shadow's colour.
func (f *Font) DrawOutlined(dst *gfx.Surface, at image.Point, text string, color, outline palette.Index) {
	f.drawText(dst, at, text, outline, 1)
	f.Draw(dst, at, text, color)
}

// DrawCentered writes text in the middle of box.
func (f *Font) DrawCentered(dst *gfx.Surface, box image.Rectangle, text string, color palette.Index) {
	f.Draw(dst, f.Center(box, text), text, color)
}

func (f *Font) drawText(dst *gfx.Surface, at image.Point, text string, color palette.Index, spread int) {
	pen := at
	for _, character := range text {
		if character == '\n' {
			pen = image.Pt(at.X, pen.Y+f.cell.Y)
			continue
		}
		g := f.glyph(character)
		g.draw(dst, pen, color, spread)
		pen.X += g.advance
	}
}

// draw draws the glyph with its ink spread by some pixels to every side.
func (g *glyph) draw(dst *gfx.Surface, at image.Point, color palette.Index, spread int) {
	if !g.ink.Add(at).Inset(-spread).Overlaps(dst.Bounds()) {
		return
	}
	size := dst.Size()
	for _, s := range g.strokes {
		left, right := max(at.X+int(s.left)-spread, 0), min(at.X+int(s.right)+spread, size.X)
		for y := max(at.Y+int(s.y)-spread, 0); y < min(at.Y+int(s.y)+spread+1, size.Y); y++ {
			row := dst.Row(y)
			for x := left; x < right; x++ {
				row[x] = color
			}
		}
	}
}
