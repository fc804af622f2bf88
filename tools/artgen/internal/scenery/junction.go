package scenery

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// Junction returns the piece of road that joins any number of arms. With one, the road ends in churned earth.
// Unlike Road, it has straightened out where a diagonal arm leaves its square, so that one Joint fits every piece.
func Junction(arms []terrain.Direction) *Prop {
	frame := paint.Centred(2*halfStep, 2*halfStep)
	if len(arms) == 1 {
		prop := paved(frame, curve{armPoint(arms[0], halfStep), {}}.locate)
		prop.Body = paint.Generate(frame, trodden(paint.Disc(0, 0, 42), 13))
		return prop
	}
	var bends []curve
	for i, from := range arms {
		for _, to := range arms[:i] {
			bends = append(bends, tightCurve(from, to))
		}
	}
	return paved(frame, func(p paint.Point) (along, aside float64, beside bool) {
		aside = math.Inf(1)
		for _, bend := range bends {
			if a, distance, ok := bend.locate(p); ok && distance < aside {
				along, aside, beside = a, distance, true
			}
		}
		if len(arms) > 2 && paint.Length(p.X, p.Y) < halfStep-8 {
			along = 0 // no markings where roads cross
		}
		return along, aside, beside
	})
}

// Joint returns what a diagonal road paints beside the corner that two of its pieces share, which is the anchor.
func Joint(toward terrain.Direction) *Prop {
	end := armPoint(toward, halfStep)
	prop := paved(paint.Centred(2*halfStep, 2*halfStep), curve{end, paint.Pt(-end.X, -end.Y)}.locate)
	for _, picture := range []*paint.Picture{prop.Bed, prop.Floor} {
		picture.Retouch(func(x, y float64, old paint.Dot) paint.Dot {
			if x*y*end.X*end.Y > 0 { // the pieces' own squares
				return paint.Dot{}
			}
			return old
		})
	}
	return prop
}

// Span returns the tiles that one piece of a bridge takes, counted from its anchor.
func Span(northSouth bool) image.Rectangle {
	if northSouth {
		return image.Rect(-3, -RoadStep/2, 3, RoadStep/2)
	}
	return image.Rect(-RoadStep/2, -3, RoadStep/2, 3)
}

// armPoint returns the place that lies the given number of pixels out on each axis of a direction.
func armPoint(d terrain.Direction, out float64) paint.Point {
	return paint.Pt(float64(d.Offset().X)*out, float64(d.Offset().Y)*out)
}

func tightCurve(from, to terrain.Direction) curve {
	const segments = 8
	bendStart := func(d terrain.Direction) paint.Point {
		if d%2 == 1 {
			return armPoint(d, 0.56*halfStep)
		}
		return armPoint(d, 0.8*halfStep)
	}
	start, end := bendStart(from), bendStart(to)
	c := curve{armPoint(from, halfStep)}
	for i := range segments + 1 {
		t := float64(i) / segments
		early, late := (1-t)*(1-t), t*t
		c = append(c, paint.Pt(early*start.X+late*end.X, early*start.Y+late*end.Y))
	}
	return append(c, armPoint(to, halfStep))
}
