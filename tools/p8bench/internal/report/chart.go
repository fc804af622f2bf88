package report

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// The chart's own palette. The contenders' colours follow these.
const (
	paper palette.Index = iota
	ink
	grid
	firstSeries
)

const seriesColors = 7

func chartPalette() *palette.Palette {
	return &palette.Palette{
		paper: {R: 252, G: 251, B: 247}, ink: {R: 40, G: 40, B: 48}, grid: {R: 220, G: 218, B: 210},
		{R: 213, G: 60, B: 0},
		{R: 0, G: 114, B: 178},
		{R: 180, G: 90, B: 160},
		{R: 130, G: 130, B: 130},
		{R: 0, G: 145, B: 100},
		{R: 200, G: 140, B: 0},
		{R: 70, G: 170, B: 225},
	}
}

// A chart plots time against tanks, both on logarithmic axes.
type chart struct {
	*gfx.Surface
	face     *font.Font
	plot     image.Rectangle
	tanks    axis
	duration axis // in nanoseconds
}

// An axis runs between two powers of ten.
type axis struct{ low, high int }

func (a *axis) include(value float64) {
	a.low, a.high = min(a.low, int(math.Floor(math.Log10(value)))), max(a.high, int(math.Ceil(math.Log10(value))))
}

func (a *axis) place(value float64, length int) int {
	return int(math.Round((math.Log10(value) - float64(a.low)) / float64(max(a.high-a.low, 1)) * float64(length)))
}

// Chart draws the results of a sweep, with one line for each contender.
func (r *Report) Chart() *image.Paletted {
	empty := axis{low: math.MaxInt8}
	c := chart{Surface: gfx.NewSurface(800, 500), face: font.Builtin(), plot: image.Rect(70, 56, 670, 450), tanks: empty, duration: empty}
	var names []string
	lines := map[string][]Result{}
	for _, result := range r.Results {
		c.tanks.include(float64(result.Tanks))
		c.duration.include(result.NsPerFrame)
		if lines[result.Contender] = append(lines[result.Contender], result); !slices.Contains(names, result.Contender) {
			names = append(names, result.Contender)
		}
	}
	c.face.Draw(c.Surface, image.Pt(c.plot.Min.X, 16), "Time to draw a frame of tanks with their shadows (lower is faster)", ink)
	c.face.Draw(c.Surface, image.Pt(c.plot.Min.X, 30), fmt.Sprintf("%dx%d, %s, %s", r.Width, r.Height, r.CPU, r.Path), ink)
	c.drawAxes()
	var labels []label
	for i, name := range names {
		color := firstSeries + palette.Index(i%seriesColors)
		labels = append(labels, label{name, c.drawLine(lines[name], color).Y, color})
	}
	c.drawLabels(labels)
	return c.Paletted(chartPalette())
}

func (c *chart) point(tanks, nanoseconds float64) image.Point {
	return image.Pt(c.plot.Min.X+c.tanks.place(tanks, c.plot.Dx()), c.plot.Max.Y-c.duration.place(nanoseconds, c.plot.Dy()))
}

func (c *chart) drawAxes() {
	for power := c.tanks.low; power <= c.tanks.high; power++ {
		x := c.point(math.Pow10(power), 1).X
		c.VLine(x, c.plot.Min.Y, c.plot.Max.Y, grid)
		c.face.DrawCentered(c.Surface, image.Rect(x-40, c.plot.Max.Y+6, x+40, c.plot.Max.Y+18), strconv.Itoa(int(math.Pow10(power))), ink)
	}
	for power := c.duration.low; power <= c.duration.high; power++ {
		y, text := c.point(1, math.Pow10(power)).Y, time.Duration(math.Pow10(power)).String()
		c.HLine(c.plot.Min.X, c.plot.Max.X, y, grid)
		c.face.Draw(c.Surface, image.Pt(c.plot.Min.X-8-c.face.Width(text), y-4), text, ink)
	}
	c.OutlineRect(image.Rectangle{Min: c.plot.Min, Max: c.plot.Max.Add(image.Pt(1, 1))}, ink)
	c.face.DrawCentered(c.Surface, image.Rect(c.plot.Min.X, c.plot.Max.Y+24, c.plot.Max.X, c.plot.Max.Y+36), "tanks", ink)
}

func (c *chart) drawLine(results []Result, color palette.Index) (end image.Point) {
	for i, result := range results {
		at := c.point(float64(result.Tanks), result.NsPerFrame)
		c.FillRect(image.Rect(-2, -2, 3, 3).Add(at), color)
		if below := image.Pt(0, 1); i > 0 {
			c.Line(end, at, color)
			c.Line(end.Add(below), at.Add(below), color)
		}
		end = at
	}
	return end
}

type label struct {
	text  string
	y     int
	color palette.Index
}

// drawLabels names each line at its end, moving a name down where it would touch the one above.
func (c *chart) drawLabels(labels []label) {
	const lineHeight = 11
	slices.SortFunc(labels, func(a, b label) int { return a.y - b.y })
	y := 0
	for _, label := range labels {
		y = max(label.y-4, y+lineHeight)
		c.face.Draw(c.Surface, image.Pt(c.plot.Max.X+10, y), label.text, label.color)
	}
}
