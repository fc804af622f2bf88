// Package pak holds sprites that are packed into runs of opaque pixels, and reads and writes them as NetPanzer's PAK files.
package pak

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// PackedSurface is a sprite of one or more frames of the same size. Its pixels never change, and several goroutines
// may draw it at once. Frame numbers wrap, in both directions. Make one with [Decode], [Pack] or [PackMasked].
type PackedSurface struct {
	// Offset is added to the position by the blits of this package.
	Offset image.Point
	// FPS is how many frames an animation shows each second.
	FPS float32

	frames []*gfx.Spans
}

// Pack packs the pixels of every frame that are not the surface's Key.
func Pack(s *gfx.Surface) *PackedSurface { return PackMasked(s, s) }

// PackMasked packs those pixels of every frame, index 0 included, where the same frame of mask has one that is not
// its Key. So a mask of one frame serves all frames.
func PackMasked(s, mask *gfx.Surface) *PackedSurface {
	packed := &PackedSurface{Offset: s.Offset, FPS: s.FPS, frames: make([]*gfx.Spans, s.Frames())}
	for number := range packed.frames {
		packed.frames[number] = s.Frame(number).MaskedSpans(mask.Frame(number))
	}
	return packed
}

// Unpack returns all frames as a surface, with [palette.Transparent] in the holes.
func (p *PackedSurface) Unpack() *gfx.Surface {
	return p.unpack(func(to, pixels []palette.Index) { copy(to, pixels) })
}

// Mask returns all frames as a surface that is 255 where the sprite is opaque and 0 in its holes.
// With [PackedSurface.Unpack] it is what [PackMasked] needs to make the same sprite again.
func (p *PackedSurface) Mask() *gfx.Surface {
	return p.unpack(func(to, pixels []palette.Index) {
		for x := range pixels {
			to[x] = 0xff
		}
	})
}

func (p *PackedSurface) unpack(draw func(to, pixels []palette.Index)) *gfx.Surface {
	s := gfx.NewAnimation(p.Size().X, p.Size().Y, p.Frames())
	s.Offset, s.FPS = p.Offset, p.FPS
	for number, frame := range p.frames {
		for run := range frame.Runs() {
			draw(s.Frame(number).Row(run.Y)[run.X:], run.Pixels)
		}
	}
	return s
}

// Size returns the width and height of a frame.
func (p *PackedSurface) Size() image.Point { return p.frames[0].Size() }

// Frames returns the number of frames.
func (p *PackedSurface) Frames() int { return len(p.frames) }

// Frame returns one frame, to add to a [gfx.DrawList]. It does not carry the Offset.
func (p *PackedSurface) Frame(number int) *gfx.Spans {
	if uint(number) < uint(len(p.frames)) {
		return p.frames[number] // nearly always, and without a division
	}
	if number %= len(p.frames); number < 0 {
		number += len(p.frames)
	}
	return p.frames[number]
}

// Blit draws a frame on dst with its top-left corner at a point.
func (p *PackedSurface) Blit(dst *gfx.Surface, frame int, at image.Point) {
	dst.BlitSpans(p.Frame(frame), at.Add(p.Offset))
}

// Blend is like [PackedSurface.Blit], but mixes the frame with dst: each pixel gives table[sprite][screen].
func (p *PackedSurface) Blend(dst *gfx.Surface, frame int, at image.Point, table *palette.Table) {
	dst.BlendSpans(p.Frame(frame), at.Add(p.Offset), table)
}

// Shadow darkens dst under a frame, by up to a half where the sprite's index is 255.
// For a fainter shadow, blend through DarkenALittle.
func (p *PackedSurface) Shadow(dst *gfx.Surface, frame int, at image.Point, tables *palette.Tables) {
	p.Blend(dst, frame, at, tables.DarkenALot)
}

// Light brightens dst under a frame, by as much as the sprite's index.
func (p *PackedSurface) Light(dst *gfx.Surface, frame int, at image.Point, tables *palette.Tables) {
	p.Blend(dst, frame, at, tables.Brighten)
}
