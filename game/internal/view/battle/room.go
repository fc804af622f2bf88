package battle

import (
	"image"
	"iter"
	"slices"
)

// room knows which pixels the marks over the tanks have taken, with a bit for each.
type room struct {
	area  image.Rectangle
	words int // in a row
	taken []uint64
}

// reset frees all of a screen, and a margin, so that marks do not change places as they scroll into view.
func (r *room) reset(screen image.Point) {
	const margin = 192
	r.area = image.Rectangle{Max: screen}.Inset(-margin)
	r.words = r.area.Dx()/64 + 1
	r.taken = slices.Grow(r.taken[:0], r.words*r.area.Dy())[:r.words*r.area.Dy()]
	clear(r.taken)
}

// claim takes an area if all of it is free, and reports whether it was.
func (r *room) claim(area image.Rectangle) bool {
	for word, bits := range r.wordsOf(area) {
		if *word&bits != 0 {
			return false
		}
	}
	r.take(area)
	return true
}

// take takes an area, free or not.
func (r *room) take(area image.Rectangle) {
	for word, bits := range r.wordsOf(area) {
		*word |= bits
	}
}

// wordsOf visits the words that hold an area, each with the bits that belong to it.
func (r *room) wordsOf(area image.Rectangle) iter.Seq2[*uint64, uint64] {
	return func(yield func(*uint64, uint64) bool) {
		area := area.Intersect(r.area).Sub(r.area.Min)
		for word := area.Min.X / 64; word*64 < area.Max.X; word++ {
			bits := ^uint64(0) << max(area.Min.X-word*64, 0) & (^uint64(0) >> max(word*64+64-area.Max.X, 0))
			for i := area.Min.Y*r.words + word; i < area.Max.Y*r.words; i += r.words {
				if !yield(&r.taken[i], bits) {
					return
				}
			}
		}
	}
}

// claimNear takes an area, or else one that lies a little above or below it.
func (r *room) claimNear(area image.Rectangle) (got image.Rectangle, found bool) {
	for _, down := range [...]int{0, barHeight, -barHeight, 2 * barHeight, -2 * barHeight} {
		if got = area.Add(image.Pt(0, down)); r.claim(got) {
			return got, true
		}
	}
	return got, false
}
