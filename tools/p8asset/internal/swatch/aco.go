package swatch

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/panzer8/panzer8/palette"
)

// acoColor is an entry of Photoshop's swatches. The file is big-endian: a version, a count, and that many entries.
// In version 2 a name follows each. Photoshop writes both versions, one after the other, with the same colours.
type acoColor struct {
	Space  uint16
	Values [4]uint16
}

const acoRGB, acoHSB, acoCMYK, acoLab, acoGray = 0, 1, 2, 7, 8

func decodeACO(r io.Reader, warn func(string)) (*palette.ACT, error) {
	var header struct{ Version, Count uint16 }
	if binary.Read(r, binary.BigEndian, &header) != nil || header.Version != 1 && header.Version != 2 {
		return nil, errors.New("not Photoshop's swatches: it does not start with version 1 or 2")
	}
	if err := checkCount(int(header.Count)); err != nil {
		return nil, err
	}
	colors, inks := make([]palette.RGB, header.Count), 0
	for i := range colors {
		entry, err := readACOColor(r, header.Version == 2)
		if err != nil {
			return nil, fmt.Errorf("the file announces %d colours but holds %d", len(colors), i)
		}
		if colors[i], err = entry.rgb(); err != nil {
			return nil, fmt.Errorf("colour %d: %w", i+1, err)
		}
		if entry.Space == acoCMYK {
			inks++
		}
	}
	if inks > 0 {
		warn(fmt.Sprintf("%d colour(s) in CMYK are converted without a printer's profile, and look brighter than in Photoshop", inks))
	}
	return FromColors(colors)
}

func readACOColor(r io.Reader, isNamed bool) (entry acoColor, err error) {
	if err := binary.Read(r, binary.BigEndian, &entry); err != nil || !isNamed {
		return entry, err
	}
	var characters uint32
	if err := binary.Read(r, binary.BigEndian, &characters); err != nil {
		return entry, err
	}
	_, err = io.CopyN(io.Discard, r, 2*int64(characters))
	return entry, err
}

func (c acoColor) rgb() (palette.RGB, error) {
	share := func(i int) float64 { return float64(c.Values[i]) / math.MaxUint16 }
	switch c.Space {
	case acoRGB: // programs scale by 256 or by 257, and the high byte is right for both
		return palette.RGB{R: uint8(c.Values[0] >> 8), G: uint8(c.Values[1] >> 8), B: uint8(c.Values[2] >> 8)}, nil
	case acoHSB:
		channel := func(sixths float64) float64 {
			hue := math.Mod(sixths+6*share(0), 6)
			return share(2) * (1 - share(1)*max(min(hue, 4-hue, 1), 0))
		}
		return fromShares(channel(5), channel(3), channel(1)), nil
	case acoCMYK: // 0 is full ink
		return fromShares(share(0)*share(3), share(1)*share(3), share(2)*share(3)), nil
	case acoLab:
		return fromLab(float64(c.Values[0])/100, float64(int16(c.Values[1]))/100, float64(int16(c.Values[2]))/100), nil
	case acoGray: // hundredths of a per cent of black ink
		gray := 1 - float64(c.Values[0])/10000
		return fromShares(gray, gray, gray), nil
	}
	return palette.RGB{}, fmt.Errorf("its colour space, %d, is none of RGB, HSB, CMYK, Lab and grey", c.Space)
}

// fromLab converts CIE Lab under the white point D50 to sRGB.
func fromLab(lightness, a, b float64) palette.RGB {
	expand := func(f float64) float64 {
		const knee = 6.0 / 29
		if f > knee {
			return f * f * f
		}
		return 3 * knee * knee * (f - 4.0/29)
	}
	f := (lightness + 16) / 116
	x, y, z := 0.96422*expand(f+a/500), expand(f), 0.82521*expand(f-b/200)
	gamma := func(linear float64) float64 {
		if linear <= 0.0031308 {
			return 12.92 * linear
		}
		return 1.055*math.Pow(linear, 1/2.4) - 0.055
	}
	return fromShares(gamma(3.13386*x-1.61687*y-0.49061*z), gamma(-0.97877*x+1.91614*y+0.03345*z), gamma(0.07195*x-0.22899*y+1.40524*z))
}

func fromShares(r, g, b float64) palette.RGB {
	scaled := func(share float64) uint8 { return uint8(math.Round(255 * min(max(share, 0), 1))) }
	return palette.RGB{R: scaled(r), G: scaled(g), B: scaled(b)}
}
