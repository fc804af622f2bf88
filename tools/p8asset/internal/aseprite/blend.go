package aseprite

import (
	"image/color"
	"math"
)

// blendMode is how a layer's colours meet those below. The formulas are those of the W3C's Compositing and Blending.
type blendMode uint16

const (
	normal blendMode = iota
	multiply
	screen
	overlay
	darken
	lighten
	colorDodge
	colorBurn
	hardLight
	softLight
	difference
	exclusion
	hue
	saturation
	colorize
	luminosity
	addition
	subtract
	divide
)

// rgb is a colour with channels from 0 to 1.
type rgb [3]float64

func share(value uint8) float64 { return float64(value) / 0xFF }

func (m blendMode) over(below, above color.NRGBA, opacity float64) color.NRGBA {
	cover, backing := share(above.A)*opacity, share(below.A)
	switch {
	case cover == 0:
		return below
	case cover == 1 && m == normal:
		return above
	}
	b, a := rgb{share(below.R), share(below.G), share(below.B)}, rgb{share(above.R), share(above.G), share(above.B)}
	mixed, alpha := m.mix(b, a), cover+backing*(1-cover)
	channel := func(i int) uint8 {
		sum := cover*(backing*mixed[i]+(1-backing)*a[i]) + (1-cover)*backing*b[i]
		return uint8(math.Round(0xFF * min(max(sum/alpha, 0), 1)))
	}
	return color.NRGBA{R: channel(0), G: channel(1), B: channel(2), A: uint8(math.Round(0xFF * alpha))}
}

func (m blendMode) mix(below, above rgb) rgb {
	switch m {
	case hue:
		return above.withSaturation(below.saturation()).withLuminosity(below.luminosity())
	case saturation:
		return below.withSaturation(above.saturation()).withLuminosity(below.luminosity())
	case colorize:
		return above.withLuminosity(below.luminosity())
	case luminosity:
		return below.withLuminosity(above.luminosity())
	}
	return rgb{m.mixChannel(below[0], above[0]), m.mixChannel(below[1], above[1]), m.mixChannel(below[2], above[2])}
}

func (m blendMode) mixChannel(below, above float64) float64 {
	switch m {
	case multiply:
		return below * above
	case screen:
		return below + above - below*above
	case overlay:
		return hardLight.mixChannel(above, below)
	case darken:
		return min(below, above)
	case lighten:
		return max(below, above)
	case colorDodge:
		return divide.mixChannel(below, 1-above)
	case colorBurn:
		return 1 - divide.mixChannel(1-below, above)
	case hardLight:
		if above <= 0.5 {
			return below * 2 * above
		}
		return screen.mixChannel(below, 2*above-1)
	case softLight:
		return softened(below, above)
	case difference:
		return math.Abs(below - above)
	case exclusion:
		return below + above - 2*below*above
	case addition:
		return min(below+above, 1)
	case subtract:
		return max(below-above, 0)
	case divide:
		return min(below/max(above, math.SmallestNonzeroFloat32), 1)
	}
	return above
}

func softened(below, above float64) float64 {
	switch {
	case above <= 0.5:
		return below - (1-2*above)*below*(1-below)
	case below <= 0.25:
		return below + (2*above-1)*(((16*below-12)*below+4)*below-below)
	}
	return below + (2*above-1)*(math.Sqrt(below)-below)
}

func (c rgb) luminosity() float64 { return 0.3*c[0] + 0.59*c[1] + 0.11*c[2] }

func (c rgb) saturation() float64 { return max(c[0], c[1], c[2]) - min(c[0], c[1], c[2]) }

func (c rgb) withSaturation(wanted float64) rgb {
	least, scale := min(c[0], c[1], c[2]), wanted/max(c.saturation(), math.SmallestNonzeroFloat32)
	return rgb{(c[0] - least) * scale, (c[1] - least) * scale, (c[2] - least) * scale}
}

// withLuminosity fades a colour towards grey as far as it must to stay within 0 and 1.
func (c rgb) withLuminosity(wanted float64) rgb {
	own, scale := c.luminosity(), 1.0
	for _, channel := range c {
		if gap := channel - own; gap > 0 {
			scale = min(scale, (1-wanted)/gap)
		} else if gap < 0 {
			scale = min(scale, wanted/-gap)
		}
	}
	return rgb{wanted + (c[0]-own)*scale, wanted + (c[1]-own)*scale, wanted + (c[2]-own)*scale}
}
