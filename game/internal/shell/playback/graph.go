package playback

import (
	"image"
	"slices"
	"strconv"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// chart plots one figure of each player over the whole replay. A click goes to that time.
type chart struct {
	playback *Screen
	title    string
	figure   func(replay.Holding) int
	plot     image.Rectangle // within the picture
	picture  *gfx.Surface    // all but the playhead
}

func (s *sheet) fillGraph() {
	const unitsHeight, outpostsHeight = 200, 140
	rows := s.Form(s.area, 0)
	s.addChart(rows.Take(unitsHeight), "Units", func(h replay.Holding) int { return h.Units })
	s.addChart(rows.Take(outpostsHeight), "Outposts", func(h replay.Holding) int { return h.Outposts })
	s.View.Add(&ui.Canvas{Rect: rows.Free, Paint: s.paintLegend})
}

func (s *sheet) addChart(area image.Rectangle, title string, figure func(replay.Holding) int) {
	c := &chart{playback: s.playback, title: title, figure: figure, picture: gfx.NewSurface(area.Dx(), area.Dy())}
	c.plot = image.Rect(44, 22, area.Dx()-12, area.Dy()-20)
	c.prepare()
	s.View.Add(&ui.Canvas{Rect: area, Paint: c.paint, OnMouse: func(event input.MouseEvent) {
		if event.Pressed(input.ButtonLeft) {
			s.playback.seek(c.axis().tick(event.Pos.X - c.plot.Min.X))
		}
	}})
}

func (c *chart) axis() timeAxis { return c.playback.axis(c.plot.Dx()) }

func (c *chart) prepare() {
	theme, samples := c.playback.env.Theme, c.playback.replay.Samples
	most := 2
	for _, sample := range samples {
		for _, holding := range sample.Holdings {
			most = max(most, c.figure(holding))
		}
	}
	most += most % 2
	y := func(figure int) int { return c.plot.Max.Y - figure*c.plot.Dy()/most }

	c.picture.Fill(theme.Colors.Black)
	theme.Write(c.picture, ui.Rect(c.plot.Min.X, 3, c.plot.Dx(), ui.LineHeight), c.title, ui.Left, theme.Colors.White)
	for i, align := range []ui.Align{ui.Left, ui.Center, ui.Right} {
		figure, at := i*most/2, c.axis().tick(i*c.plot.Dx()/2)
		c.picture.HLine(c.plot.Min.X, c.plot.Max.X, y(figure), theme.Colors.Gray64)
		theme.Write(c.picture, ui.Rect(0, y(figure)-7, c.plot.Min.X-4, ui.LineHeight), strconv.Itoa(figure), ui.Right, theme.Colors.Gray160)
		theme.Write(c.picture, ui.Rect(c.plot.Min.X, c.plot.Max.Y+5, c.plot.Dx(), ui.LineHeight), replay.Clock(at), align, theme.Colors.Gray160)
	}
	// Each point is the mean of a run of samples, or a long match would be a thicket of spikes.
	const mostPoints, lanes = 80, 4 // lanes keep equal figures from hiding each other
	for player := range samples[0].Holdings {
		color, held := battle.ColorOf(theme.Colors, &c.playback.shown, rules.PlayerID(player)), 0
		var last image.Point
		for run := range slices.Chunk(samples, 1+len(samples)/mostPoints) {
			sum := 0
			for _, sample := range run {
				sum += c.figure(sample.Holdings[player])
			}
			point := image.Pt(c.plot.Min.X+c.axis().x(run[len(run)/2].Tick), c.plot.Max.Y-sum*c.plot.Dy()/most/len(run)-player%lanes+1)
			if last != (image.Point{}) && held+sum > 0 {
				c.picture.Line(last, point, color)
			}
			last, held = point, sum
		}
	}
}

func (c *chart) paint(dst *gfx.Surface, _ ui.State) {
	dst.Blit(c.picture, image.Point{})
	dst.VLine(c.plot.Min.X+c.axis().x(c.playback.now()), c.plot.Min.Y-2, c.plot.Max.Y+3, c.playback.env.Theme.Colors.White)
}

func (s *sheet) paintLegend(dst *gfx.Surface, _ ui.State) {
	const columns, swatch = 4, 10
	theme, width := s.View.Theme(), dst.Width()/columns
	for i, id := range s.playback.players() {
		cell := ui.Rect(i%columns*width, i/columns*ui.LineHeight, width, ui.LineHeight)
		ui.Plate(dst, ui.Rect(cell.Min.X, cell.Min.Y+2, swatch, swatch), 0, battle.ColorOf(theme.Colors, &s.playback.shown, id), theme.Colors.Black)
		cell.Min.X += swatch + 4
		theme.Write(dst, cell, s.playback.shown.Player(id).Name, ui.Left, theme.Ink)
	}
}
