package gfx

import (
	"image"
	"iter"

	"github.com/panzer8/panzer8/palette"
)

// RoundedOutline is [Surface.OutlineRect] with quarter circles for corners. The radius shrinks to fit the area.
func (s *Surface) RoundedOutline(area image.Rectangle, radius int, color palette.Index) {
	if area.Empty() {
		return
	}
	radius, left, top, right, bottom := cornerCentres(area, radius)
	s.HLine(left, right+1, area.Min.Y, color)
	s.HLine(left, right+1, area.Max.Y-1, color)
	s.VLine(area.Min.X, top, bottom+1, color)
	s.VLine(area.Max.X-1, top, bottom+1, color)
	for near, far := range octant(radius) {
		for _, arc := range [...]image.Point{{near, far}, {far, near}} {
			s.Set(left-arc.X, top-arc.Y, color)
			s.Set(right+arc.X, top-arc.Y, color)
			s.Set(left-arc.X, bottom+arc.Y, color)
			s.Set(right+arc.X, bottom+arc.Y, color)
		}
	}
}

// RoundedLookup is [Surface.LookupRect] for the pixels on and inside a [Surface.RoundedOutline].
func (s *Surface) RoundedLookup(area image.Rectangle, radius int, lookup *palette.Lookup) {
	if area.Empty() {
		return
	}
	radius, left, top, right, bottom := cornerCentres(area, radius)
	s.LookupRect(rect(area.Min.X, top, area.Max.X, bottom+1), lookup)
	rowPair := func(away, reach int) {
		s.LookupRect(rect(left-reach, top-away, right+reach+1, top-away+1), lookup)
		s.LookupRect(rect(left-reach, bottom+away, right+reach+1, bottom+away+1), lookup)
	}
	// Each row must be recoloured exactly once. The outer rows are at their widest just before the arc steps inward.
	lastNear, lastFar := 0, radius
	for near, far := range octant(radius) {
		if far < lastFar {
			rowPair(lastFar, lastNear)
		}
		if near > 0 {
			rowPair(near, far)
		}
		lastNear, lastFar = near, far
	}
	if lastFar > lastNear {
		rowPair(lastFar, lastNear)
	}
}

// cornerCentres fits a radius to area, and returns the columns and rows on which the four arcs are centred.
func cornerCentres(area image.Rectangle, radius int) (fitted, left, top, right, bottom int) {
	fitted = max(min(radius, (area.Dx()-1)/2, (area.Dy()-1)/2, MaxSide), 0)
	return fitted, area.Min.X + fitted, area.Min.Y + fitted, area.Max.X - 1 - fitted, area.Max.Y - 1 - fitted
}

// octant visits an eighth of Bresenham's circle: near counts up from 0 while far falls from the radius, until they meet.
func octant(radius int) iter.Seq2[int, int] {
	return func(yield func(near, far int) bool) {
		decision := 3 - 2*radius
		for near, far := 0, radius; near <= far && yield(near, far); near++ {
			if decision < 0 {
				decision += 4*near + 6
			} else {
				decision += 4*(near-far) + 10
				far--
			}
		}
	}
}
