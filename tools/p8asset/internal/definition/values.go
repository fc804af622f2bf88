package definition

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/panzer8/panzer8/gfx/bmp"
)

// Offset is a pair of numbers such as "-6,2".
type Offset image.Point

// UnmarshalText reads the value from a flag or a .def file.
func (o *Offset) UnmarshalText(text []byte) error {
	words := strings.FieldsFunc(string(text), func(r rune) bool { return strings.ContainsRune(",xX×", r) || unicode.IsSpace(r) })
	if len(words) == 2 {
		x, errX := strconv.ParseInt(words[0], 10, 32)
		y, errY := strconv.ParseInt(words[1], 10, 32)
		if errX == nil && errY == nil {
			*o = Offset{int(x), int(y)}
			return nil
		}
	}
	return fmt.Errorf("expected two whole numbers, found %.40q", text)
}

// Size is a width and height such as "127x127". The zero value means that none was given.
type Size image.Point

// UnmarshalText reads the value from a flag or a .def file.
func (s *Size) UnmarshalText(text []byte) error {
	if (*Offset)(s).UnmarshalText(text) != nil || min(s.X, s.Y) < 1 || max(s.X, s.Y) > bmp.MaxSide {
		return fmt.Errorf("expected a size such as 32x32, found %.40q", text)
	}
	return nil
}

// FrameRate is a number of frames a second.
type FrameRate float32

// UnmarshalText reads the value from a flag or a .def file.
func (f *FrameRate) UnmarshalText(text []byte) error {
	rate, err := strconv.ParseFloat(string(text), 32)
	if err != nil || rate < 0 || math.IsNaN(rate) || math.IsInf(rate, 0) {
		return fmt.Errorf("expected a frame rate such as 20 or 12.5, found %.40q", text)
	}
	*f = FrameRate(rate)
	return nil
}
