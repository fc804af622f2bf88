package paint

import (
	"image"
	"image/color"
	"math"
)

// Palette reduces true colour to 256 indices. It is not safe for concurrent use.
type Palette struct {
	Colors  color.Palette
	shades  []Color
	nearest [1 << 18]uint8 // by six bits a channel; 0 until first asked for
}

// Index returns the entry that looks most like c. It is never the transparent 0.
func (p *Palette) Index(c Color) uint8 {
	r, g, b := int(level(c.R)>>2), int(level(c.G)>>2), int(level(c.B)>>2)
	cached := &p.nearest[r<<12|g<<6|b]
	if *cached == 0 {
		*cached = p.search(Color{float64(r) / 63, float64(g) / 63, float64(b) / 63})
	}
	return *cached
}

func (p *Palette) search(c Color) (best uint8) {
	least := math.Inf(1)
	for i := 1; i < len(p.shades); i++ {
		d := p.shades[i].Add(c.Times(-1))
		if distance := 3*d.R*d.R + 4*d.G*d.G + 2*d.B*d.B; distance < least {
			best, least = uint8(i), distance
		}
	}
	return best
}

// Map returns the part of a picture inside frame, moved to the origin, with the indices that indexOf chooses.
func (p *Palette) Map(picture *Picture, frame image.Rectangle, indexOf func(x, y int, d Dot) uint8) *image.Paletted {
	out := image.NewPaletted(frame.Sub(frame.Min), p.Colors)
	area := frame.Intersect(picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			out.SetColorIndex(x-frame.Min.X, y-frame.Min.Y, indexOf(x, y, picture.At(x, y)))
		}
	}
	return out
}

// Sprite cuts a picture out along its edge. Pixels that are only partly covered come out darker, which outlines the figure.
func (p *Palette) Sprite(picture *Picture, frame image.Rectangle) *image.Paletted {
	return p.Map(picture, frame, func(_, _ int, d Dot) uint8 {
		if d.Cover < 0.3 {
			return 0
		}
		return p.Index(d.Color)
	})
}

// Shadow returns a shadow sprite: full strength wherever shadow falls and body does not hide it.
func (p *Palette) Shadow(shadow *Picture, body *image.Paletted, frame image.Rectangle) *image.Paletted {
	return p.Map(shadow, frame, func(x, y int, d Dot) uint8 {
		if d.Cover < 0.4 || body.ColorIndexAt(x-frame.Min.X, y-frame.Min.Y) != 0 {
			return 0
		}
		return math.MaxUint8
	})
}

// Stippled keeps a picture's soft edges, as a scatter of whole pixels.
func (p *Palette) Stippled(picture *Picture) *image.Paletted {
	return p.Map(picture, picture.Rect, func(x, y int, d Dot) uint8 {
		if d.Cover <= threshold(x, y) {
			return 0
		}
		return p.Index(d.Color.Times(1 / d.Cover))
	})
}

// Opaque returns a picture without transparency. Dither is the strength of the pattern that hides bands in gradients.
func (p *Palette) Opaque(picture *Picture, dither float64) *image.Paletted {
	return p.Map(picture, picture.Rect, func(x, y int, d Dot) uint8 {
		return p.Index(d.Color.Add(Gray(dither * (threshold(x, y) - 0.5))))
	})
}

// Light returns a sprite for the Brighten table, whose indices are amounts: a picture's cover, from 0 to 255.
func (p *Palette) Light(picture *Picture) *image.Paletted {
	return p.Map(picture, picture.Rect, func(_, _ int, d Dot) uint8 { return level(d.Cover) &^ 3 })
}

// threshold is the 4 x 4 Bayer pattern, between 0 and 1.
func threshold(x, y int) float64 {
	order := [4][4]uint8{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	return (float64(order[y&3][x&3]) + 0.5) / 16
}
