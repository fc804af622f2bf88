package gfx

import (
	"image"
	"sync/atomic"

	"github.com/panzer8/panzer8/gfx/internal/raster"
	"github.com/panzer8/panzer8/palette"
)

// MaxRemaps is how many recolourings a [Sprite] keeps, each in up to eight flips.
const MaxRemaps = 32

// Sprite is a picture with holes that can be flipped, recoloured, turned and tested for collisions:
//
//	screen.BlitSprite(hero.Flipped(gfx.FlipX).Remapped(red), at)
//
// Each flip and recolouring is compiled the first time it is asked for, and kept. From then on it allocates nothing,
// and draws as fast as the original. A sprite's pixels never change, and several goroutines may use it at once.
// A nil or zero Sprite has no pixels, and may be used like any other.
type Sprite struct {
	stamp    raster.Stamp // if its size fits one
	flip     Flip         // from the original
	outfit   *outfit
	wardrobe *wardrobe
	spans    *Spans
	size     image.Point
	unpacked atomic.Pointer[raster.Planes] // made when first needed
}

// An outfit is a sprite in one set of colours, in each flip that has been asked for.
type outfit struct {
	remap   *Remap // nil for the original's colours
	flipped [flips]atomic.Pointer[Sprite]
}

// A wardrobe is all that has been made of one original.
type wardrobe struct {
	original *Spans
	plain    outfit
	remapped [MaxRemaps]atomic.Pointer[outfit] // each in the first place that was free, from its remap's hash on
}

// NewSprite returns a sprite of compiled spans, such as a frame of a PAK file.
func NewSprite(spans *Spans) *Sprite {
	if spans == nil {
		return nil
	}
	w := &wardrobe{original: spans}
	return w.keep(spans, &w.plain, 0)
}

// Sprite returns a sprite of a copy of the pixels that are not the Key. The Offset is not carried over.
func (s *Surface) Sprite() *Sprite { return NewSprite(s.Spans()) }

// BlitSprite draws a sprite with its top-left corner at a point. Its whole frame counts as drawn on, holes included.
func (s *Surface) BlitSprite(sprite *Sprite, at image.Point) {
	if sprite != nil && !s.buffer.DrawStamp(&sprite.stamp, at) && sprite.spans != nil {
		s.BlitSpans(sprite.spans, at)
	}
}

// Spans returns the sprite as [DrawList], [Compose] and [Surface.BlendSpans] take it, or nil for a nil or zero Sprite.
func (s *Sprite) Spans() *Spans {
	if s == nil {
		return nil
	}
	return s.spans
}

// Size returns the width and height, holes included.
func (s *Sprite) Size() image.Point {
	if s == nil {
		return image.Point{}
	}
	return s.size
}

// Unpacked returns the sprite row by row, for effects that read single pixels. In its holes both are 0, and elsewhere the
// mask is 255. They are made once and shared, so they must not be changed.
func (s *Sprite) Unpacked() (pixels, mask []palette.Index) {
	if s.Spans() == nil {
		return nil, nil
	}
	planes := s.planes()
	return planes.Pixels, planes.Mask
}

// Flipped returns the sprite mirrored within its frame. Flips add up, so the same FlipX twice gives s again.
func (s *Sprite) Flipped(flip Flip) *Sprite {
	if s.Spans() == nil {
		return s
	}
	flip = s.flip.then(flip)
	if kept := s.outfit.flipped[flip].Load(); kept != nil {
		return kept
	}
	return s.wardrobe.compile(s.outfit, flip)
}

// Remapped returns the sprite recoloured. Its holes stay as they are, so a pixel that becomes index 0 is still drawn.
// Remaps do not add up: each starts from the original's colours, and nil gives those back.
//
// Past [MaxRemaps] a recolouring takes the place of another, which is compiled again if need be.
// To show more at once, see [Remap.Table].
func (s *Sprite) Remapped(remap *Remap) *Sprite {
	if s.Spans() == nil {
		return s
	}
	worn := &s.wardrobe.plain
	if remap != nil {
		if worn = s.wardrobe.remapped[remap.hash%MaxRemaps].Load(); worn == nil || worn.remap != remap {
			worn = s.wardrobe.find(remap)
		}
	}
	if kept := worn.flipped[s.flip%flips].Load(); kept != nil {
		return kept
	}
	return s.wardrobe.compile(worn, s.flip)
}

// find returns the outfit of a remap, which may be new. It may replace one that another goroutine adds at the same moment.
func (w *wardrobe) find(remap *Remap) *outfit {
	place := &w.remapped[remap.hash%MaxRemaps]
	for step := range uint32(MaxRemaps) {
		next := &w.remapped[(remap.hash+step)%MaxRemaps]
		if kept := next.Load(); kept == nil {
			place = next
			break
		} else if kept.remap == remap {
			return kept
		}
	}
	added := &outfit{remap: remap}
	place.Store(added)
	return added
}

func (w *wardrobe) compile(o *outfit, flip Flip) *Sprite {
	size := flip.size(w.original.Size())
	pixels, mask := NewSurface(size.X, size.Y), NewSurface(size.X, size.Y)
	for run := range w.original.Runs() {
		for i, index := range run.Pixels {
			to := flip.move(image.Pt(run.X+i, run.Y), size)
			pixels.Set(to.X, to.Y, index)
			mask.Set(to.X, to.Y, 1)
		}
	}
	if o.remap != nil {
		pixels.LookupRect(pixels.Bounds(), &o.remap.lookup)
	}
	return w.keep(pixels.MaskedSpans(mask), o, flip)
}

// keep makes spans the sprite of an outfit and a flip, unless another goroutine was quicker.
func (w *wardrobe) keep(spans *Spans, o *outfit, flip Flip) *Sprite {
	sprite := &Sprite{spans: spans, size: spans.Size(), flip: flip, outfit: o, wardrobe: w}
	if raster.FitsStamp(sprite.size) {
		sprite.stamp = raster.NewStamp(sprite.planes())
	}
	o.flipped[flip].CompareAndSwap(nil, sprite)
	return o.flipped[flip].Load()
}

// Collide reports whether two sprites, drawn with their top-left corners at two points, have an opaque pixel in the same place.
// Sprites that are far apart cost one comparison of rectangles.
func Collide(a *Sprite, aAt image.Point, b *Sprite, bAt image.Point) bool {
	if a.Spans() == nil || b.Spans() == nil {
		return false
	}
	at := bAt.Sub(aAt)
	shared := a.spans.OpaqueBounds().Intersect(b.spans.OpaqueBounds().Add(at))
	return !shared.Empty() && a.planes().Overlaps(b.planes(), at, shared)
}

func (s *Sprite) planes() *raster.Planes {
	planes := s.unpacked.Load()
	if planes == nil {
		planes = planesOf(s.spans)
		s.unpacked.Store(planes)
	}
	return planes
}

func planesOf(spans *Spans) *raster.Planes {
	planes := raster.NewPlanes(spans.Size())
	for run := range spans.Runs() {
		planes.Add(run.X, run.Y, run.Pixels)
	}
	return planes
}
