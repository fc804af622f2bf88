package lattice

import "github.com/panzer8/panzer8/game/terrain"

// Swing is how far noise goes to either side of 0.
const Swing = 1 << 10

// Noise is a seed that gives each place its own repeatable random value.
type Noise uint32

// Pick returns a number from 0 up to, but not including, n. Those of different places are unrelated.
func (n Noise) Pick(t terrain.Tile, count int) int {
	h := (uint64(uint16(t.X)) | uint64(uint16(t.Y))<<16 | uint64(n)<<32) * 0x9e3779b97f4a7c15
	h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>29) * 0x94d049bb133111eb
	return int(h >> 32 * uint64(count) >> 32)
}

// Hills returns rolling land whose hills are about the given number of tiles wide, with finer detail on them.
func (n Noise) Hills(t terrain.Tile, width int) int {
	x, y := t.X*Swing/width, t.Y*Swing/width
	// Each octave is turned, to hide the grid.
	return (2*n.smooth((12*x+5*y)/13, (12*y-5*x)/13) + (n+0x9e37).smooth((6*x-8*y)/5+Swing/3, (8*x+6*y)/5+Swing/2)) / 3
}

// smooth blends the values at the four nearest multiples of Swing.
func (n Noise) smooth(x, y int) int {
	const shift = 10
	weight := func(at int) int { at &= Swing - 1; return at * at >> shift * (3*Swing - 2*at) >> shift }
	var values [4]int
	for i, corner := range Corners(terrain.Tile{X: x >> shift, Y: y >> shift}) {
		values[i] = n.Pick(corner, 2*Swing) - Swing
	}
	u, v := weight(x), weight(y)
	north, south := values[0]+(values[1]-values[0])*u>>shift, values[2]+(values[3]-values[2])*u>>shift
	return north + (south-north)*v>>shift
}
