package gfx

import (
	"image"

	"github.com/panzer8/panzer8/palette"
)

// Clone returns a copy of every frame that shares nothing with s.
func (s *Surface) Clone() *Surface {
	return s.derive(s.Size(), func(to, from *Surface) { to.Blit(from, image.Point{}.Sub(from.Offset)) })
}

// ShadowMask returns the silhouette of every frame: strength where s has a pixel, and [palette.Transparent] elsewhere.
// Blended through a darkening table it is the picture's shadow, which is darkest at strength 255.
func (s *Surface) ShadowMask(strength palette.Index) *Surface {
	mask := s.derive(s.Size(), func(to, from *Surface) { to.BlitStencil(from, image.Point{}.Sub(from.Offset), strength) })
	mask.Key = palette.Transparent
	return mask
}

// Scaled returns every frame stretched to a new size, as by [Surface.BlitScaled]. It panics if [CheckSize] refuses the size.
func (s *Surface) Scaled(width, height int) *Surface {
	return s.derive(image.Pt(width, height), func(to, from *Surface) { to.BlitScaled(from, to.Bounds()) })
}

// BlitScaled stretches src over area, its Key included and without filtering. The Offset of src is not used.
// Column x of the area shows column x * src.Width() / area.Dx(), rounded down, and rows likewise.
// NetPanzer means the same, but its rounding errors make even a whole factor uneven.
func (s *Surface) BlitScaled(src *Surface, area image.Rectangle) {
	visible := area.Intersect(s.Bounds())
	if visible.Empty() || src.Bounds().Empty() {
		return
	}
	width := int64(area.Dx())
	step, stepRest := int64(src.Width())/width, int64(src.Width())%width
	skipped := int64(visible.Min.X-area.Min.X) * int64(src.Width())
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		from := src.Row(int(int64(y-area.Min.Y) * int64(src.Height()) / int64(area.Dy())))
		to, column, rest := s.buffer.Run(visible.Min.X, visible.Max.X, y), skipped/width, skipped%width
		for x := range to {
			to[x] = from[column]
			if column, rest = column+step, rest+stepRest; rest >= width {
				column, rest = column+1, rest-width
			}
		}
	}
}

// Rotated returns every frame turned clockwise about its middle, at the same size and without filtering.
// What turns out of the frame is lost, and what turns in is the Key. Quarter turns are exact: no pixel is doubled, and a square
// loses none. An oblong keeps its size too, so a quarter turn cuts off its ends: [Sprite.Flipped] with FlipDiagonal|FlipX swaps
// the sides instead. To turn a picture while drawing it, see [Surface.BlitRotated].
func (s *Surface) Rotated(degrees float64) *Surface {
	middleX, middleY := float64(s.Width())/2, float64(s.Height())/2
	turn := Affine{}.Translate(-middleX, -middleY).Rotate(degrees).Translate(middleX, middleY)
	return s.derive(s.Size(), func(to, from *Surface) {
		to.Fill(s.Key)
		to.blitAffine(planesOf(from.MaskedSpans(nil)), turn)
	})
}

// derive returns a new surface with the frame count, rate, offset and key of s, each frame drawn from the same frame of s.
func (s *Surface) derive(size image.Point, draw func(to, from *Surface)) *Surface {
	result := NewAnimation(size.X, size.Y, s.Frames())
	for number := range s.Frames() {
		draw(result.Frame(number), s.Frame(number))
	}
	result.Offset, result.FPS, result.Key = s.Offset, s.FPS, s.Key
	return result
}
