// Package chart plots what the players held over the time of a game, for a replay's graphs and a round's result.
package chart

import (
	"image"
	"slices"
	"strconv"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// Figure is what a chart shows of each player.
type Figure struct {
	Name string
	Of   func(replay.Holding) int
}

// Units is the size of a player's army.
func Units() Figure { return Figure{"Units", func(h replay.Holding) int { return h.Units }} }

// Outposts is how many outposts a player holds.
func Outposts() Figure { return Figure{"Outposts", func(h replay.Holding) int { return h.Outposts }} }

// Frags is how many units a player has destroyed.
func Frags() Figure { return Figure{"Frags", func(h replay.Holding) int { return h.Kills }} }

// Chart is a stretch of a game, to be plotted.
type Chart struct {
	Samples    []replay.Sample // at least one
	Start, End unit.Tick
	Zero       unit.Tick // the tick that is labelled 0:00
	Color      func(rules.PlayerID) palette.Index
}

// Plot returns where the lines lie in a picture of a size.
func Plot(size image.Point) image.Rectangle { return image.Rect(44, 22, size.X-12, size.Y-20) }

// Paint fills dst with a line for each player.
func (c *Chart) Paint(dst *gfx.Surface, theme *ui.Theme, figure Figure) {
	plot, most := Plot(dst.Size()), c.most(figure)
	axis := NewAxis(c.Start, c.End, plot.Dx())

	dst.Fill(theme.Colors.Black)
	theme.Write(dst, ui.Rect(plot.Min.X, 3, plot.Dx(), ui.LineHeight), figure.Name, ui.Left, theme.Colors.White)
	for i, align := range []ui.Align{ui.Left, ui.Center, ui.Right} {
		y, clock := plot.Max.Y-i*plot.Dy()/2, replay.Clock(axis.Tick(i*plot.Dx()/2)-c.Zero)
		dst.HLine(plot.Min.X, plot.Max.X, y, theme.Colors.Gray64)
		theme.Write(dst, ui.Rect(0, y-7, plot.Min.X-4, ui.LineHeight), strconv.Itoa(i*most/2), ui.Right, theme.Colors.Gray160)
		theme.Write(dst, ui.Rect(plot.Min.X, plot.Max.Y+5, plot.Dx(), ui.LineHeight), clock, align, theme.Colors.Gray160)
	}
	// Each point is the mean of a run of samples, or a long match would be a thicket of spikes.
	const mostPoints, lanes = 80, 4 // lanes keep equal figures from hiding each other
	for player := range c.Samples[0].Holdings {
		color, held := c.Color(rules.PlayerID(player)), 0
		var last image.Point
		for run := range slices.Chunk(c.Samples, 1+len(c.Samples)/mostPoints) {
			sum := 0
			for _, sample := range run {
				sum += figure.Of(sample.Holdings[player])
			}
			point := image.Pt(plot.Min.X+axis.X(run[len(run)/2].Tick), plot.Max.Y-sum*plot.Dy()/most/len(run)-player%lanes+1)
			if last != (image.Point{}) && held+sum > 0 {
				dst.Line(last, point, color)
				dst.Line(last.Add(image.Pt(1, 1)), point.Add(image.Pt(1, 1)), color)
			}
			last, held = point, sum
		}
	}
}

// most returns the top of the scale, which is even.
func (c *Chart) most(figure Figure) int {
	most := 2
	for _, sample := range c.Samples {
		for _, holding := range sample.Holdings {
			most = max(most, figure.Of(holding))
		}
	}
	return most + most%2
}
