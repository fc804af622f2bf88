package font

import (
	"image"
	"strings"
	"unicode/utf8"
)

// Cell returns the size of one character.
func (f *Font) Cell() image.Point { return f.cell }

// Width returns the width in pixels of text's longest line.
func (f *Font) Width(text string) int { return f.Measure(text).X }

// Measure returns the size in pixels of the box that Draw fills with text.
func (f *Font) Measure(text string) image.Point {
	var columns, rows int
	for line := range strings.SplitSeq(text, "\n") {
		columns = max(columns, utf8.RuneCountInString(line))
		rows++
	}
	return image.Pt(columns*f.cell.X, rows*f.cell.Y)
}

// Center returns where to draw text so that it sits in the middle of box.
func (f *Font) Center(box image.Rectangle, text string) image.Point {
	return box.Min.Add(box.Size().Sub(f.Measure(text)).Div(2))
}

// Fit returns one line of text as it is if it fits in width pixels, and otherwise cut short and ending in "..".
func (f *Font) Fit(text string, width int) string {
	const ellipsis = ".."
	columns := max(width/f.cell.X, 0)
	switch {
	case utf8.RuneCountInString(text) <= columns:
		return text
	case columns <= len(ellipsis):
		return string([]rune(text)[:columns])
	}
	return string([]rune(text)[:columns-len(ellipsis)]) + ellipsis
}

// Wrap breaks text into lines of at most width pixels, though never less than one character. It breaks at newlines,
// before a word that would not fit, and inside a word that is longer than a line.
func (f *Font) Wrap(text string, width int) []string {
	return wrap(text, max(width/f.cell.X, 1))
}

func wrap(text string, columns int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(text, "\r\n", "\n"), "\n") {
		rest := []rune(strings.TrimRight(paragraph, " "))
		for len(rest) > columns {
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
