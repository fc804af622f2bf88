package gfx

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/palette"
)

// Clone returns a copy of every frame that shares nothing with s.
func (s *Surface) Clone() *Surface {
	return s.derive(s.Size(), func(to, from *Surface) { to.Blit(from, image.Point{}.Sub(from.Offset)) })
}

// ShadowMask returns the silhouette of every frame: strength where s has a pixel, and [palette.Transparent] elsewhere.
// Blended through a darkening table it is the picture's shadow, which is darkest at strength 255.
func (s *Surface) ShadowMask(strength palette.Index) *Surface {
	return s.derive(s.Size(), func(to, from *Surface) { to.BlitStencil(from, image.Point{}.Sub(from.Offset), strength) })
}

// Scaled returns every frame stretched to a new size, as by [Surface.BlitScaled]. It panics if [CheckSize] refuses the size.
func (s *Surface) Scaled(width, height int) *Surface {
	return s.derive(image.Pt(width, height), func(to, from *Surface) { to.BlitScaled(from, to.Bounds()) })
}

// BlitScaled stretches src over area, index 0 included and without filtering. The Offset of src is not used.
// It picks the same pixels as NetPanzer: rows in 16.16 fixed point, and columns by a float32 sum.
func (s *Surface) BlitScaled(src *Surface, area image.Rectangle) {
	visible := area.Intersect(s.Bounds())
	if visible.Empty() || src.Bounds().Empty() {
		return
	}
	rowStep := int64(float32(src.Height()) / float32(area.Dy()) * (1 << 16))
	columnStep, firstColumn := float32(src.Width())/float32(area.Dx()), float32(0)
	for range visible.Min.X - area.Min.X {
		firstColumn += columnStep
	}
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		from := src.Row(min(int(int64(y-area.Min.Y)*rowStep>>16), src.Height()-1))
		to, column := s.buffer.Run(visible.Min.X, visible.Max.X, y), firstColumn
		for x := range to {
			to[x] = from[min(int(column), len(from)-1)]
			column += columnStep
		}
	}
}

// Rotated returns every frame turned clockwise about the pixel (width/2, height/2), at the same size and without filtering.
// What turns out of the frame is lost, and what turns in is [palette.Transparent].
func (s *Surface) Rotated(degrees float64) *Surface {
	sine, cosine := math.Sincos(-degrees * math.Pi / 180)
	sin, cos := float32(sine), float32(cosine)
	centreX, centreY := float32(s.Width()/2), float32(s.Height()/2)
	return s.derive(s.Size(), func(to, from *Surface) {
		for y := range to.Height() {
			row, v := to.Row(y), float32(y)-centreY
			for x := range row {
				// The conversions keep the products from being fused, so that every processor picks the same pixel.
				u := float32(x) - centreX
				row[x] = from.At(int(float32(u*cos)-float32(v*sin)+centreX), int(float32(v*cos)+float32(u*sin)+centreY))
			}
		}
	})
}

// derive returns a new surface with the frame count, rate and offset of s, each frame drawn from the same frame of s.
func (s *Surface) derive(size image.Point, draw func(to, from *Surface)) *Surface {
	result := NewAnimation(size.X, size.Y, s.Frames())
	for number := range s.Frames() {
		draw(result.Frame(number), s.Frame(number))
	}
	result.Offset, result.FPS = s.Offset, s.FPS
	return result
}
