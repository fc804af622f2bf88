package scenery

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// RoadStep is how many tiles apart, on each axis, the pieces of a road lie.
const RoadStep = 4

const (
	halfStep      = RoadStep * terrain.TileSize / 2
	roadHalfWidth = 29
	vergeWidth    = 12
)

// Road returns the piece of road that curves from halfway to one neighbouring piece to halfway to another.
func Road(from, to terrain.Direction) *Prop {
	return paved(paint.Centred(4*halfStep, 4*halfStep), newCurve(from, to).locate)
}

// paved returns a stretch of road, given where each place lies from its middle line.
func paved(frame image.Rectangle, locate func(paint.Point) (along, aside float64, beside bool)) *Prop {
	prop := &Prop{Bed: paint.NewPicture(frame), Floor: paint.NewPicture(frame)}
	for y := frame.Min.Y; y < frame.Max.Y; y++ {
		for x := frame.Min.X; x < frame.Max.X; x++ {
			p := paint.Pt(float64(x)+0.5, float64(y)+0.5)
			along, aside, beside := locate(p)
			if !beside || aside > roadHalfWidth+2*vergeWidth {
				continue
			}
			// The noise repeats as often as the pieces do, so that they join without a seam.
			ragged := paint.Noise(70).Tiled(p.X, p.Y, 8, 8, 2*halfStep) + 0.7*grain(71, p.X, p.Y)
			gravel := paint.Earth().At(0.62 + 0.1*grain(72, p.X, p.Y))
			prop.Bed.Set(x, y, paint.Ink(gravel, paint.Fade(vergeWidth, 2, aside-roadHalfWidth+3.5*ragged)))
			prop.Floor.Set(x, y, paint.Ink(asphalt(p, along, aside), paint.Clamp(roadHalfWidth-aside+0.9*ragged)))
		}
	}
	return prop
}

func asphalt(p paint.Point, along, aside float64) paint.Color {
	worn := 0.035 * math.Cos(aside*2*math.Pi/14)
	color := paint.Stone().At(0.36 + worn + 0.025*paint.Noise(73).Tiled(p.X, p.Y, 16, 16, 2*halfStep) + 0.035*grain(74, p.X, p.Y))
	if _, dash := math.Modf(along*4 + 0.25); dash > 0.5 {
		color = color.Mix(paint.Stone().At(0.9), paint.Clamp(1.5-aside)*(0.8+0.2*grain(75, p.X, p.Y)))
	}
	return color
}

// curve is the middle line of a piece of road.
type curve []paint.Point

func newCurve(from, to terrain.Direction) curve {
	const segments = 12
	start, end := from.Offset(), to.Offset()
	c := make(curve, segments+1)
	for i := range c {
		t := float64(i) / segments
		early, late := (1-t)*(1-t)*halfStep, t*t*halfStep
		c[i] = paint.Pt(early*float64(start.X)+late*float64(end.X), early*float64(start.Y)+late*float64(end.Y))
	}
	return c
}

// locate returns how far along the curve p lies, from 0 to 1, and how far to its side. Past either end, beside is false.
func (c curve) locate(p paint.Point) (along, aside float64, beside bool) {
	past := func(end paint.Point) bool { return (p.X-end.X)*end.X+(p.Y-end.Y)*end.Y > 0 }
	if past(c[0]) || past(c[len(c)-1]) {
		return 0, 0, false
	}
	aside = math.Inf(1)
	for i, b := range c[1:] {
		a := c[i]
		if distance := paint.DistanceToLine(p, a, b); distance < aside {
			dx, dy := b.X-a.X, b.Y-a.Y
			aside, along = distance, float64(i)+paint.Clamp(((p.X-a.X)*dx+(p.Y-a.Y)*dy)/(dx*dx+dy*dy))
		}
	}
	return along / float64(len(c)-1), aside, true
}

// RoadEnd returns the stretch of churned earth in which a road ends, on the way to the next piece in a direction.
func RoadEnd(toward terrain.Direction) *Prop {
	step := toward.Offset()
	dx, dy := float64(step.X), float64(step.Y)
	mud := paint.Stroke(84, 48*dx, 48*dy, 96*dx, 96*dy)
	return &Prop{Body: paint.Generate(paint.Centred(6*halfStep, 6*halfStep), trodden(mud, 22))}
}

// Bridge returns the span that carries a straight piece of road over water.
func Bridge(northSouth bool) *Prop {
	girder := model.Mottled(paint.Brick(), 0.55, 0.12, 5)
	truss := model.Join(
		girder.Box(-halfStep, halfStep, 69, 74, 0, 5), girder.Box(-halfStep, halfStep, 70, 73, 17, 20),
		model.Join(
			girder.Beam(2.6, model.V(-halfStep+1, 71.5, 4), model.V(-halfStep+16, 71.5, 18)),
			girder.Beam(2.6, model.V(-halfStep+31, 71.5, 4), model.V(-halfStep+16, 71.5, 18)),
		).Row(4, model.V(32, 0, 0)),
	).BothSides()
	piers := masonry().Box(-11, 11, 73, 84, 0, 9).BothSides()
	deck, turn := image.Rect(-halfStep, -74, halfStep, 74), 0.0
	if northSouth {
		deck, turn = image.Rect(-74, -halfStep, 74, halfStep), 90
	}
	prop := stand(model.Join(truss, piers).Turn(turn))
	prop.Bed = paint.Generate(deck, func(x, y float64) paint.Dot {
		along := x
		if northSouth {
			along = y
		}
		joint := paint.Fade(1.2, 0.4, math.Abs(math.Remainder(along, 32)))
		return paint.Ink(paint.Stone().At(0.6-0.15*joint+0.04*grain(76, x, y)), 1)
	})
	return prop.classify(terrain.Road, image.Rect(-RoadStep/2, -RoadStep/2, RoadStep/2, RoadStep/2))
}
