package picture

import (
	"image"
	"iter"

	"github.com/panzer8/panzer8/palette"
)

// Wanted visits the colour of each pixel for which Apply would search the palette: all but those that become index 0.
func (m Mapping) Wanted(a *Animation, visit func(palette.RGB)) {
	for _, frame := range a.Frames {
		run := mapper{Mapping: m, hasTransparency: hasTransparency(frame)}
		for c := range opaqueColors(frame) {
			if !run.standsForIndexZero(c) {
				visit(c)
			}
		}
	}
}

// Hole returns the colour that stands for transparent in an animation, or nil if it has transparency instead.
func (m Mapping) Hole(a *Animation) *palette.RGB {
	if m.Key != nil || a.HasTransparency() {
		return m.Key
	}
	return &m.Palette[palette.Transparent]
}

// opaqueColors yields the colour of each pixel that is not transparent.
func opaqueColors(frame image.Image) iter.Seq[palette.RGB] {
	return func(yield func(palette.RGB) bool) {
		colors := straight(frame)
		for y := range colors.Rect.Dy() {
			for x := range colors.Rect.Dx() {
				if c := colors.NRGBAAt(x, y); c.A >= 0x80 && !yield(palette.RGB{R: c.R, G: c.G, B: c.B}) {
					return
				}
			}
		}
	}
}
