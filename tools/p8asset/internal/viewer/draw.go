package viewer

import (
	"fmt"
	"image"
	"strings"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/loop"
	"github.com/panzer8/panzer8/palette"
)

const (
	barLines, barPadding, lineGap = 3, 6, 4
	checkerSide                   = 8
)

// The bar has a palette of its own, so that its text can be read whatever colours the subject has.
const barPaper, barInk, barFaint palette.Index = 0, 1, 2

// Draw implements loop.Game.
func (v *Viewer) Draw(frame *loop.Frame) {
	screen := frame.Screen
	barHeight := barLines*(v.font.Cell().Y+lineGap) - lineGap + 2*barPadding
	if v.area = image.Pt(screen.Width(), max(screen.Height()-barHeight, 0)); v.fitted {
		v.fit()
	}
	var own [OwnColors]palette.Index
	frame.Palette, own = v.subject.fit(v.surroundings())
	above := screen.Sub(image.Rectangle{Max: v.area})
	v.drawSubject(above, own[0], [2]palette.Index{own[1], own[2]})
	v.drawMarks(above, &frame.Palette)
	frame.Lines[v.area.Y] = &palette.Palette{barPaper: gray(16), barInk: gray(240), barFaint: gray(160)}
	v.drawBar(screen.Sub(image.Rectangle{Min: image.Pt(0, v.area.Y), Max: screen.Size()}))
}

func gray(level uint8) palette.RGB { return palette.RGB{R: level, G: level, B: level} }

// surroundings returns the colour around the subject, and the two that show through its holes.
func (v *Viewer) surroundings() [OwnColors]palette.RGB {
	magenta := palette.RGB{R: 0xFF, B: 0xFF}
	choices := [][OwnColors]palette.RGB{
		{gray(48), gray(104), gray(128)}, {gray(48), gray(0), gray(0)}, {gray(48), gray(255), gray(255)}, {gray(48), magenta, magenta},
	}
	return choices[v.background%len(choices)]
}

func (v *Viewer) drawSubject(screen *gfx.Surface, around palette.Index, checker [2]palette.Index) {
	screen.Fill(around)
	columns := make([]int, screen.Width())
	for x := range columns {
		columns[x] = v.toSubject(image.Pt(x, 0)).X
	}
	frame, bounds := v.frame(), image.Rectangle{Max: v.subject.Size}
	for y := range screen.Height() {
		row, p := screen.Row(y), v.toSubject(image.Pt(0, y))
		for x := range row {
			if p.X = columns[x]; !p.In(bounds) {
				continue
			}
			index, opaque := v.subject.At(frame, p)
			if row[x] = index; !opaque {
				row[x] = checker[(x/checkerSide+y/checkerSide)%2]
			}
		}
	}
}

func (v *Viewer) drawMarks(screen *gfx.Surface, colors *palette.Palette) {
	const leastZoomForText = 1.0 / 16
	ink, shadow := colors.Nearest(gray(255)), colors.Nearest(gray(0))
	for _, mark := range v.subject.Marks {
		area := image.Rectangle{v.toScreen(mark.Area.Min), v.toScreen(mark.Area.Max)}
		screen.OutlineRect(area, ink)
		if v.zoom >= leastZoomForText {
			v.font.DrawShadowed(screen, image.Pt(area.Min.X, area.Max.Y+3), mark.Label, ink, shadow)
		}
	}
}

func (v *Viewer) drawBar(bar *gfx.Surface) {
	bar.Fill(barPaper)
	inks := [barLines]palette.Index{barInk, barInk, barFaint}
	for i, line := range [barLines]string{v.facts, v.Status(), v.keys()} {
		at := image.Pt(barPadding, barPadding+i*(v.font.Cell().Y+lineGap))
		v.font.Draw(bar, at, v.font.Fit(line, bar.Width()-2*barPadding), inks[i])
	}
}

// Status returns the line that says what is shown, and what lies under the pointer.
func (v *Viewer) Status() string {
	parts := []string{fmt.Sprintf("zoom %g", v.zoom)}
	if v.zoom < 1 {
		parts[0] = fmt.Sprintf("zoom 1/%g", 1/v.zoom)
	}
	if v.subject.Frames > 1 {
		total := fmt.Sprint(v.subject.Frames)
		parts = append(parts, fmt.Sprintf("frame %*d of %s", len(total), v.frame()+1, total))
	}
	if v.inGame {
		parts = append(parts, "in the game's colours")
	}
	if p := v.toSubject(v.pointer); p.In(image.Rectangle{Max: v.subject.Size}) && v.pointer.Y < v.area.Y {
		what := "transparent"
		if index, opaque := v.subject.At(v.frame(), p); opaque {
			c := v.subject.Colors[index]
			what = fmt.Sprintf("index %d, #%02x%02x%02x", index, c.R, c.G, c.B)
		}
		if v.subject.Describe != nil {
			what += ", " + v.subject.Describe(p)
		}
		parts = append(parts, fmt.Sprintf("at %d, %d: %s", p.X, p.Y, what))
	}
	return strings.Join(parts, "   ")
}

func (v *Viewer) keys() string {
	keys := "Wheel + -: zoom  0: fit  Drag, arrows: pan  "
	if v.subject.Frames > 1 {
		keys += "Space: pause  , .: step  "
	}
	if v.other != nil {
		keys += "G: game colours  "
	}
	return keys + "B: background  Esc: quit"
}
