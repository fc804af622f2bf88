package menus

import (
	"cmp"
	"image"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/paintshop"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// addPaint adds a row whose button names the player's unit style, and opens the picker.
func (f *form) addPaint() {
	env := f.Env
	name := func() string { return cmp.Or(env.Settings.Player.Style, data.DefaultUnitStyle) }
	button := &ui.Button{Rect: f.Row("Paint"), Text: name()}
	button.OnClick = func() { pickPaint(env, func() { button.Text = name() }) }
	f.View.Add(button)
}

func pickPaint(env *kit.Env, picked func()) {
	const margin = 12
	grid := paintshop.Grid{Data: env.Data, Theme: env.Theme, Styles: env.Data.UnitStyles(), Chosen: env.Settings.Player.Style}
	grid.OnPick = func(index int) {
		env.Save(func(s *settings.Settings) { s.Player.Style = grid.Styles[index] })
		picked()
		env.Nodes.CloseOverlay()
	}
	theme := env.CurrentTheme()
	if theme.Palette != env.Theme.Palette {
		grid.Recolor = env.InMenuColors
	}
	picker := kit.NewPanel(env, theme, &ui.View{
		Name: "paint", Title: "Choose your tanks' paint", Framed: true, OnEsc: env.Nodes.CloseOverlay,
		Place: ui.Centered(paintshop.Width+2*margin, ui.TitleHeight+grid.Height()+2*margin),
	})
	picker.Desktop.Backdrop = settings.BackdropBlack
	grid.AddTo(picker.View, image.Pt(margin, ui.TitleHeight+margin))
	env.Nodes.Overlay(picker)
}
