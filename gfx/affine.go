package gfx

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/gfx/internal/raster"
)

// Affine moves, turns and stretches a picture on its way to the screen. The zero Affine changes nothing, and each method
// returns one that does something more, so a chain reads in the order in which things happen:
//
//	gfx.Affine{}.Translate(-pivotX, -pivotY).Scale(2, 1).Rotate(30).Translate(x, y)
//
// Coordinates are in pixels and name their corners: the middle of the top-left pixel is (0.5, 0.5).
type Affine struct {
	// The diagonal is stored less one, which makes the zero value the identity.
	xx, xy, x float64
	yx, yy, y float64
}

// Translate adds a move to the right and down.
func (a Affine) Translate(x, y float64) Affine {
	a.x, a.y = a.x+x, a.y+y
	return a
}

// Scale adds a stretch away from (0, 0). A negative factor mirrors, and 0 leaves nothing to draw.
func (a Affine) Scale(x, y float64) Affine { return a.then(x, 0, 0, y) }

// Rotate adds a clockwise turn about (0, 0). Quarter turns are exact.
func (a Affine) Rotate(degrees float64) Affine {
	sin, cos := math.Sincos(math.Mod(degrees, 360) * math.Pi / 180)
	if math.Mod(degrees, 90) == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	return a.then(cos, -sin, sin, cos)
}

func (a Affine) then(xx, xy, yx, yy float64) Affine {
	return Affine{
		dot(xx, a.xx+1, xy, a.yx) - 1, dot(xx, a.xy, xy, a.yy+1), dot(xx, a.x, xy, a.y),
		dot(yx, a.xx+1, yy, a.yx), dot(yx, a.xy, yy, a.yy+1) - 1, dot(yx, a.x, yy, a.y),
	}
}

// dot returns a*b + c*d. The conversions keep the products from being fused, so that every processor picks the same pixels.
func dot(a, b, c, d float64) float64 { return float64(a*b) + float64(c*d) }

// Apply returns where a point goes.
func (a Affine) Apply(x, y float64) (toX, toY float64) {
	return dot(a.xx+1, x, a.xy, y) + a.x, dot(a.yx, x, a.yy+1, y) + a.y
}

// Invert returns the Affine that undoes a, such as from the mouse to a turned map. It reports false if a is scaled by 0, or not finite.
func (a Affine) Invert() (Affine, bool) {
	area := dot(a.xx+1, a.yy+1, -a.xy, a.yx)
	inverse := Affine{}.Translate(-a.x, -a.y).then((a.yy+1)/area, -a.xy/area, -a.yx/area, (a.xx+1)/area)
	if sum := area + inverse.x + inverse.y; math.IsNaN(sum) || math.IsInf(sum, 0) {
		return Affine{}, false
	}
	return inverse, true
}

// BlitRotated draws a sprite turned clockwise about its middle and scaled, without filtering. At 0 degrees and scale 1 it is
// [Surface.BlitSprite] at centre.Sub(sprite.Size().Div(2)). Quarter turns and whole scales are exact.
func (s *Surface) BlitRotated(sprite *Sprite, centre image.Point, degrees, scale float64) {
	size := sprite.Size()
	s.BlitAffine(sprite, Affine{}.
		Translate(-float64(size.X)/2, -float64(size.Y)/2).Scale(scale, scale).Rotate(degrees).
		Translate(float64(centre.X)+float64(size.X%2)/2, float64(centre.Y)+float64(size.Y%2)/2))
}

// BlitAffine draws a sprite where an Affine takes it, without filtering: each pixel of the surface shows the pixel of the sprite
// that lands on its middle. A sprite that is shrunk 16,384 times or more is not drawn.
func (s *Surface) BlitAffine(sprite *Sprite, place Affine) {
	if sprite.Spans() != nil {
		s.blitAffine(sprite.planes(), place)
	}
}

func (s *Surface) blitAffine(src *raster.Planes, place Affine) {
	back, ok := place.Invert()
	if !ok {
		return
	}
	area := place.reach(src.Size, s.Size())
	fromX, fromY := back.Apply(float64(area.Min.X)+0.5, float64(area.Min.Y)+0.5)
	across, acrossOK := raster.NewWalk(fromX, fromY, back.xx+1, back.yx)
	down, downOK := raster.NewWalk(fromX, fromY, back.xy, back.yy+1)
	for y := area.Min.Y; acrossOK && downOK && y < area.Max.Y; y++ {
		src.DrawWalk(s.buffer.Run(area.Min.X, area.Max.X, y), across.Joining(down.Skip(y-area.Min.Y)))
	}
}

// reach returns the part of a screen that a picture of a size may cover.
func (a Affine) reach(size, screen image.Point) image.Rectangle {
	left, top, right, bottom := a.x, a.y, a.x, a.y
	for _, corner := range [...]image.Point{{X: size.X}, {Y: size.Y}, size} {
		x, y := a.Apply(float64(corner.X), float64(corner.Y))
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	if math.IsNaN(left + top + right + bottom) {
		return image.Rectangle{}
	}
	within := func(at float64, side int) int { return int(min(max(at, 0), float64(side))) }
	return rect(within(left, screen.X), within(top, screen.Y), within(right+1, screen.X), within(bottom+1, screen.Y))
}
