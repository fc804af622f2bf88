package styles

import "github.com/panzer8/panzer8/tools/artgen/internal/paint"

// liveries returns the unit styles by name. All five are among those that NetPanzer 0.9's servers offer by default.
func liveries() map[string]repaint {
	return map[string]repaint{
		"desert":   livery(paint.Ramp{0x1c140c, 0x403220, 0x927c56, 0xb9a47a, 0xdcc785, 0xfbf0c4}),
		"metro":    livery(paint.Ramp{0x141414, 0x404040, 0x848484, 0xbcbcbc, 0xe0e0e0, 0xffffff}),
		"night":    livery(paint.Ramp{0x040404, 0x0d1118, 0x0a1c36, 0x143a5e, 0x2c58b0, 0x74a4c0}),
		"tiger":    livery(paint.Ramp{0x140806, 0x240c0a, 0x5a2016, 0xc2663c, 0xfc9014, 0xffd040}),
		"woodland": livery(paint.Ramp{0x06120e, 0x11291c, 0x1f4428, 0x346334, 0x69833c, 0xa2b78e}),
	}
}

// livery paints over sand and steel alike. Tracks, lamps, glass and markings stay.
func livery(coat paint.Ramp) repaint {
	return func(c paint.Color, of stuff) paint.Color {
		if of == signal || of == water || of == stone && c.Luma() < 0.3 {
			return c
		}
		return shade(coat, c, 0, 0.9)
	}
}
