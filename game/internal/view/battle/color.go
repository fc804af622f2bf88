package battle

import (
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// PlayerColor returns what a player's colour looks like. They repeat when the palette has no more.
// AnyColor is white, as is whatever belongs to nobody.
func PlayerColor(c *palette.Named, color rules.Color) palette.Index {
	if color == rules.AnyColor {
		return c.White
	}
	var room [palette.Size]palette.Index
	distinct := appendPlayerColors(room[:0], c)
	return distinct[int(color-1)%len(distinct)]
}

// ColorOf returns the colour of a player, who may be Nobody.
func ColorOf(c *palette.Named, w *world.World, id rules.PlayerID) palette.Index {
	if player := w.Player(id); player != nil {
		return PlayerColor(c, player.Color)
	}
	return PlayerColor(c, rules.AnyColor)
}

// appendPlayerColors puts first those that are easiest to tell apart, and leaves out what a palette answers twice.
func appendPlayerColors(distinct []palette.Index, c *palette.Named) []palette.Index {
	var taken [palette.Size]bool
	taken[c.White], taken[c.Black] = true, true
	for _, index := range [...]palette.Index{
		c.Red, c.Green, c.UnitBlue, c.Yellow, c.Cyan, c.Orange, c.Magenta, c.Gray160,
		c.LightRed, c.UnitDarkRed, c.UnitLightGreen, c.UnitBlueGray, c.UnitLightOrange, c.Brown, c.LightBlue, c.Tan,
		c.DarkMagenta, c.UnitOrange, c.UnitDarkBlue, c.EmeraldGreen, c.Chartreuse, c.DarkCyan, c.UnitAqua, c.DarkYellow,
		c.LightOrange, c.LightGreen, c.UnitGreen, c.DarkRed, c.CobaltGreen, c.DarkOrange, c.LightYellow, c.LightCyan,
		c.Gray96, c.Gray224, c.Gray128, c.Gray192, c.Gray64, c.ForestGreen, c.DarkGreen, c.UnitDarkGreen,
		c.DarkOliveGreen, c.TerreVerte, c.Gray32,
	} {
		if !taken[index] || len(distinct) == 0 {
			distinct, taken[index] = append(distinct, index), true
		}
	}
	return distinct
}

// chosenColor returns the index of a colour in the settings.
func (b *Battle) chosenColor(color settings.Color) palette.Index {
	c := b.colors.Named
	return [...]palette.Index{
		c.UnitAqua, c.UnitBlue, c.UnitDarkBlue, c.UnitBlueGray, c.UnitRed, c.UnitDarkRed, c.UnitLightGreen, c.UnitGreen,
		c.UnitDarkGreen, c.UnitYellow, c.UnitLightOrange, c.UnitOrange, c.UnitBlack, c.UnitWhite, c.UnitGray, c.UnitDarkGray,
	}[color]
}

// isPale reports whether a picture is light on average.
func isPale(picture *gfx.Surface, colors *palette.Palette) bool {
	const paleChannel = 115
	excess := 0
	for y := range picture.Height() {
		for _, index := range picture.Row(y) {
			c := colors[index]
			excess += int(c.R) + int(c.G) + int(c.B) - 3*paleChannel
		}
	}
	return excess > 0
}
