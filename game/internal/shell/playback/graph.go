package playback

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/chart"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

func (s *sheet) fillGraph() {
	const unitsHeight, outpostsHeight = 200, 140
	rows := s.Form(s.area, 0)
	s.addChart(rows.Take(unitsHeight), chart.Units())
	s.addChart(rows.Take(outpostsHeight), chart.Outposts())
	s.View.Add(&ui.Canvas{Rect: rows.Free, Paint: s.paintLegend})
}

// addChart plots one figure of each player over the whole replay. A click goes to that time.
func (s *sheet) addChart(area image.Rectangle, figure chart.Figure) {
	p, theme := s.playback, s.playback.env.Theme
	lines := chart.Chart{Samples: p.replay.Samples, Start: p.replay.Start, End: p.replay.End, Color: s.colorOf}
	picture, plot := gfx.NewSurface(area.Dx(), area.Dy()), chart.Plot(area.Size())
	lines.Paint(picture, theme, figure)
	axis := p.axis(plot.Dx())
	s.View.Add(&ui.Canvas{
		Rect: area,
		Paint: func(dst *gfx.Surface, _ ui.State) {
			dst.Blit(picture, image.Point{})
			dst.VLine(plot.Min.X+axis.X(p.now()), plot.Min.Y-2, plot.Max.Y+3, theme.Colors.White)
		},
		OnMouse: func(event input.MouseEvent) {
			if event.Pressed(input.ButtonLeft) {
				p.seek(axis.Tick(event.Pos.X - plot.Min.X))
			}
		},
	})
}

func (s *sheet) colorOf(id rules.PlayerID) palette.Index {
	return battle.ColorOf(s.playback.env.Theme.Colors, &s.playback.shown, id)
}

func (s *sheet) paintLegend(dst *gfx.Surface, _ ui.State) {
	const columns, swatch = 4, 10
	theme, width := s.View.Theme(), dst.Width()/columns
	for i, id := range s.playback.players() {
		cell := ui.Rect(i%columns*width, i/columns*ui.LineHeight, width, ui.LineHeight)
		ui.Plate(dst, ui.Rect(cell.Min.X, cell.Min.Y+2, swatch, swatch), 0, s.colorOf(id), theme.Colors.Black)
		cell.Min.X += swatch + 4
		theme.Write(dst, cell, s.playback.shown.Player(id).Name, ui.Left, theme.Ink)
	}
}
