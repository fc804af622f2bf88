package effects

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

func addLights(b *bundle.Bundle) {
	const sizes = 20
	b.AddAnimation(particles+"lights/pak/flash2.pak", sizes, func(size float64) *image.Paletted {
		return b.Palette.Light(glow(paint.Centred(176, 144), size+1.0/sizes, 0.55))
	})
	b.AddSprite(particles+"lights/pak/missleThrust.pak", b.Palette.Light(glow(paint.Centred(31, 30), 0.8, 1)))
	b.AddSprite(particles+"lights/pak/missleGroundLight.pak", b.Palette.Light(glow(paint.Centred(67, 49), 1, 0.3)))
}

// glow is a pool of light that fills the given share of a frame.
func glow(frame image.Rectangle, share, strength float64) *paint.Picture {
	return paint.Generate(frame, func(x, y float64) paint.Dot {
		near := paint.Clamp(1 - 2*paint.Length(x/float64(frame.Dx()), y/float64(frame.Dy()))/share)
		return paint.Ink(paint.Gray(1), strength*near*near*(0.6+0.4*near))
	})
}

func addCraters(b *bundle.Bundle) {
	const variants = 3
	b.AddAnimation(particles+"craters/pak/craters.pak", variants, func(variant float64) *image.Paletted {
		noise, radius := paint.Noise(50+variant*variants), 6+4*variant
		return b.Palette.Stippled(paint.Generate(paint.Centred(32, 32), func(x, y float64) paint.Dot {
			distance := paint.Length(x, 1.2*y)
			out := distance/radius + 0.16*noise.Smooth(x/3, y/3)
			// The bowl's west wall and the rim's east slope face the sun.
			facing := (0.9*x + 0.4*y) / distance * paint.Lerp(-math.Min(out, 1), 0.7, paint.Fade(0.85, 1.1, out))
			level := 0.1 + 0.3*paint.Fade(0.2, 1, out) - 0.14*paint.Fade(1.1, 1.6, out) + 0.24*facing
			splash := 1.65 + 0.45*noise.Smooth(4*x/distance, 4*y/distance)
			return paint.Ink(paint.Earth().At(level+0.08*noise.White(int(x+16), int(y+16))), paint.Fade(splash, 1.05, out))
		}))
	})
}

// addChunks stores flying debris in every colour: frame i has index i, except that frame 0 must not be transparent.
func addChunks(b *bundle.Bundle) {
	frames := make([]*image.Paletted, len(b.Palette.Colors))
	for i := range frames {
		index := uint8(max(i, 1))
		frames[i] = image.NewPaletted(image.Rect(0, 0, 2, 2), b.Palette.Colors)
		copy(frames[i].Pix, []uint8{index, index, index, index})
	}
	b.AddSprite(particles+"chunks/pak/groundChunks.pak", frames...)
}
