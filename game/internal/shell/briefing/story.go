// Package briefing shows a mission before it is played: its story, beside its map with the places that the story names.
package briefing

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/hud"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

const (
	indent       = 10 // room for the bar beside the current paragraph
	paragraphGap = 8
)

// Story is a briefing's text. The arrow keys, the wheel and a click choose the paragraph whose places the map points out.
type Story struct {
	rect    image.Rectangle
	parts   []part
	current int
	first   int // the topmost on show
}

// part is a paragraph, or as much of a long one as is shown at once.
type part struct {
	lines  []string
	places []mission.Place
}

func (p part) height() int { return len(p.lines)*ui.LineHeight + paragraphGap }

// Add puts a mission's map into one area of a panel, and its story into another.
func Add(panel *kit.Panel, m *mission.Mission, ground *Map, mapArea, storyArea image.Rectangle) *Story {
	s := &Story{rect: storyArea}
	wording := hud.Wording{Settings: panel.Env.Settings, Touch: panel.Env.Nodes.ByTouch()}
	paragraphs := m.Briefing
	if len(paragraphs) == 0 {
		paragraphs = []mission.Paragraph{{Text: m.Summary}}
	}
	var marked []mission.Place
	for _, paragraph := range paragraphs {
		marked = append(marked, paragraph.Places...)
		lines := panel.View.Theme().Font.Wrap(wording.Of(paragraph.Text), storyArea.Dx()-indent)
		for chunk := range slices.Chunk(lines, s.room()/ui.LineHeight-1) {
			s.parts = append(s.parts, part{chunk, paragraph.Places})
		}
	}
	panel.View.Add(&ui.Canvas{Rect: mapArea, Paint: func(dst *gfx.Surface, _ ui.State) { ground.Paint(dst, marked, s.Pointed()) }}, s)
	return s
}

// Pointed returns the places of the current paragraph.
func (s *Story) Pointed() []mission.Place {
	if len(s.parts) == 0 {
		return nil
	}
	return s.parts[s.current].places
}

// Shown returns the lines that are on show.
func (s *Story) Shown() (lines []string) {
	for _, p := range s.parts[s.first:s.end()] {
		lines = append(lines, p.lines...)
	}
	return lines
}

// room is the height for the text, above the line that tells of more.
func (s *Story) room() int { return s.rect.Dy() - ui.LineHeight }

// end returns the index after the last part that fits.
func (s *Story) end() int {
	end, left := s.first, s.room()+paragraphGap
	for ; end < len(s.parts) && s.parts[end].height() <= left; end++ {
		left -= s.parts[end].height()
	}
	return end
}

func (s *Story) choose(index int) {
	s.current = max(min(index, len(s.parts)-1), 0)
	for s.first = min(s.first, s.current); s.first < s.current && s.end() <= s.current; {
		s.first++
	}
}

// Area implements ui.Component.
func (s *Story) Area() image.Rectangle { return s.rect }

// Draw implements ui.Component.
func (s *Story) Draw(dst *gfx.Surface, theme *ui.Theme, _ ui.State) {
	line := ui.Rect(s.rect.Min.X+indent, s.rect.Min.Y, s.rect.Dx()-indent, ui.LineHeight)
	for i := s.first; i < s.end(); i++ {
		if i == s.current && len(s.parts) > 1 {
			dst.FillRect(ui.Rect(s.rect.Min.X, line.Min.Y, 4, s.parts[i].height()-paragraphGap), theme.Colors.Red)
		}
		for _, text := range s.parts[i].lines {
			theme.Write(dst, line, text, ui.Left, theme.Ink)
			line = line.Add(image.Pt(0, ui.LineHeight))
		}
		line = line.Add(image.Pt(0, paragraphGap))
	}
	footer := image.Rect(s.rect.Min.X, s.rect.Min.Y+s.room(), s.rect.Max.X, s.rect.Max.Y)
	switch {
	case s.end() < len(s.parts):
		theme.Write(dst, footer, "More: click here, or press Down", ui.Right, theme.Colors.Red)
	case s.first > 0:
		theme.Write(dst, footer, "Back to the top", ui.Right, theme.Colors.Red)
	case len(s.parts) > 1:
		theme.Write(dst, footer, "Up, Down or a click: show on the map", ui.Right, theme.Faint)
	}
}

// Key implements ui.Focusable.
func (s *Story) Key(_ *ui.View, event input.KeyEvent) bool {
	step := map[input.Key]int{input.KeyUp: -1, input.KeyPageUp: -1, input.KeyDown: 1, input.KeyPageDown: 1}[event.Key]
	s.choose(s.current + step)
	return step != 0
}

// Mouse implements ui.Clickable.
func (s *Story) Mouse(_ *ui.View, event input.MouseEvent) {
	if event.Action == input.Scroll {
		s.choose(s.current - event.Wheel)
	}
	if !event.Pressed(input.ButtonLeft) {
		return
	}
	bottom := s.rect.Min.Y
	for i := s.first; i < s.end(); i++ {
		if bottom += s.parts[i].height(); event.Pos.Y < bottom {
			s.choose(i)
			return
		}
	}
	if s.end() < len(s.parts) {
		s.first, s.current = s.end(), s.end()
	} else {
		s.choose(0)
	}
}
