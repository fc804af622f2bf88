package styles

import "github.com/panzer8/panzer8/tools/artgen/internal/paint"

// season is a map style.
type season struct {
	repaint repaint
	options string // its .cfg file
}

func seasons() map[string]season {
	const (
		softCraters  = "craters_lifetime = 1\ncraters_fading = 1\n"
		lightShadows = "units_shadow_blending = 1\n"
	)
	return map[string]season{
		"Autumn":    {autumn, "craters_fading = 1\n"},
		"Desert":    {desert, softCraters},
		"IcyWinter": {winter, softCraters + lightShadows},
		"Moonlight": {moonlight, softCraters},
	}
}

func autumn(c paint.Color, of stuff) paint.Color {
	switch of {
	case grass, dryGrass:
		return shade(paint.Ramp{0x1c140c, 0x40281c, 0x75632f, 0x8c7438, 0xc2663c, 0xfc9014, 0xffd040}, c, 0.04, 0.76)
	case water:
		return c.Mix(shade(paint.Steel(), c, 0, 1), 0.3)
	default:
		return c
	}
}

func desert(c paint.Color, of stuff) paint.Color {
	switch of {
	case grass, dryGrass:
		return shade(paint.Ramp{0x1c140c, 0x58492a, 0xb09a55, 0xdcc785, 0xfbf0c4}, c, 0.05, 0.65)
	case needles:
		return shade(paint.DryGrass(), c, 0.05, 0.6)
	case earth:
		return shade(paint.Earth(), c, 0.02, 0.55)
	case water:
		return shade(paint.Water(), c, 0, 0.5)
	default:
		return c
	}
}

func winter(c paint.Color, of stuff) paint.Color {
	snow := paint.Ramp{0x0d1118, 0x4a586c, 0xb0c0d2, 0xe0ecf6, 0xffffff}
	switch of {
	case grass, dryGrass:
		return shade(snow, c, 0.05, 0.55)
	case sand:
		return shade(snow, c, 0, 0.9)
	case earth:
		return shade(paint.Stone(), c, 0, 0.6)
	case water:
		return shade(paint.Ramp{0x0a1c36, 0x143a5e, 0x1f5c7e, 0x74a4c0, 0xc0e8f0}, c, 0.05, 0.6)
	default:
		return c
	}
}

func moonlight(c paint.Color, of stuff) paint.Color {
	switch of {
	case water:
		return shade(paint.Water(), c, 0.15, 1.3)
	case signal:
		return c.Times(0.6)
	case grass, dryGrass, needles:
		return shade(paint.Needles(), c, 0.05, 1).Mix(shade(paint.Steel(), c, 0.05, 1.4), 0.3)
	default:
		return shade(paint.Steel(), c, 0.05, 1.25)
	}
}
