package raster

import (
	"image"
	"math/bits"
	"sync/atomic"
)

// A plan is a sprite compiled for one pitch. Runs are short, so a loop over them spends its time on branches and calls.
// A plan cuts them into moves of a few fixed sizes instead, each with a ready offset, and each size has one loop.
type plan struct {
	pitch  int
	by16   []move[[16]byte]
	by8    []move[[8]byte]
	by4    []move[[4]byte]
	by1    []move[[1]byte]
	shaded []int32 // a pixel under two shadows is listed twice
}

type chunk interface {
	[16]byte | [8]byte | [4]byte | [1]byte
}

// A move is some pixels, and how far from the top-left corner of the sprite's ink they go.
type move[C chunk] struct {
	offset int32
	pixels C
}

// planFor returns the sprite's plan for this buffer, making it if need be, or nil if the sprite must be clipped.
// Only a screen replaces a plan for another pitch, so drawing a sprite here and there does not compile it over and over.
func (b *Buffer) planFor(s *Sprite, at image.Point, kept *atomic.Pointer[plan], compile func(*Sprite, *plan)) *plan {
	if !s.Ink.Add(at).In(b.Room) {
		return nil
	}
	p := kept.Load()
	if p != nil && p.pitch == b.Pitch {
		return p
	}
	if p != nil && !b.onScreen {
		return nil
	}
	p = &plan{pitch: b.Pitch}
	compile(s, p)
	p.pack()
	kept.Store(p)
	return p
}

// pack moves the lists into one block, in the order in which they are drawn.
func (p *plan) pack() {
	memory := newBlock(sizeOf(p.by16) + sizeOf(p.by8) + sizeOf(p.by4) + sizeOf(p.by1) + sizeOf(p.shaded))
	p.by16, p.by8, p.by4, p.by1 = store(memory, p.by16), store(memory, p.by8), store(memory, p.by4), store(memory, p.by1)
	p.shaded = store(memory, p.shaded)
}

// planSolid covers each run with the largest moves that fit in it. The last may overlap the one before, which does no harm.
func planSolid(s *Sprite, p *plan) {
	for at, run := range s.Runs() {
		switch offset := p.offset(s, at); {
		case len(run) >= 16:
			p.by16 = appendMoves(p.by16, offset, run)
		case len(run) >= 8:
			p.by8 = appendMoves(p.by8, offset, run)
		case len(run) >= 4:
			p.by4 = appendMoves(p.by4, offset, run)
		default:
			p.by1 = appendMoves(p.by1, offset, run)
		}
	}
	p.addShaded(s, s.shadows)
}

// planBlend cuts runs without overlap, since no pixel may be mixed twice. A flat sprite needs only its offsets.
func planBlend(s *Sprite, p *plan) {
	if s.flat {
		p.addShaded(s, s.strips)
		return
	}
	for at, run := range s.Runs() {
		offset, eights, fours := p.offset(s, at), len(run)&^7, len(run)&^3
		p.by8 = appendMoves(p.by8, offset, run[:eights])
		p.by4 = appendMoves(p.by4, offset+eights, run[eights:fours])
		p.by1 = appendMoves(p.by1, offset+fours, run[fours:])
	}
}

func (p *plan) addShaded(s *Sprite, strips []strip) {
	for _, st := range strips {
		start := p.offset(s, image.Pt(int(st.x), int(st.y)))
		for mask := st.mask; mask != 0; mask &= mask - 1 {
			p.shaded = append(p.shaded, int32(start+bits.TrailingZeros32(mask)))
		}
	}
}

func (p *plan) offset(s *Sprite, at image.Point) int {
	return (at.Y-s.Ink.Min.Y)*p.pitch + at.X - s.Ink.Min.X
}

func appendMoves[C chunk](moves []move[C], offset int, run []byte) []move[C] {
	size := len(*new(C))
	for next := 0; next < len(run); next += size {
		start := min(next, len(run)-size)
		moves = append(moves, move[C]{int32(offset + start), C(run[start:])})
	}
	return moves
}
