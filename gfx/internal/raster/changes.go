package raster

import (
	"encoding/binary"
	"iter"
)

// comparedBlock is how many pixels are compared as one: as many as make two cache lines of 32-bit pixels.
const comparedBlock = 32

// Changes visits runs that hold every difference between two rows, each from its first column up to its end.
func (b *Buffer) Changes(was, is []byte) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		const span = 32 * comparedBlock // what one mask covers
		whole := len(is) - len(is)%comparedBlock
		for start := 0; start < whole; start += span {
			end := min(start+span, whole)
			for from, to := range runsOf(b.changedBlocks(was[start:end], is[start:end])) {
				if !yield(start+from*comparedBlock, start+to*comparedBlock) {
					return
				}
			}
		}
		if string(was[whole:]) != string(is[whole:]) {
			yield(whole, len(is))
		}
	}
}

// changedBlocks returns a bit for each block. It never branches on what it reads, so the loads run far ahead.
func (b *Buffer) changedBlocks(was, is []byte) uint32 {
	mask, done := b.compareVector(was, is)
	for i := done / comparedBlock; i < len(is)/comparedBlock; i++ {
		one, other := (*[comparedBlock]byte)(was[i*comparedBlock:]), (*[comparedBlock]byte)(is[i*comparedBlock:])
		differ := func(x int) uint64 { return binary.LittleEndian.Uint64(one[x:]) ^ binary.LittleEndian.Uint64(other[x:]) }
		bits := differ(0) | differ(8) | differ(16) | differ(24)
		mask |= uint32((bits|-bits)>>63) << i
	}
	return mask
}
