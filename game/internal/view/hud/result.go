package hud

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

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
	r.view = h.desktop.Add(&ui.View{Name: "result", Place: func(screen image.Point) image.Rectangle {
		return ui.Centered(resultSide, r.table.Rect.Max.Y+tableMargin)(screen) // no higher than it must be: play goes on
	}})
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
	case rules.Nobody:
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
	banner, sheet := ui.Rect(0, 0, resultSide, bannerHeight), image.Rect(0, bannerHeight+bannerGap, resultSide, r.view.Bounds.Dy())
	ui.Plate(dst, banner, radius, theme.Colors.Red, theme.Colors.Gray192)
	theme.Write(dst, banner, r.banner, ui.Center, theme.Colors.White)
	dst.RoundedLookup(sheet, radius, theme.Tables.DarkGray)
	dst.RoundedOutline(sheet, radius, theme.Colors.Gray192)
}
