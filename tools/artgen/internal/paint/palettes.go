package paint

import (
	"cmp"
	"image/color"
	"slices"
)

// The ramps that pictures take their colours from. The game palette holds evenly spaced steps of each.

// Grass runs from shaded to sunlit turf.
func Grass() Ramp { return Ramp{0x111e10, 0x283e1c, 0x455f2a, 0x69833c, 0x98ac5a} }

// DryGrass runs from shaded hay to ripe wheat.
func DryGrass() Ramp { return Ramp{0x24280f, 0x464e22, 0x6e7636, 0xa09c4c, 0xdcc768} }

// Needles is the blue-green of conifers and lush ground.
func Needles() Ramp { return Ramp{0x06120e, 0x11291c, 0x1f4428, 0x346334, 0x568a48} }

// Earth runs from mud to dry dust.
func Earth() Ramp { return Ramp{0x1c140c, 0x403220, 0x69563a, 0x927c56, 0xb9a47a} }

// Sand is the colour of beaches and of desert paint.
func Sand() Ramp { return Ramp{0x3a3018, 0x75632f, 0xb09a55, 0xdcc785, 0xfbf0c4} }

// Water runs from the deep to the shallows.
func Water() Ramp { return Ramp{0x0a1c36, 0x143a5e, 0x1f5c7e, 0x37868f, 0x72b2a4} }

// Steel is a cold grey.
func Steel() Ramp { return Ramp{0x0d1118, 0x323d4e, 0x62748a, 0x9db0c4, 0xe0ecf6} }

// Stone is a warm grey.
func Stone() Ramp { return Ramp{0x1b1a16, 0x45423a, 0x757064, 0xa8a291, 0xdcd6c4} }

// Brick is the red of roof tiles and rust.
func Brick() Ramp { return Ramp{0x240c0a, 0x5a2016, 0x913c24, 0xc2663c, 0xe69c6c} }

// Fire runs from embers to white heat.
func Fire() Ramp { return Ramp{0x400804, 0x981806, 0xe04a08, 0xfc9014, 0xffd040, 0xfff8b8} }

// Dusk runs from the top of an evening sky to its horizon.
func Dusk() Ramp { return Ramp{0x0e1028, 0x2a2248, 0x5c3458, 0xa04c52, 0xe07c48, 0xffc070} }

// swatch is a ramp and how many palette entries it gets.
type swatch struct {
	ramp  Ramp
	steps int
}

// GamePalette returns the palette of the battlefield.
func GamePalette() *Palette {
	return newPalette(signals(), []swatch{
		{Ramp{0x040404, 0xf0f0f0}, 18},
		{Grass(), 24},
		{DryGrass(), 16},
		{Needles(), 16},
		{Earth(), 20},
		{Sand(), 16},
		{Water(), 22},
		{Steel(), 16},
		{Stone(), 18},
		{Brick(), 11},
		{Fire(), 16},
		{Ramp{0x37501d, 0x5c6f2c, 0x84933f}, 8}, // between green and dry grass
		{Ramp{0x4c4c24, 0x70663a, 0x908448}, 5}, // between dry grass and earth
		{Ramp{0x2c3828, 0x64765a, 0xa2b78e, 0xdcf0c4}, 11}, // grass seen through smoke, or lit by a flash
		{Ramp{0x3c5c74, 0x74a4c0, 0xc0e8f0}, 5},            // water likewise
	})
}

// MenuPalette returns the palette of the menus: an evening sky, and just enough of the battlefield for map thumbnails.
func MenuPalette() *Palette {
	return newPalette(signals(), []swatch{
		{Ramp{0x040404, 0xf0f0f0}, 18},
		{Dusk(), 56},
		{Fire(), 18},
		{Steel(), 24},
		{Earth(), 14},
		{Grass(), 8},
		{DryGrass(), 6},
		{Needles(), 5},
		{Water(), 5},
		{Sand(), 6},
		{Ramp{0x0c0810, 0x382830, 0x786060, 0xd0b098}, 22}, // steel in the evening sun
		{Ramp{0x100a08, 0x502c18, 0xa05c28, 0xf0b060}, 24}, // land likewise
		{Ramp{0x141420, 0x38384c, 0x686880}, 10},           // steel in the shade
		{Ramp{0xffc070, 0xfff0c0}, 6},                      // round the sun
	})
}

// signals are the strong colours of flags, players and text.
func signals() []swatch {
	return []swatch{
		{Ramp{0x700000, 0xff0000, 0xff9078}, 7},
		{Ramp{0x00500c, 0x10a828, 0x00ff00}, 5},
		{Ramp{0x000080, 0x0820ff, 0x3c88ff}, 7},
		{Ramp{0x00a0b8, 0x00ccff, 0x00ffff}, 3},
		{Ramp{0x9400d3, 0xff00ff, 0xffa0c8}, 3},
		{Ramp{0xffff00, 0x7fff00, 0x50d050}, 3},
		{Ramp{0x1c3a80, 0x2c58b0}, 2},
		{Ramp{0xc85050, 0xcd9009}, 2},
	}
}

// newPalette sorts 254 colours by brightness between transparent black and white.
// The order matters: the Brighten and Darken tables take a sprite's index as an amount of light.
func newPalette(swatches ...[]swatch) *Palette {
	var shades []Color
	for _, s := range slices.Concat(swatches...) {
		for step := range s.steps {
			shades = append(shades, s.ramp.At(float64(step)/float64(s.steps-1)))
		}
	}
	slices.SortStableFunc(shades, func(a, b Color) int { return cmp.Compare(a.Luma(), b.Luma()) })
	p := &Palette{shades: slices.Concat([]Color{Gray(0)}, shades, []Color{Gray(1)})}
	for _, shade := range p.shades {
		p.Colors = append(p.Colors, color.RGBA{R: level(shade.R), G: level(shade.G), B: level(shade.B), A: 255})
	}
	return p
}

func level(channel float64) uint8 { return uint8(Clamp(channel)*255 + 0.5) }
