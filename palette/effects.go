package palette

import (
	"iter"
	"slices"
)

// Mix returns the colour that lies an amount of the way from c to other: 0 or less gives c, 1 or more gives other.
func (c RGB) Mix(other RGB, amount float64) RGB { return c.mix(other, weightOf(amount)) }

const fullWeight = 1 << 16

func weightOf(amount float64) int {
	if amount > 0 { // which NaN is not
		return int(min(amount, 1) * fullWeight)
	}
	return 0
}

func (c RGB) mix(other RGB, weight int) RGB {
	channel := func(from, to uint8) uint8 {
		return uint8((int(from)*(fullWeight-weight) + int(to)*weight + fullWeight/2) / fullWeight)
	}
	return RGB{channel(c.R, other.R), channel(c.G, other.G), channel(c.B, other.B)}
}

// Fade moves every colour toward one, by an amount as for [RGB.Mix]. It cannot be undone, so fade a fresh copy each frame.
func (p *Palette) Fade(to RGB, amount float64) {
	weight := weightOf(amount)
	for i, c := range p {
		p[i] = c.mix(to, weight)
	}
}

// CrossFade is like [Palette.Fade], but moves each colour toward the one that its index has in another palette.
func (p *Palette) CrossFade(to *Palette, amount float64) {
	weight := weightOf(amount)
	for i, c := range p {
		p[i] = c.mix(to[i], weight)
	}
}

// Cycle moves the colours from first to last, inclusive, up by some steps, or down if that is negative.
// Those that leave at one end come back at the other. It does nothing if last is below first.
func (p *Palette) Cycle(first, last Index, steps int) {
	if last < first {
		return
	}
	ring := p[first : int(last)+1]
	wrapped := (steps%len(ring) + len(ring)) % len(ring)
	slices.Reverse(ring)
	slices.Reverse(ring[:wrapped])
	slices.Reverse(ring[wrapped:])
}

// Ramp fills the indices from first to last, inclusive, with even steps from one colour to another.
// It does nothing if last is below first.
func (p *Palette) Ramp(first, last Index, from, to RGB) {
	steps := int(last) - int(first)
	for step := range steps + 1 {
		p[int(first)+step] = from.mix(to, step*fullWeight/max(steps, 1))
	}
}

// Lines gives each scanline of a picture a palette, which shows more than 256 colours at once: a graded sky, say, or
// all below a water line in blue. Entry y holds from row y down to the next entry that is not nil, so Lines{p} is p
// throughout. Rows above the first palette are black.
type Lines []*Palette

// Rows visits the rows of a picture of some height from the top, each with its palette.
func (l Lines) Rows(height int) iter.Seq2[int, *Palette] {
	return func(yield func(int, *Palette) bool) {
		var current *Palette
		for y := range height {
			if y < len(l) && l[y] != nil {
				current = l[y]
			} else if current == nil {
				current = new(Palette)
			}
			if !yield(y, current) {
				return
			}
		}
	}
}

// Single returns the palette of all rows if only the first entry is set, and otherwise nil.
func (l Lines) Single() *Palette {
	if len(l) == 0 || slices.ContainsFunc(l[1:], func(p *Palette) bool { return p != nil }) {
		return nil
	}
	return l[0]
}
