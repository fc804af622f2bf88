package palette

import (
	"cmp"
	"math"
	"slices"
)

// Nearest returns the index whose colour has the least squared distance to c. On a tie the lowest index wins.
func (p *Palette) Nearest(c RGB) Index { return p.nearestFrom(0, c) }

// NearestOpaque is like [Palette.Nearest], but never returns [Transparent].
func (p *Palette) NearestOpaque(c RGB) Index { return p.nearestFrom(1, c) }

func (p *Palette) nearestFrom(first int, c RGB) Index {
	best, least := first, math.MaxInt
	for i := first; i < Size; i++ {
		if distance := c.distanceSquared(p[i]); distance < least {
			best, least = i, distance
		}
	}
	return Index(best)
}

func (c RGB) distanceSquared(other RGB) int {
	r, g, b := int(c.R)-int(other.R), int(c.G)-int(other.G), int(c.B)-int(other.B)
	return r*r + g*g + b*b
}

func (c RGB) brightness() int { return int(c.R) + int(c.G) + int(c.B) }

// A matcher answers as [Palette.Nearest] does, several times faster, for the half a million searches that the tables need.
// It starts among the colours that are as bright as the wanted one, and stops where brightness alone rules out the rest.
type matcher struct {
	byBrightness [Size]candidate
	firstAtLeast [3*0xff + 1]int // for each brightness, the first candidate that is not darker
}

type candidate struct {
	color      RGB
	index      Index
	brightness int
}

func newMatcher(p *Palette) *matcher {
	m := new(matcher)
	for i, c := range p {
		m.byBrightness[i] = candidate{c, Index(i), c.brightness()}
	}
	slices.SortFunc(m.byBrightness[:], func(a, b candidate) int { return cmp.Compare(a.brightness, b.brightness) })
	for brightness := range m.firstAtLeast {
		m.firstAtLeast[brightness], _ = slices.BinarySearchFunc(m.byBrightness[:], brightness,
			func(c candidate, wanted int) int { return cmp.Compare(c.brightness, wanted) })
	}
	return m
}

func (m *matcher) nearest(c RGB) Index {
	// A score is the distance with the index in its low byte, so the least score also settles ties.
	brightness, best := c.brightness(), 3*0xff*0xff<<8|0xff
	search := func(from, step int) {
		for i := from; i >= 0 && i < Size; i += step {
			next := &m.byBrightness[i]
			if gap := next.brightness - brightness; gap*gap > 3*(best>>8) {
				return
			}
			best = min(best, c.distanceSquared(next.color)<<8|int(next.index))
		}
	}
	start := m.firstAtLeast[brightness]
	search(start, +1)
	search(start-1, -1)
	return Index(best)
}
