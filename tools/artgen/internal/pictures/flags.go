package pictures

import (
	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

const flagWidth, flagHeight = 20, 14

// flag is cloth, centred on the origin, that devices can be sewn onto.
type flag struct{ *paint.Picture }

// bands returns a flag of equal stripes from top to bottom. One colour gives a plain field.
func bands(colors ...uint32) flag {
	return striped(colors, func(_, y float64) float64 { return y / flagHeight })
}

// pales returns a flag of equal stripes from left to right.
func pales(colors ...uint32) flag {
	return striped(colors, func(x, _ float64) float64 { return x / flagWidth })
}

func striped(colors []uint32, across func(x, y float64) float64) flag {
	return flag{paint.Generate(paint.Centred(flagWidth, flagHeight), func(x, y float64) paint.Dot {
		return paint.Ink(paint.Hex(colors[int((across(x, y)+0.5)*float64(len(colors)))]), 1)
	})}
}

func (f flag) with(device paint.Shape, rgb uint32) flag {
	f.Fill(device, paint.Hex(rgb))
	return f
}

func nordicCross(width float64) paint.Shape {
	return paint.Union(paint.Stroke(width, -12, 0, 12, 0), paint.Stroke(width, -3, -9, -3, 9))
}

func nationalFlags() map[string]flag {
	return map[string]flag{
		"argentina": bands(sky, white, sky).with(paint.Disc(0, 0, 1.8), yellow),
		"austria":   bands(red, white, red),
		"belgium":   pales(black, yellow, red),
		"brazil":    bands(green).with(paint.Polygon(-9, 0, 0, -6, 9, 0, 0, 6), yellow).with(paint.Disc(0, 0, 3), navy),
		"bulgaria":  bands(white, green, red),
		"chile":     bands(white, red).with(paint.Rect(-10, -7, -3, 0), navy).with(paint.Star(-6.5, -3.5, 2.6), white),
		"colombia":  bands(yellow, yellow, blue, red),
		"czechia":   bands(white, red).with(paint.Polygon(-10, -7, 0, 0, -10, 7), navy),
		"denmark":   bands(red).with(nordicCross(2), white),
		"estonia":   bands(sky, black, white),
		"finland":   bands(white).with(nordicCross(4), navy),
		"france":    pales(blue, white, red),
		"germany":   bands(black, red, yellow),
		"hungary":   bands(red, white, green),
		"ireland":   pales(green, white, orange),
		"italy":     pales(green, white, red),
		"japan":     bands(white).with(paint.Disc(0, 0, 4.2), red),
		"lithuania": bands(yellow, green, red),
		"nigeria":   pales(green, white, green),
		"norway":    bands(red).with(nordicCross(4), white).with(nordicCross(2), navy),
		"poland":    bands(white, red),
		"romania":   pales(navy, yellow, red),
		"spain":     bands(red, yellow, yellow, red),
		"sweden":    bands(blue).with(nordicCross(2), yellow),
		"ukraine":   bands(sky, yellow),
		"vietnam":   bands(red).with(paint.Star(0, 0.4, 5), yellow),
	}
}

// banners are named so that they sort last, where bots take their flags from: no nation has to be the enemy.
func banners() map[string]flag {
	star, disc := paint.Star(0, 0.5, 6), paint.Disc(0, 0, 4.5)
	saltire := paint.Union(paint.Stroke(3, -10, -7, 10, 7), paint.Stroke(3, -10, 7, 10, -7))
	bolt := paint.Polygon(3, -6.5, -4, 1.2, -0.5, 1.2, -3, 6.5, 4, -1.2, 0.5, -1.2)
	crown := paint.Polygon(-6, 4, -7, -4, -3, 0, 0, -5.5, 3, 0, 7, -4, 6, 4)
	eyes := paint.Union(paint.Rect(-3, -2, -1, 0), paint.Rect(1, -2, 3, 0))
	tank := paint.Union(paint.Stroke(4, -5, 3, 5, 3), paint.Rect(-4, -3, 2, 1), paint.Rect(0, -2, 9, -1))
	robot := paint.Union(paint.Rect(-5, -4, 5, 5), paint.Rect(-1, -6, 1, 0), paint.Rect(-7, -1, 7, 2))
	return map[string]flag{
		"warband-amber":     bands(orange).with(tank, black),
		"warband-azure":     bands(blue).with(star, white),
		"warband-crimson":   bands(red).with(bolt, white),
		"warband-emerald":   bands(lime).with(paint.Polygon(-7, 0, 0, -5.5, 7, 0, 0, 5.5), black),
		"warband-sun":       bands(yellow).with(saltire, black),
		"warband-turquoise": bands(cyan).with(paint.Stroke(3, -8, 4, 0, -4, 8, 4), navy),
		"warband-rose":      bands(magenta).with(disc.Outline(2), white),
		"warband-violet":    bands(purple).with(crown, yellow),
		"warband-frost":     bands(white).with(star, blue),
		"warband-maroon":    bands(maroon).with(paint.Disc(0, 0, 5).Without(paint.Disc(2.5, -1, 4)), yellow),
		"bot":               bands(navy).with(robot.Without(eyes).Without(paint.Rect(-3, 2, 3, 3)), cyan),
		"chequered":         bands(white).with(paint.Union(paint.Rect(-10, -7, 0, 0), paint.Rect(0, 0, 10, 7)), black),
		"pirate":            bands(black).with(paint.Union(paint.Disc(0, -1, 4.6), paint.Rect(-2, 0, 2, 6)).Without(eyes), white),
		"rainbow":           bands(red, orange, yellow, green, sky, blue, purple),
	}
}

func addFlags(b *bundle.Bundle) {
	for _, flags := range []map[string]flag{banners(), nationalFlags()} {
		for name, f := range flags {
			b.AddPicture("pics/flags/"+name+".bmp", b.Palette.Opaque(f.Picture, 0))
		}
	}
}
