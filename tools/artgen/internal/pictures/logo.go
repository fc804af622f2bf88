package pictures

import (
	"image"

	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// The letters of the logo are 6 units wide and 8 high.
const (
	letterHeight  = 8.0
	letterAdvance = 6.9
)

func logoLetters() []paint.Shape {
	counter := paint.Rect(2, 1.6, 4, 3.4)
	return []paint.Shape{
		paint.Polygon(0, 0, 5, 0, 6, 1, 6, 4, 5, 5, 2, 5, 2, 8, 0, 8).Without(counter),
		paint.Polygon(1, 0, 5, 0, 6, 1, 6, 8, 4, 8, 4, 5.6, 2, 5.6, 2, 8, 0, 8, 0, 1).Without(paint.Rect(2, 1.6, 4, 4)),
		paint.Polygon(0, 0, 2, 0, 4, 4.2, 4, 0, 6, 0, 6, 8, 4, 8, 2, 3.8, 2, 8, 0, 8),
		paint.Polygon(0, 0, 6, 0, 6, 1.8, 2.6, 6.3, 6, 6.3, 6, 8, 0, 8, 0, 6.2, 3.4, 1.7, 0, 1.7),
		paint.Polygon(0, 0, 6, 0, 6, 1.7, 2, 1.7, 2, 3.2, 5, 3.2, 5, 4.8, 2, 4.8, 2, 6.3, 6, 6.3, 6, 8, 0, 8),
		paint.Polygon(0, 0, 5, 0, 6, 1, 6, 3.6, 5.2, 4.4, 6, 5.2, 6, 8, 4, 8, 4, 5.2, 2, 5.2, 2, 8, 0, 8).Without(counter),
		paint.Polygon(1, 0, 5, 0, 6, 1, 6, 3.2, 5.2, 4, 6, 4.8, 6, 7, 5, 8, 1, 8, 0, 7, 0, 4.8, 0.8, 4, 0, 3.2, 0, 1).
			Without(paint.Rect(2, 1.6, 4, 3.2)).Without(paint.Rect(2, 4.8, 4, 6.4)),
	}
}

// logo returns PANZER8 in slanted, bevelled chrome with a fiery 8, centred on the origin. A unit is the given number of pixels.
func logo(unit float64) *paint.Picture {
	const slant = 0.16
	letters := logoLetters()
	width := letterAdvance * float64(len(letters))
	frame := paint.Centred(int((width+4)*unit), int((letterHeight+3)*unit))
	picture := paint.NewPicture(frame)
	for i, letter := range letters {
		left := letterAdvance*float64(i) - width/2 + 0.45
		shape := paint.Shape(func(x, y float64) float64 { return unit * letter((x+slant*y)/unit-left, y/unit+letterHeight/2) })
		metal := paint.Steel()
		if i == len(letters)-1 {
			metal = paint.Fire()
		}
		box := image.Rect(int((left-2)*unit), frame.Min.Y, int((left+8)*unit), frame.Max.Y)
		picture.Draw(paint.Generate(box, func(x, y float64) paint.Dot { return chrome(shape, metal, unit, x, y) }), image.Point{})
	}
	return picture
}

// chrome paints a shape as polished metal that mirrors a horizon, with a bevel and a dark edge.
func chrome(shape paint.Shape, metal paint.Ramp, unit, x, y float64) paint.Dot {
	distance, down := shape(x, y), y/unit/(letterHeight/2)
	level := 0.72 - 0.34*down
	if down > 0.1 {
		level = 0.26 + 0.62*down
	}
	bevel := paint.Fade(-0.36*unit, -0.28*unit, distance)
	facingLight := shape(x-0.5, y-0.85) - distance
	color := metal.At(paint.Lerp(level, 0.62+0.48*facingLight, bevel))
	edge := min(distance, shape(x-0.25*unit, y-0.35*unit)) - 0.22*unit
	return paint.Ink(color, paint.Clamp(0.5-distance)).Over(paint.Ink(paint.Gray(0.02), paint.Clamp(0.5-edge)))
}
