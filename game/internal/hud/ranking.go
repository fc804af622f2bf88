package hud

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/ui"
	"github.com/panzer8/panzer8/game/internal/wire"
	"github.com/panzer8/panzer8/game/internal/world"
	"github.com/panzer8/panzer8/gfx"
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
			h.save(func(s *console.Settings) {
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

// result is the banner with the winner above the final standings. It shows for as long as the round is over.
type result struct {
	hud    *HUD
	view   *ui.View
	table  *table
	banner string
}

const resultSide, bannerHeight, bannerGap = 500, 60, 10

func (h *HUD) newResult() *result {
	r := &result{hud: h, table: h.newTable(image.Pt(tableMargin, bannerHeight+bannerGap+4))}
	r.view = h.desktop.Add(&ui.View{Name: "result", Place: ui.Centered(resultSide, resultSide)})
	r.view.Add(&ui.Canvas{Rect: everywhere(), Paint: r.paint}, r.table)
	return r
}

func (r *result) update() {
	h := r.hud
	if h.world.Phase != world.RoundOver {
		r.view.Hide()
		return
	}
	r.table.update(resultSide - r.table.Rect.Min.Y - tableMargin)
	if r.view.Visible() {
		return
	}
	switch winner := h.world.Winner; winner {
	case wire.Nobody:
		r.banner = "The round is over"
	case h.world.Me:
		r.banner = "You have won, " + h.nameOf(winner) + "!"
	default:
		r.banner = "The winner is " + h.nameOf(winner)
	}
	h.ranking.view.Hide()
	h.production.view.Hide()
	r.view.Show()
}

func (r *result) paint(dst *gfx.Surface, _ ui.State) {
	const radius = 14
	theme := r.hud.theme
	banner, sheet := ui.Rect(0, 0, resultSide, bannerHeight), image.Rect(0, bannerHeight+bannerGap, resultSide, resultSide)
	ui.Plate(dst, banner, radius, theme.Colors.Red, theme.Colors.Gray192)
	theme.Write(dst, banner, r.banner, ui.Center, theme.Colors.White)
	dst.RoundedLookup(sheet, radius, theme.Tables.DarkGray)
	dst.RoundedOutline(sheet, radius, theme.Colors.Gray192)
}
