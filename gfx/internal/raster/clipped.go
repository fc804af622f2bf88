package raster

import "image"

// drawClipped draws a sprite run by run. It serves the few sprites that stick out of a buffer's room.
func (b *Buffer) drawClipped(s *Sprite, at image.Point) {
	for _, st := range rows(s.strips, -at.Y, b.Size.Y-at.Y) {
		start, visible := b.place(st, at)
		for from, to := range runsOf(st.mask & visible) {
			copy(b.Pix[start+from:start+to], s.pixels[int(st.first)+from:])
		}
	}
	for _, st := range rows(s.shadows, -at.Y, b.Size.Y-at.Y) {
		start, visible := b.place(st, at)
		for from, to := range runsOf(st.mask & visible) {
			lookUp(b.Pix[start+from:start+to], s.shadow)
		}
	}
}

// blendClipped is drawClipped for a sprite that is mixed with the screen.
func (b *Buffer) blendClipped(s *Sprite, at image.Point, table *Table) {
	for _, st := range rows(s.strips, -at.Y, b.Size.Y-at.Y) {
		start, visible := b.place(st, at)
		for from, to := range runsOf(st.mask & visible) {
			screen := b.Pix[start+from : start+to]
			for i, sprite := range s.pixels[int(st.first)+from:][:len(screen)] {
				screen[i] = table[sprite][screen[i]]
			}
		}
	}
}

// place returns where a strip starts in Pix, and the mask of its columns that are inside the buffer.
func (b *Buffer) place(st strip, at image.Point) (start int, visible uint32) {
	x := at.X + int(st.x)
	return b.Offset(x, at.Y+int(st.y)), columns(-x, b.Size.X-x)
}

func lookUp(run []byte, lookup *Lookup) {
	for ; len(run) >= 4; run = run[4:] {
		run[0], run[1], run[2], run[3] = lookup[run[0]], lookup[run[1]], lookup[run[2]], lookup[run[3]]
	}
	for i, index := range run {
		run[i] = lookup[index]
	}
}
