package main

import (
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

// colorFlags steer how a picture is mapped to the game's palette.
type colorFlags struct {
	Key     *colorFlag `placeholder:"COLOR" help:"The transparent colour, such as magenta or ff00ff, if not that of index 0."`
	Indices bool       `xor:"method" help:"Keep an indexed picture's bytes instead of matching its colours."`
	Dither  bool       `xor:"method" help:"Dither colours that the palette lacks."`
}

func (f colorFlags) mapping() picture.Mapping {
	return picture.Mapping{Key: (*palette.RGB)(f.Key), Indices: f.Indices, Dither: f.Dither}
}

// mapColors maps a picture to the game's palette, and warns of the colours that it lacks.
func (s *session) mapColors(j *job, a *picture.Animation, mapping picture.Mapping) (mapped *gfx.Surface, err error) {
	if mapping.Palette, err = s.gamePalette(); err != nil {
		return nil, err
	}
	mapped, inexact, err := mapping.Apply(a)
	switch {
	case inexact == 1:
		j.warnf("1 colour has no exact match in the palette")
	case inexact > 1:
		j.warnf("%d colours have no exact match in the palette", inexact)
	}
	return mapped, err
}

// transparentColor returns the way to find the colour that mapColors will take for transparent, if it takes any.
func (f colorFlags) transparentColor(s *session, a *picture.Animation) func() (*palette.RGB, error) {
	return func() (_ *palette.RGB, err error) {
		mapping := f.mapping()
		if mapping.Palette, err = s.gamePalette(); err != nil {
			return nil, err
		}
		return mapping.Hole(a), nil
	}
}

// inGameColors returns a surface as a picture in the game's palette.
func (s *session) inGameColors(surface *gfx.Surface, transparent bool) (*picture.Animation, error) {
	p, err := s.gamePalette()
	if err != nil {
		return nil, err
	}
	return picture.FromSurface(surface, p, transparent), nil
}

// stillExtensions returns those of the formats that can hold a sheet or other single picture.
func stillExtensions() []string { return []string{".png", ".bmp", ".gif"} }
