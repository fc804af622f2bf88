package hud

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

const tableMargin = 10

// ranking is the window with the standings. It is docked at the top right until it is dragged, and then remembers where to.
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
	if unmoved := settings.Defaults().Interface; r.view.Bounds.Min == image.Pt(unmoved.RankX, unmoved.RankY) {
		r.view.Place = func(screen image.Point) image.Rectangle {
			size := r.size()
			return ui.Rect(screen.X-size.X-messageMargin, h.infoBar.statusBox().Max.Y+2, size.X, size.Y)
		}
	}
	r.view.Add(r.table)
	return r
}

func (r *ranking) size() image.Point {
	return r.table.Rect.Max.Add(image.Pt(tableMargin, tableMargin/2))
}

func (r *ranking) update() {
	const keptForMessages = 4 * messagePitch
	if h := r.hud; r.view.Visible() {
		bottom := h.screen.Y - minimapSide - keptForMessages
		if ledger := h.panel.ledger.view; ledger.Visible() {
			bottom = min(bottom, ledger.Bounds.Min.Y)
		}
		r.table.update(bottom - h.infoBar.statusBox().Max.Y - ui.TitleHeight - tableMargin)
		r.view.Bounds.Max = r.view.Bounds.Min.Add(r.size())
	}
}
