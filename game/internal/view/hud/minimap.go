package hud

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

// minimapSide is the size of the minimap's window. The picture in it is two pixels smaller.
const minimapSide = 160

func (h *HUD) newMinimap() *ui.View {
	view := h.desktop.Add(&ui.View{Name: "minimap", Movable: true, Place: func(screen image.Point) image.Rectangle {
		return ui.Rect(0, screen.Y-minimapSide, minimapSide, minimapSide)
	}})
	view.Add(&ui.MiniMap{Canvas: ui.Canvas{
		Rect:    ui.Rect(0, 0, minimapSide, minimapSide).Inset(1),
		Paint:   func(dst *gfx.Surface, _ ui.State) { h.config.Field.DrawMinimap(dst) },
		OnMouse: h.config.Field.MinimapMouse,
	}})
	view.Show()
	return view
}
