package hud

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

const tableMargin = 10

// ranking is the window with the standings, which remembers where it was dragged.
type ranking struct {
	hud   *HUD
	view  *ui.View
	table *table
}

func (h *HUD) newRanking() *ranking {
	r := &ranking{hud: h, table: h.newTable(image.Pt(tableMargin, ui.TitleHeight+2))}
	r.view = h.desktop.Add(&ui.View{
		Name: "ranking", Title: "Ranking", Framed: true, Movable: true,
		Bounds: ui.Rect(h.settings.Interface.RankX, h.settings.Interface.RankY, 0, 0),
		OnMoved: func() {
			h.save(func(s *settings.Settings) {
				s.Interface.RankX, s.Interface.RankY = r.view.Bounds.Min.X, r.view.Bounds.Min.Y
			})
		},
	})
	r.view.Add(r.table)
	return r
}

func (r *ranking) update() {
	if r.view.Visible() {
		r.table.update(r.hud.screen.Y - ui.TitleHeight - 2*tableMargin)
		r.view.Bounds.Max = r.view.Bounds.Min.Add(r.table.Rect.Max).Add(image.Pt(tableMargin, tableMargin/2))
	}
}
