// Package paint is artgen's true-colour studio: colours, pictures, noise and flat shapes, and the palettes
// that finished pictures are reduced to.
package paint

// Color holds red, green and blue from 0 to 1. Bright light may exceed 1.
type Color struct{ R, G, B float64 }

// Hex returns the colour written 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float64(rgb>>16&0xff) / 255, float64(rgb>>8&0xff) / 255, float64(rgb&0xff) / 255}
}

// Gray returns the grey of the given brightness.
func Gray(level float64) Color { return Color{level, level, level} }

// Add returns the sum of two lights.
func (c Color) Add(o Color) Color { return Color{c.R + o.R, c.G + o.G, c.B + o.B} }

// Times returns c made brighter or darker.
func (c Color) Times(k float64) Color { return Color{c.R * k, c.G * k, c.B * k} }

// Under returns how c looks in a coloured light.
func (c Color) Under(light Color) Color { return Color{c.R * light.R, c.G * light.G, c.B * light.B} }

// Mix returns c at share 0, o at share 1, and a blend in between.
func (c Color) Mix(o Color, share float64) Color {
	share = Clamp(share)
	return Color{c.R + (o.R-c.R)*share, c.G + (o.G-c.G)*share, c.B + (o.B-c.B)*share}
}

// Luma returns how bright c looks.
func (c Color) Luma() float64 { return 0.3*c.R + 0.59*c.G + 0.11*c.B }

// Ramp is a gradient through evenly spaced colours, each written 0xRRGGBB.
type Ramp []uint32

// At returns the colour at t, from 0 to 1.
func (r Ramp) At(t float64) Color {
	place := Clamp(t) * float64(len(r)-1)
	stop := min(int(place), len(r)-2)
	return Hex(r[stop]).Mix(Hex(r[stop+1]), place-float64(stop))
}

// Clamp limits v to the range from 0 to 1.
func Clamp(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// Fade eases from 0 where v is at from to 1 where v is at to. Either bound may be the larger.
func Fade(from, to, v float64) float64 {
	t := Clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// Lerp returns a at t = 0 and b at t = 1.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }
