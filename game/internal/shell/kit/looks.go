package kit

import (
	"image"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/script"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// loadLooks prepares the two palettes. Many data sets paint their menus in the game's.
func (env *Env) loadLooks() error {
	game, err := env.Data.GameColors()
	if err != nil {
		return err
	}
	menu, err := env.Data.MenuColors()
	if err != nil {
		return err
	}
	env.Theme = env.newTheme(game)
	env.MenuTheme = env.Theme
	if menu != game {
		env.MenuTheme = env.newTheme(menu)
		env.gameToMenu = &palette.Lookup{}
		for index := 1; index < palette.Size; index++ {
			env.gameToMenu[index] = menu.Palette.NearestOpaque(game.Palette[index])
		}
	}
	arrow := env.Picture("pics/cursors/default.bmp")
	if arrow == nil {
		arrow = crosshair(env.Theme.Colors)
	}
	env.Nodes.Game, env.Nodes.Menu = lookOf(env.Theme, arrow), lookOf(env.MenuTheme, env.InMenuColors(arrow))
	return nil
}

func (env *Env) newTheme(colors *data.Colors) *ui.Theme {
	named, err := script.Colors(env.Data, colors.Palette)
	if err != nil {
		env.Log.Warn("using the usual named colours", "error", err)
	}
	return ui.NewTheme(colors.Palette, named, colors.Tables)
}

func lookOf(theme *ui.Theme, arrow *gfx.Surface) node.Look {
	const halfAsBright = 255
	return node.Look{Palette: theme.Palette, Dim: &theme.Tables.DarkenALot[halfAsBright], Arrow: arrow}
}

// crosshair stands in for a missing pointer picture.
func crosshair(colors *palette.Named) *gfx.Surface {
	const side = 11
	cross := gfx.NewSurface(side, side)
	cross.FillRect(image.Rect(0, side/2-1, side, side/2+2), colors.Black)
	cross.FillRect(image.Rect(side/2-1, 0, side/2+2, side), colors.Black)
	cross.HLine(0, side, side/2, colors.White)
	cross.VLine(side/2, 0, side, colors.White)
	return cross
}

// Picture returns a picture of the data, or nil for one that cannot be loaded, which it names once in the log.
func (env *Env) Picture(path string) *gfx.Surface {
	picture, err := env.Data.Picture(path)
	if err != nil && !env.missing[path] {
		env.missing[path] = true
		env.Log.Warn("going on without a picture", "error", err)
	}
	return picture
}

// InMenuColors returns a picture that was painted for the game's palette, fit to be shown in the menus'.
func (env *Env) InMenuColors(picture *gfx.Surface) *gfx.Surface {
	if picture == nil || env.gameToMenu == nil {
		return picture
	}
	picture = picture.Clone()
	picture.LookupRect(picture.Bounds(), env.gameToMenu)
	return picture
}

// InGameColors returns an opaque picture that was painted for the menus' palette, fit to be shown in the game's.
func (env *Env) InGameColors(picture *gfx.Surface) *gfx.Surface {
	if picture == nil || env.gameToMenu == nil {
		return picture
	}
	var menuToGame palette.Lookup
	for index, color := range env.MenuTheme.Palette {
		menuToGame[index] = env.Theme.Palette.NearestOpaque(color)
	}
	picture = picture.Clone()
	picture.LookupRect(picture.Bounds(), &menuToGame)
	return picture
}

// CurrentTheme returns the theme of the palette on screen, which is the one for an overlay.
func (env *Env) CurrentTheme() *ui.Theme {
	if env.Nodes.Needs().MenuColors {
		return env.MenuTheme
	}
	return env.Theme
}
