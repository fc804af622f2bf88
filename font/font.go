// Package font draws text with fixed-width bitmap fonts.
//
// A font has one glyph for each Latin-1 character. Text is ordinary UTF-8: a character outside Latin-1 shows as a
// question mark. All drawing clips to the destination, and none of it allocates.
package font

import (
	"image"
	"unicode"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const glyphCount = unicode.MaxLatin1 + 1

// Font is a set of glyphs of one size. It never changes, so goroutines may share it.
type Font struct {
	cell   image.Point
	glyphs [glyphCount]glyph
}

// glyph lists the horizontal strokes of ink in a cell.
type glyph []stroke

type stroke struct{ y, left, right uint8 }

func traceGlyph(cell image.Point, inked func(x, y int) bool) glyph {
	var strokes glyph
	for y := range cell.Y {
		for x := 0; x < cell.X; x++ {
			left := x
			for x < cell.X && inked(x, y) {
				x++
			}
			if x > left {
				strokes = append(strokes, stroke{uint8(y), uint8(left), uint8(x)})
			}
		}
	}
	return strokes
}

// Draw writes text with its top-left corner at the given point. A newline starts another line directly below.
func (f *Font) Draw(dst *gfx.Surface, at image.Point, text string, color palette.Index) {
	pen := at
	for _, character := range text {
		if character == '\n' {
			pen = image.Pt(at.X, pen.Y+f.cell.Y)
			continue
		}
		f.drawGlyph(dst, pen, character, color)
		pen.X += f.cell.X
	}
}

// DrawShadowed is Draw over a copy of the text that lies one pixel down and to the right.
func (f *Font) DrawShadowed(dst *gfx.Surface, at image.Point, text string, color, shadow palette.Index) {
	f.Draw(dst, at.Add(image.Pt(1, 1)), text, shadow)
	f.Draw(dst, at, text, color)
}

// DrawCentered writes text in the middle of box.
func (f *Font) DrawCentered(dst *gfx.Surface, box image.Rectangle, text string, color palette.Index) {
	f.Draw(dst, f.Center(box, text), text, color)
}

func (f *Font) drawGlyph(dst *gfx.Surface, at image.Point, character rune, color palette.Index) {
	if character < 0 || character > unicode.MaxLatin1 {
		character = '?'
	}
	size := dst.Size()
	if at.X >= size.X || at.Y >= size.Y || at.X <= -f.cell.X || at.Y <= -f.cell.Y {
		return
	}
	for _, s := range f.glyphs[character] {
		y := at.Y + int(s.y)
		if y < 0 || y >= size.Y {
			continue
		}
		row := dst.Row(y)
		for x := max(at.X+int(s.left), 0); x < min(at.X+int(s.right), size.X); x++ {
			row[x] = color
		}
	}
}
