package briefing

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/shell/progress"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// metal returns a medal's colour, at so many percent of its brightness.
func metal(theme *ui.Theme, medal progress.Medal, percent int) palette.Index {
	color := []palette.RGB{{R: 225, G: 225, B: 225}, {R: 180, G: 105, B: 50}, {R: 175, G: 182, B: 195}, {R: 250, G: 205, B: 30}}[medal]
	shade := func(channel uint8) uint8 { return uint8(min(int(channel)*percent/100, 255)) }
	return theme.Palette.NearestOpaque(palette.RGB{R: shade(color.R), G: shade(color.G), B: shade(color.B)})
}

// Coins returns a row of small medals for a list, with an empty ring for none. Draw it keyed.
func Coins(theme *ui.Theme, medals ...progress.Medal) *gfx.Surface {
	const radius, pitch = 5, 14
	row := gfx.NewSurface(len(medals)*pitch, 2*radius+1)
	for i, medal := range medals {
		centre := image.Pt(i*pitch+radius+1, radius)
		if medal == progress.NoMedal {
			row.OutlineCircle(centre, radius-2, theme.Colors.Gray192)
			continue
		}
		row.FillCircle(centre, radius, metal(theme, medal, 100))
		row.OutlineCircle(centre, radius, metal(theme, medal, 45))
	}
	return row
}

// Decoration returns a medal on its ribbon, with a chevron for each step of its rank. Draw it keyed.
func Decoration(theme *ui.Theme, medal progress.Medal) *gfx.Surface {
	const width, height, radius = 72, 116, 34
	picture, centre := gfx.NewSurface(width, height), image.Pt(width/2, height-radius-1)
	if medal == progress.NoMedal {
		picture.OutlineCircle(centre, radius, theme.Colors.Gray192)
		return picture
	}
	for i, stripe := range []palette.Index{theme.Colors.DarkRed, theme.Colors.Gray224, theme.Colors.Red} {
		left, right := 14+7*i, width-14-7*i
		picture.FillPolygon([]image.Point{{left, 0}, {right, 0}, {right, 36}, {width / 2, 56}, {left, 36}}, stripe)
	}
	dark, plain, bright := metal(theme, medal, 50), metal(theme, medal, 100), metal(theme, medal, 135)
	picture.FillCircle(centre, radius, dark)
	picture.FillCircle(centre, radius-2, bright)
	picture.FillCircle(centre.Add(image.Pt(1, 1)), radius-3, plain)
	picture.OutlineCircle(centre, radius-7, dark)
	for step := range int(medal) {
		x, y := centre.X, centre.Y-4-5*int(medal)+10*step
		picture.FillPolygon([]image.Point{{x, y}, {x + 15, y + 9}, {x + 15, y + 15}, {x, y + 6}, {x - 15, y + 15}, {x - 15, y + 9}}, dark)
	}
	return picture
}
