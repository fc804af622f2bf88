package contender

import "github.com/panzer8/panzer8/tools/p8bench/internal/scene"

// memcpy draws nothing. It copies as many bytes as a part writes, in one piece, to show what the memory allows.
type memcpy struct{ scene *scene.Scene }

func (c memcpy) Prepare(part scene.Part) func(frame int) {
	_, length := c.scene.Reference(part, 0)
	if part.Has(scene.Expand) {
		length += 3 * c.scene.Size.X * c.scene.Size.Y // those pixels have four bytes
	}
	from, to := make([]byte, length), make([]byte, length)
	for i := range from {
		from[i] = byte(i) // untouched pages would all be the kernel's one page of zeros
	}
	return func(int) { copy(to, from) }
}

func (memcpy) Close() {}
