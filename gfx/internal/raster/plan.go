package raster

import (
	"image"
	"math/bits"
	"sync/atomic"
	"unsafe"
)

// A plan is a sprite compiled for one pitch. Runs are short, so a loop over them spends its time on branches and calls.
// A plan cuts them into moves of a few fixed sizes instead, each with a ready offset, and each size has one loop.
//
// This is only its head, which counts the items of each list. The lists follow it in memory, in the same order,
// so one pointer is all that it takes to fetch a plan. The assembly knows this layout through go_asm.h.
type plan struct {
	pitch               int32
	by16, by8, by4, by1 int32 // moves
	shaded              int32 // offsets; a pixel under two shadows is listed twice
}

// movesPerTurn is how many moves a loop copies in one turn. A solid plan's lists hold whole turns.
const movesPerTurn = 4

type chunk interface {
	[16]byte | [8]byte | [4]byte | [1]byte
}

// A move is some pixels, and how far from the top-left corner of the sprite's ink they go.
type move[C chunk] struct {
	offset int32
	pixels C
}

// lists points at the plan's first list.
func (p *plan) lists() unsafe.Pointer { return unsafe.Add(unsafe.Pointer(p), unsafe.Sizeof(*p)) }

// listAt returns a list of a plan, and where the next one starts.
func listAt[T any](start unsafe.Pointer, count int32) (list []T, next unsafe.Pointer) {
	return unsafe.Slice((*T)(start), count), unsafe.Add(start, int(count)*int(unsafe.Sizeof(*new(T))))
}

// planFor returns the sprite's plan for this buffer, making it if need be, or nil if there is none to be had.
// Only a screen replaces a plan for another pitch, so drawing a sprite here and there does not compile it over and over.
func (b *Buffer) planFor(s *Sprite, kept *atomic.Pointer[plan], compile func(s *Sprite, pitch int) *plan) *plan {
	p := kept.Load()
	if p != nil && int(p.pitch) == b.Pitch {
		return p
	}
	if p != nil && !b.onScreen {
		return nil
	}
	p = compile(s, b.Pitch)
	kept.Store(p)
	return p
}

// planSolid covers each run with the largest moves that fit in it. The last may overlap the one before, which does no harm.
func planSolid(s *Sprite, pitch int) *plan {
	// These have room for a tank without leaving the stack.
	by16, by8 := make([]move[[16]byte], 0, 128), make([]move[[8]byte], 0, 64)
	by4, by1 := make([]move[[4]byte], 0, 64), make([]move[[1]byte], 0, 64)
	for at, run := range s.Runs() {
		switch offset := s.offset(at, pitch); {
		case len(run) >= 16:
			by16 = appendMoves(by16, offset, run)
		case len(run) >= 8:
			by8 = appendMoves(by8, offset, run)
		case len(run) >= 4:
			by4 = appendMoves(by4, offset, run)
		default:
			by1 = appendMoves(by1, offset, run)
		}
	}
	shaded := s.appendOffsets(make([]int32, 0, 256), s.shadows, pitch)
	return newPlan(pitch, wholeTurns(by16), wholeTurns(by8), wholeTurns(by4), wholeTurns(by1), shaded)
}

// planBlend cuts runs without overlap, since no pixel may be mixed twice. A flat sprite needs only its offsets.
func planBlend(s *Sprite, pitch int) *plan {
	if s.flat {
		return newPlan(pitch, nil, nil, nil, nil, s.appendOffsets(nil, s.strips, pitch))
	}
	var by8 []move[[8]byte]
	var by4 []move[[4]byte]
	var by1 []move[[1]byte]
	for at, run := range s.Runs() {
		offset, eights, fours := s.offset(at, pitch), len(run)&^7, len(run)&^3
		by8 = appendMoves(by8, offset, run[:eights])
		by4 = appendMoves(by4, offset+eights, run[eights:fours])
		by1 = appendMoves(by1, offset+fours, run[fours:])
	}
	return newPlan(pitch, nil, by8, by4, by1, nil)
}

func newPlan(pitch int, by16 []move[[16]byte], by8 []move[[8]byte], by4 []move[[4]byte], by1 []move[[1]byte], shaded []int32) *plan {
	head := []plan{{int32(pitch), int32(len(by16)), int32(len(by8)), int32(len(by4)), int32(len(by1)), int32(len(shaded))}}
	memory := newBlock(sizeOf(head) + sizeOf(by16) + sizeOf(by8) + sizeOf(by4) + sizeOf(by1) + sizeOf(shaded))
	p := &store(memory, head)[0]
	store(memory, by16)
	store(memory, by8)
	store(memory, by4)
	store(memory, by1)
	store(memory, shaded)
	return p
}

// offset returns how far a pixel of the sprite lies from the top-left corner of its ink.
func (s *Sprite) offset(at image.Point, pitch int) int {
	return (at.Y-s.Ink.Min.Y)*pitch + at.X - s.Ink.Min.X
}

func (s *Sprite) appendOffsets(offsets []int32, strips []strip, pitch int) []int32 {
	for _, st := range strips {
		start := s.offset(image.Pt(int(st.x), int(st.y)), pitch)
		for mask := st.mask; mask != 0; mask &= mask - 1 {
			offsets = append(offsets, int32(start+bits.TrailingZeros32(mask)))
		}
	}
	return offsets
}

func appendMoves[C chunk](moves []move[C], offset int, run []byte) []move[C] {
	size := len(*new(C))
	for next := 0; next < len(run); next += size {
		start := min(next, len(run)-size)
		moves = append(moves, move[C]{int32(offset + start), C(run[start:])})
	}
	return moves
}

// wholeTurns repeats the last move, which is cheaper than a second loop for what is left over.
func wholeTurns[C chunk](moves []move[C]) []move[C] {
	for len(moves)%movesPerTurn != 0 {
		moves = append(moves, moves[len(moves)-1])
	}
	return moves
}
