package effects

import (
	"fmt"
	"image"
	"math"

	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// billow is one ball of a cloud, in a space where the sprite reaches from -1 to 1.
type billow struct{ x, y, radius, heat float64 }

// scatter returns billows spread over a disc, the larger ones near its middle.
func scatter(seed paint.Noise, count int, reach, radius float64) []billow {
	dice := paint.NewDice(seed)
	billows := make([]billow, count)
	for i := range billows {
		out := math.Sqrt(float64(i) / float64(count))
		sin, cos := math.Sincos(float64(i)*2.4 + dice.Spread(0.5))
		size := radius * dice.Between(0.75, 1.1) * (1 - 0.35*out)
		billows[i] = billow{cos * out * reach, sin * out * reach, size, dice.Between(0.8, 1.15) - 0.35*out}
	}
	return billows
}

// surface finds the billow that bulges highest over a place. It returns that height, which is 0 outside the cloud,
// how much sun falls there, and the billow's heat.
func surface(billows []billow, x, y float64) (height, sun, heat float64) {
	for _, b := range billows {
		dx, dy := x-b.x, y-b.y
		if squared := b.radius*b.radius - dx*dx - dy*dy; squared > height*height {
			height = math.Sqrt(squared)
			sun, heat = paint.Clamp((0.5*dx-0.5*dy+0.7*height)/b.radius), b.heat
		}
	}
	return height, sun, heat
}

func addExplosions(b *bundle.Bundle) {
	for size := 1; size <= 7; size++ {
		short, long := 96*size/7, 128*size/7
		for kind, frame := range []image.Rectangle{paint.Centred(short, long), paint.Centred(long, short)} {
			path := fmt.Sprintf("%sexplosion/explosion%d/pak/explosion%[2]d-%04d.pak", particles, kind, size)
			b.AddAnimation(path, 16-kind, func(age float64) *image.Paletted {
				return b.Palette.Stippled(fireball(paint.Noise(20+kind), frame, age))
			})
		}
	}
}

// fireball bursts white, swells and rises, cools from its rim inward, and falls apart as soot.
func fireball(noise paint.Noise, frame image.Rectangle, age float64) *paint.Picture {
	billows := scatter(noise, 16, 0.56, 0.5)
	swell := 1 - 0.62*(1-age)*(1-age)*(1-age)*(1-age)
	return paint.Generate(frame, func(x, y float64) paint.Dot {
		x, y = 2*x/float64(frame.Dx())/swell, (2*y/float64(frame.Dy())+0.2*(age-0.6))/swell
		churn := noise.Fractal(4.5*x, 4.5*y+2.5*age, 3)
		height, sun, heat := surface(billows, x+0.09*churn, y+0.09*noise.Smooth(6*y, 6*x+3*age))
		if height == 0 {
			return paint.Dot{}
		}
		heat = heat*(0.62+1.15*height) + 0.3*churn + 0.2 - 1.25*age
		soot := paint.Stone().At(0.03 + 0.36*sun)
		color := soot.Mix(paint.Fire().At(heat), paint.Fade(-0.02, 0.22, heat))
		return paint.Ink(color, paint.Clamp(4*(height+0.25*churn+0.12-0.62*paint.Fade(0.5, 1.05, age))))
	})
}

func addPuffs(b *bundle.Bundle) {
	kinds := []struct {
		name string
		ramp paint.Ramp
	}{
		{"smokeLight", paint.Ramp{0x78787c, 0xf0f0f0}},
		{"smokeDark", paint.Ramp{0x101010, 0x585858}},
		{"dirt", paint.Ramp{0x6b5334, 0xbba072}},
	}
	for i, kind := range kinds {
		for side := 4; side <= 48; side += 4 {
			path := fmt.Sprintf("%spuff/%s/pak/%[2]sPuff%04d.pak", particles, kind.name, side)
			b.AddAnimation(path, 26, func(age float64) *image.Paletted {
				return b.Palette.Stippled(puff(paint.Noise(30+i), kind.ramp, side, age))
			})
		}
	}
}

// puff swells, thins and frays.
func puff(noise paint.Noise, ramp paint.Ramp, side int, age float64) *paint.Picture {
	billows := scatter(noise, 7, 0.52, 0.68)
	scale := 2 / float64(side) / (1 - 0.3*(1-age)*(1-age))
	return paint.Generate(paint.Centred(side, side), func(x, y float64) paint.Dot {
		x, y = x*scale, y*scale
		height, sun, _ := surface(billows, x, y)
		if height == 0 {
			return paint.Dot{}
		}
		wisps := noise.Fractal(3*x+age, 3*y+age, 2)
		return paint.Ink(ramp.At(sun+0.2*wisps), paint.Clamp(3.5*(height+0.3*wisps*age-0.62*age*age)))
	})
}

func addClouds(b *bundle.Bundle) {
	const side, variants = 300, 6
	b.AddAnimation(particles+"clouds/pak/clouds.pak", variants, func(variant float64) *image.Paletted {
		noise := paint.Noise(40 + variant*variants)
		density := func(x, y float64) float64 {
			return 0.72 - paint.Length(x, 1.35*y)/(side*0.56) + 0.42*noise.Fractal(x/52, y/40, 4)
		}
		return b.Palette.Stippled(paint.Generate(paint.Centred(side, side), func(x, y float64) paint.Dot {
			here := density(x, y)
			if here <= 0 {
				return paint.Dot{}
			}
			sun := here - density(x+5, y-4)
			return paint.Ink(paint.Steel().At(0.88+1.1*sun), paint.Fade(0, 0.35, here)*paint.Fade(side/2, side/2-20, math.Abs(x)))
		}))
	})
}
