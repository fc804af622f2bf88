package hud

import (
	"image"
	"unicode/utf8"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// steel is the look of the command panel: riveted plates in field grey, with dark wells sunk into them.
type steel struct {
	font                      *font.Font // set close, since the panel has little room
	glint, light, face, shade palette.Index
	well, black               palette.Index
	ink, faint, amber         palette.Index
	good, bad                 palette.Index

	cut    map[cutName]string
	widths [utf8.RuneSelf]int // of each character that a figure can hold
}

type cutName struct {
	name  string
	width int
}

func newSteel(theme *ui.Theme) *steel {
	nearest := func(r, g, b uint8) palette.Index { return theme.Palette.NearestOpaque(palette.RGB{R: r, G: g, B: b}) }
	s := &steel{
		font:  theme.Font.Proportional(1),
		glint: nearest(156, 160, 152), light: nearest(92, 98, 92), face: nearest(68, 74, 70), shade: nearest(42, 46, 44),
		well: nearest(18, 20, 20), black: theme.Colors.Black,
		ink: theme.Colors.White, faint: theme.Colors.Gray160, amber: nearest(240, 190, 70),
		good: nearest(50, 130, 60), bad: nearest(235, 60, 45),
		cut: map[cutName]string{},
	}
	for character := range s.widths {
		s.widths[character] = s.font.Width(string(rune(character)))
	}
	return s
}

// plate returns what lies behind the contents of a view, and paints it again only when its size changes.
func (s *steel) plate() *ui.Canvas {
	picture := new(gfx.Surface)
	return &ui.Canvas{Rect: everywhere(), Paint: func(dst *gfx.Surface, _ ui.State) {
		if picture.Size() != dst.Size() {
			picture = s.forge(dst.Size())
		}
		dst.Blit(picture, image.Point{})
	}}
}

func (s *steel) forge(size image.Point) *gfx.Surface {
	const rivetPitch = 48
	plate := gfx.NewSurface(size.X, size.Y)
	plate.DitherGradient(plate.Bounds(), s.light, s.face, s.face, s.shade)
	plate.OutlineRect(plate.Bounds(), s.black)
	bevel(plate, plate.Bounds().Inset(1), s.glint, s.shade)
	gaps := max(size.X/rivetPitch, 1)
	for i := range gaps + 1 {
		for _, y := range []int{3, size.Y - 5} {
			rivet := ui.Rect(3+i*(size.X-8)/gaps, y, 2, 2)
			plate.FillRect(rivet.Add(image.Pt(1, 1)), s.well)
			plate.FillRect(rivet, s.glint)
		}
	}
	return plate
}

// bevel draws the edges of an area, as lit from the top left.
func bevel(dst *gfx.Surface, area image.Rectangle, topLeft, bottomRight palette.Index) {
	dst.OutlineRect(area, bottomRight)
	dst.HLine(area.Min.X, area.Max.X-1, area.Min.Y, topLeft)
	dst.VLine(area.Min.X, area.Min.Y, area.Max.Y-1, topLeft)
}

func (s *steel) sink(dst *gfx.Surface, area image.Rectangle) {
	dst.FillRect(area, s.well)
	bevel(dst, area, s.black, s.light)
}

// gauge fills so much of an area from the left. It keeps a pixel for any part at all.
func gauge(dst *gfx.Surface, area image.Rectangle, part, whole int, color palette.Index) {
	whole = max(whole, part, 1)
	area.Max.X = area.Min.X + (area.Dx()*max(part, 0)+whole-1)/whole
	dst.FillRect(area, color)
}

// write draws a line that is known to fit, in the middle of box's height.
func (s *steel) write(dst *gfx.Surface, box image.Rectangle, text string, align ui.Align, color palette.Index) {
	at := s.font.Center(box, text)
	switch align {
	case ui.Left:
		at.X = box.Min.X
	case ui.Right:
		at.X = box.Max.X - s.font.Width(text)
	}
	s.font.DrawShadowed(dst, at, text, color, s.black)
}

// writeName is write for text of any length, from the left. It remembers what it has cut short, so that a frame allocates nothing.
func (s *steel) writeName(dst *gfx.Surface, box image.Rectangle, name string, color palette.Index) {
	const mostRemembered = 512
	key := cutName{name, box.Dx()}
	fitted, known := s.cut[key]
	if !known {
		if len(s.cut) >= mostRemembered {
			clear(s.cut)
		}
		fitted = s.font.Fit(name, box.Dx())
		s.cut[key] = fitted
	}
	s.write(dst, box, fitted, ui.Left, color)
}

// writeFigure draws a figure at the right end of a row, and returns what is left of the row.
func (s *steel) writeFigure(dst *gfx.Surface, row image.Rectangle, figure []byte, color palette.Index) image.Rectangle {
	const gap = 4
	row.Max.X -= s.figureWidth(figure)
	s.font.DrawShadowed(dst, image.Pt(row.Max.X, row.Min.Y+(row.Dy()-s.font.Cell().Y)/2), string(figure), color, s.black)
	row.Max.X -= gap
	return row
}

// figureWidth measures ASCII text. The font would need it as a string on the heap.
func (s *steel) figureWidth(figure []byte) (width int) {
	for _, character := range figure {
		width += s.widths[character]
	}
	return width
}
