package font

import "image"

// Proportional returns the font set close: each glyph is as wide as its ink, and a gap of 0 to [MaxCellSide] pixels follows it.
// A glyph without ink, such as the space, becomes half a cell wide. One that does not move the pen, such as an accent, stays as it is.
func (f *Font) Proportional(gap int) *Font {
	gap = min(max(gap, 0), MaxCellSide)
	tight := &Font{cell: image.Pt(1, f.cell.Y), others: make(map[rune]glyph, len(f.others))}
	trim := func(g glyph) glyph {
		g = g.trimmed(gap, (f.cell.X+1)/2)
		tight.cell.X = max(tight.cell.X, g.advance)
		return g
	}
	for code, g := range f.latin1 {
		tight.latin1[code] = trim(g)
	}
	for character, g := range f.others {
		tight.others[character] = trim(g)
	}
	tight.missing = trim(f.missing)
	return tight
}

func (g *glyph) trimmed(gap, blankWidth int) glyph {
	if g.advance == 0 {
		return *g
	}
	if g.ink.Empty() {
		return glyph{advance: blankWidth}
	}
	moved := glyph{ink: g.ink.Sub(image.Pt(g.ink.Min.X, 0)), advance: g.ink.Dx() + gap}
	for _, s := range g.strokes {
		moved.strokes = append(moved.strokes, stroke{s.y, s.left - int16(g.ink.Min.X), s.right - int16(g.ink.Min.X)})
	}
	return moved
}
