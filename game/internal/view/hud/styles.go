package hud

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/paintshop"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// paintGrid offers the game's unit styles while the choice is open, and afterwards those of the data, for later games.
func (h *HUD) paintGrid() *paintshop.Grid {
	client := h.config.Client
	grid := &paintshop.Grid{Data: h.config.Data, Theme: h.theme, Styles: h.config.Data.UnitStyles(), Chosen: h.settings.Player.Style}
	open := client.MayChooseStyle()
	if open {
		grid.Styles, grid.Chosen = h.world.UnitStyles, h.world.StyleName(client.ChosenStyle())
	}
	grid.OnPick = func(index int) {
		h.save(func(s *settings.Settings) { s.Player.Style = grid.Styles[index] })
		if open {
			client.ChooseStyle(rules.Style(index))
		}
	}
	return grid
}

func (h *HUD) newStylePicker() *ui.View {
	view := h.desktop.Add(&ui.View{Name: "styles", Title: "Choose your tanks' paint", Framed: true, Movable: true, Keyboard: true})
	view.OnEsc = view.Hide
	return view
}

func (h *HUD) toggleStylePicker() {
	view := h.stylePicker
	if view.Toggle(); !view.Visible() {
		return
	}
	grid, note := h.paintGrid(), "The choice holds from your next game."
	if h.config.Client.MayChooseStyle() {
		note = "The choice is final once you pick a flag."
	}
	footer := ui.Rect(flagMargin, ui.TitleHeight+flagMargin+grid.Height(), paintshop.Width, 18)
	closer := ui.Rect(footer.Max.X-80, footer.Min.Y, 80, footer.Dy())
	footer.Max.X = closer.Min.X
	view.Clear()
	view.Place = ui.Centered(paintshop.Width+2*flagMargin, footer.Max.Y+flagMargin/2)
	grid.AddTo(view, image.Pt(flagMargin, ui.TitleHeight+flagMargin))
	view.Add(&ui.Label{Rect: footer, Text: note, Color: h.theme.Accent}, &ui.Button{Rect: closer, Text: "Close", OnClick: view.Hide})
}
