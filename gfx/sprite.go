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
	spans    *Spans
	flip     Flip // from the original
	outfit   *outfit
	unpacked atomic.Pointer[raster.Planes] // made when first needed
}

// An outfit is a sprite in one set of colours, in each flip that has been asked for.
type outfit struct {
	flipped  [flips]atomic.Pointer[Sprite]
	remap    *Remap // nil for the original's colours
	wardrobe *wardrobe
}

// A wardrobe is all that has been made of one original.
type wardrobe struct {
	original *Spans
	plain    outfit
	remapped atomic.Pointer[[]remappedOutfit] // oldest first; replaced whole, so that readers need no lock
}

// A remappedOutfit repeats its outfit's remap, so that a search reads one piece of memory.
type remappedOutfit struct {
	remap  *Remap
	outfit *outfit
}

// NewSprite returns a sprite of compiled spans, such as a frame of a PAK file.
func NewSprite(spans *Spans) *Sprite {
	w := &wardrobe{original: spans}
	w.plain.wardrobe = w
	sprite := &Sprite{spans: spans, outfit: &w.plain}
	w.plain.flipped[0].Store(sprite)
	return sprite
}

// Sprite returns a sprite of a copy of the pixels that are not the Key. The Offset is not carried over.
func (s *Surface) Sprite() *Sprite { return NewSprite(s.MaskedSpans(s.Frame(0).ShadowMask(1))) }

// BlitSprite draws a sprite with its top-left corner at a point.
func (s *Surface) BlitSprite(sprite *Sprite, at image.Point) {
	if spans := sprite.Spans(); spans != nil {
		s.BlitSpans(spans, at)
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
	if s.Spans() == nil {
		return image.Point{}
	}
	return s.spans.Size()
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
	if flip == 0 || s.Spans() == nil {
		return s
	}
	return s.outfit.in(s.flip.then(flip))
}

// Remapped returns the sprite recoloured. Its holes stay as they are, so a pixel that becomes index 0 is still drawn.
// Remaps do not add up: each starts from the original's colours, and nil gives those back.
//
// Past [MaxRemaps] the oldest recolouring is forgotten, and compiled again if need be. To show more at once, see [Remap.Table].
func (s *Sprite) Remapped(remap *Remap) *Sprite {
	if s.Spans() == nil || remap == s.outfit.remap {
		return s
	}
	w := s.outfit.wardrobe
	if remap == nil {
		return w.plain.in(s.flip)
	}
	if kept := w.remapped.Load(); kept != nil {
		for _, entry := range *kept {
			if entry.remap == remap {
				return entry.outfit.in(s.flip)
			}
		}
	}
	return w.add(remap).in(s.flip)
}

// add may lose an outfit that another goroutine adds at the same moment, which is then made again.
func (w *wardrobe) add(remap *Remap) *outfit {
	var outfits []remappedOutfit
	if kept := w.remapped.Load(); kept != nil {
		outfits = append(outfits, (*kept)[max(len(*kept)+1-MaxRemaps, 0):]...)
	}
	added := &outfit{remap: remap, wardrobe: w}
	outfits = append(outfits, remappedOutfit{remap, added})
	w.remapped.Store(&outfits)
	return added
}

func (o *outfit) in(flip Flip) *Sprite {
	if sprite := o.flipped[flip].Load(); sprite != nil {
		return sprite
	}
	return o.compile(flip)
}

func (o *outfit) compile(flip Flip) *Sprite {
	size := flip.size(o.wardrobe.original.Size())
	pixels, mask := NewSurface(size.X, size.Y), NewSurface(size.X, size.Y)
	for run := range o.wardrobe.original.Runs() {
		for i, index := range run.Pixels {
			to := flip.move(image.Pt(run.X+i, run.Y), size)
			pixels.Set(to.X, to.Y, index)
			mask.Set(to.X, to.Y, 1)
		}
	}
	if o.remap != nil {
		pixels.LookupRect(pixels.Bounds(), &o.remap.lookup)
	}
	o.flipped[flip].CompareAndSwap(nil, &Sprite{spans: pixels.MaskedSpans(mask), flip: flip, outfit: o})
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
