package contender

import (
	"slices"
	"time"

	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// A limit draws nothing. It writes as many bytes as a part does, in one piece, to show what the memory allows.
type limit struct {
	scene  *scene.Scene
	writer func(to []byte) (write func(frame int))
}

func (l limit) Prepare(part scene.Part) func(frame int) {
	_, length := l.scene.Reference(part, 0)
	if part.Has(scene.Expand) {
		length += 3 * l.scene.Size.X * l.scene.Size.Y // those pixels have four bytes
	}
	return l.writer(make([]byte, length))
}

func (limit) Close() {}

func plainCopy(to []byte) func(int) {
	from := make([]byte, len(to))
	for i := range from {
		from[i] = byte(i) // untouched pages would all be the kernel's one page of zeros
	}
	return func(int) { copy(to, from) }
}

// fastestFill tries the ways in which Go clears memory, and keeps the fastest. The runtime picks one by the length:
// on amd64, vector stores for a short piece, the processor's own fill for a longer one, and for a huge one stores that
// pass the cache by.
func fastestFill(to []byte) (fastest func(int)) {
	least := time.Hour
	for _, length := range []int{1 << 10, 1 << 20, max(len(to), 1)} {
		fill := func(int) {
			for piece := range slices.Chunk(to, length) {
				clear(piece)
			}
		}
		for frame := range scene.Frames {
			start := time.Now()
			fill(frame)
			if took := time.Since(start); took < least {
				fastest, least = fill, took
			}
		}
	}
	return fastest
}
