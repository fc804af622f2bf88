package font

import (
	"image"
	"strings"
)

// Cell returns the size of one character, or in a proportional font that of the widest. Its height is that of a line.
func (f *Font) Cell() image.Point { return f.cell }

// Width returns the width in pixels of text's longest line.
func (f *Font) Width(text string) int { return f.Measure(text).X }

// Measure returns the size in pixels of the box that Draw fills with text. The glyphs of a BDF font may reach out of it,
// as italics do.
func (f *Font) Measure(text string) (size image.Point) {
	for line := range strings.SplitSeq(text, "\n") {
		size = image.Pt(max(size.X, f.advance(line)), size.Y+f.cell.Y)
	}
	return size
}

func (f *Font) advance(line string) (width int) {
	for _, character := range line {
		width += f.glyph(character).advance
	}
	return width
}

// Center returns where to draw text so that it sits in the middle of box.
func (f *Font) Center(box image.Rectangle, text string) image.Point {
	return box.Min.Add(box.Size().Sub(f.Measure(text)).Div(2))
}

// Fit returns one line of text as it is if it fits in width pixels, and otherwise cut short and ending in "..".
func (f *Font) Fit(text string, width int) string {
	const ellipsis = ".."
	if f.advance(text) <= width {
		return text
	}
	characters := []rune(text)
	if kept := f.fitting(characters, width-f.advance(ellipsis)); kept > 0 {
		return string(characters[:kept]) + ellipsis
	}
	return string(characters[:f.fitting(characters, width)])
}

// fitting returns how many of the first characters fit in width pixels.
func (f *Font) fitting(characters []rune, width int) int {
	for i, character := range characters {
		if width -= f.glyph(character).advance; width < 0 {
			return i
		}
	}
	return len(characters)
}

// Wrap breaks text into lines of at most width pixels, though never less than one character. It breaks at newlines,
// before a word that would not fit, and inside a word that is longer than a line.
func (f *Font) Wrap(text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(text, "\r\n", "\n"), "\n") {
		rest := []rune(strings.TrimRight(paragraph, " "))
		for {
			columns := max(f.fitting(rest, width), 1)
			if columns >= len(rest) {
				break
			}
			cut := breakPoint(rest, columns)
			lines = append(lines, strings.TrimRight(string(rest[:cut]), " "))
			rest = rest[cut:]
			for rest[0] == ' ' {
				rest = rest[1:]
			}
		}
		lines = append(lines, string(rest))
	}
	return lines
}

// breakPoint returns the last blank that leaves at most columns characters before it, or columns if there is none.
func breakPoint(text []rune, columns int) int {
	for i := columns; i > 0; i-- {
		if text[i] == ' ' {
			return i
		}
	}
	return columns
}
