package main

import (
	"fmt"
	"math/big"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/panzer8/panzer8/palette"
)

// scale is a factor such as "0.25" or "1/4".
type scale float64

func (s *scale) UnmarshalText(text []byte) error {
	const least, most = 1.0 / 32, 8
	if ratio, ok := new(big.Rat).SetString(string(text)); ok {
		if factor, _ := ratio.Float64(); factor >= least && factor <= most {
			*s = scale(factor)
			return nil
		}
	}
	return fmt.Errorf("expected a factor from 1/32 to %d, such as 0.25, found %.40q", most, text)
}

// colorFlag is a colour such as "magenta", "ff00ff", "#ff00ff" or "255,0,255".
type colorFlag palette.RGB

func (c *colorFlag) UnmarshalText(text []byte) error {
	spelling := strings.ToLower(strings.TrimPrefix(string(text), "#"))
	if named, ok := colornames.Map[spelling]; ok {
		*c = colorFlag(palette.ToRGB(named))
		return nil
	}
	for _, format := range []string{"%02x%02x%02x", "%d,%d,%d"} {
		_, err := fmt.Sscanf(spelling, format, &c.R, &c.G, &c.B)
		if err == nil && fmt.Sprintf(format, c.R, c.G, c.B) == spelling {
			return nil
		}
	}
	return fmt.Errorf("expected a colour such as magenta, ff00ff or 255,0,255, found %.40q", text)
}
