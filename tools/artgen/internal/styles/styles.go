// Package styles makes the unit styles and the seasons. Each is a colour swap, which the game applies to the one set of
// sprites or tiles when the style is first used. Where NetPanzer 0.9 has a like style it has that name, so that the two games
// understand each other.
package styles

import (
	"image"
	"io"
	"math"

	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// Add stores all styles.
func Add(b *bundle.Bundle) {
	for name, livery := range liveries() {
		b.AddPicture("units/pics/pak/"+name+"/swap.bmp", swap(b.Palette, livery))
	}
	for name, season := range seasons() {
		dir := "wads/summer12mb/" + name + "/"
		b.AddPicture(dir+"swap.bmp", swap(b.Palette, season.repaint))
		b.Add(dir+name+".cfg", func(w io.Writer) error {
			_, err := io.WriteString(w, season.options)
			return err
		})
	}
}

// repaint returns what becomes of a colour of the palette.
type repaint func(c paint.Color, of stuff) paint.Color

// swap returns the palette in one row, over what becomes of it.
func swap(p *paint.Palette, change repaint) *image.Paletted {
	picture := image.NewPaletted(image.Rect(0, 0, len(p.Colors), 2), p.Colors)
	for i, entry := range p.Colors {
		rgb := palette.ToRGB(entry)
		old := paint.Color{R: float64(rgb.R), G: float64(rgb.G), B: float64(rgb.B)}.Times(1.0 / 255)
		picture.SetColorIndex(i, 0, uint8(i))
		picture.SetColorIndex(i, 1, uint8(i))
		if changed := change(old, stuffOf(old)); changed != old {
			picture.SetColorIndex(i, 1, p.Index(changed))
		}
	}
	return picture
}

// stuff is what a colour mostly shows.
type stuff int

const (
	grass stuff = iota
	dryGrass
	needles
	earth
	sand
	water
	steel
	stone
	signal // flags, lamps, fire and bricks: all that is far from the ramps of the others
)

// stuffOf goes by the ramp that passes nearest.
func stuffOf(c paint.Color) stuff {
	const steps, farthest = 64, 0.13
	nearest, least := signal, farthest
	for s, ramp := range [...]paint.Ramp{
		grass: paint.Grass(), dryGrass: paint.DryGrass(), needles: paint.Needles(), earth: paint.Earth(), sand: paint.Sand(),
		water: paint.Water(), steel: paint.Steel(), stone: paint.Stone(), signal: paint.Brick(),
	} {
		for step := range steps + 1 {
			d := ramp.At(float64(step) / steps).Add(c.Times(-1))
			if distance := math.Sqrt(d.R*d.R + d.G*d.G + d.B*d.B); distance < least {
				nearest, least = stuff(s), distance
			}
		}
	}
	return nearest
}

// shade returns the start of a ramp for a colour as dim as dark, its end for one as bright as light, and so on in between.
func shade(ramp paint.Ramp, c paint.Color, dark, light float64) paint.Color {
	return ramp.At((c.Luma() - dark) / (light - dark))
}
