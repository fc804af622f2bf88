package paint

import "math"

// Noise is a seed that gives each place its own repeatable random value, from -1 to 1.
type Noise uint32

// White returns an unrelated value for each whole-numbered place.
func (n Noise) White(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + uint32(n)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h^h>>15)/(1<<31) - 1
}

// Smooth returns rolling hills about one unit wide.
func (n Noise) Smooth(x, y float64) float64 { return n.wrapped(x, y, -1, -1) }

// Fractal returns hills about one unit wide, with finer detail for each further octave.
func (n Noise) Fractal(x, y float64, octaves int) float64 {
	sum, weight := 0.0, 0.65
	for octave := range octaves {
		sum += weight * (n+Noise(octave)*101).Smooth(x, y)
		x, y, weight = 1.6*x+1.2*y+0.3, 1.6*y-1.2*x+0.7, weight/2 // each octave is turned, to hide the grid
	}
	return sum
}

// Tiled returns hills of the given width and height that repeat after period units. All three must be powers of two.
func (n Noise) Tiled(x, y float64, width, height, period int) float64 {
	shift := n.White(0, 0) // keeps the grids of different seeds apart
	return n.wrapped(x/float64(width)+shift, y/float64(height)-shift, period/width-1, period/height-1)
}

func (n Noise) wrapped(x, y float64, maskX, maskY int) float64 {
	left, top := math.Floor(x), math.Floor(y)
	u, v := x-left, y-top
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	x0, y0, x1, y1 := int(left)&maskX, int(top)&maskY, (int(left)+1)&maskX, (int(top)+1)&maskY
	return Lerp(Lerp(n.White(x0, y0), n.White(x1, y0), u), Lerp(n.White(x0, y1), n.White(x1, y1), u), v)
}

// Dice is a repeatable stream of random numbers.
type Dice struct {
	seed  Noise
	rolls int
}

// NewDice returns the stream that belongs to seed.
func NewDice(seed Noise) *Dice { return &Dice{seed: seed} }

// Between returns a number from low up to high.
func (d *Dice) Between(low, high float64) float64 {
	d.rolls++
	return Lerp(low, high, (d.seed.White(d.rolls, 0)+1)/2)
}

// Spread returns a number that is at most reach away from 0.
func (d *Dice) Spread(reach float64) float64 { return d.Between(-reach, reach) }

// Pick returns a whole number from 0 up to, but not including, n.
func (d *Dice) Pick(n int) int { return int(d.Between(0, float64(n))) }
