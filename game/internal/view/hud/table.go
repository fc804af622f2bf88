package hud

import (
	"image"
	"strconv"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

const (
	tableWidth     = 480
	tableRowHeight = 20
	flagLeft       = 24
	colorLeft      = 47
	nameLeft       = 58
)

// table is the players' standings, below a row of headings. The wheel scrolls it if they do not all fit.
type table struct {
	ui.Canvas
	hud     *HUD
	ranking []rules.PlayerID
	rows    []tableRow // those that are seen
	top     int
}

// tableRow is a player, or the heading of that player's team.
type tableRow struct {
	player rules.PlayerID
	team   bool
}

func (h *HUD) newTable(at image.Point) *table {
	t := &table{hud: h}
	t.Canvas = ui.Canvas{Rect: image.Rectangle{Min: at, Max: at}, Paint: t.paint, OnMouse: t.mouse}
	return t
}

// update ranks the players anew, and sizes the table for them within a height.
func (t *table) update(mostHeight int) {
	w := t.hud.world
	t.ranking, t.rows = w.Ranking(t.ranking[:0]), t.rows[:0]
	for i, id := range t.ranking {
		if w.Player(id).Plan.Team != rules.NoTeam && (i == 0 || !w.Teammates(id, t.ranking[i-1])) {
			t.rows = append(t.rows, tableRow{player: id, team: true})
		}
		t.rows = append(t.rows, tableRow{player: id})
	}
	seen := min(len(t.rows), max(mostHeight/tableRowHeight-1, 1))
	t.top = max(min(t.top, len(t.rows)-seen), 0)
	t.rows = t.rows[:copy(t.rows, t.rows[t.top:t.top+seen])]
	t.Rect.Max = t.Rect.Min.Add(image.Pt(tableWidth, (seen+1)*tableRowHeight))
}

func (t *table) paint(dst *gfx.Surface, _ ui.State) {
	h := t.hud
	t.writeRow(dst, 0, "Name", [...]string{"Frags", "Deaths", "Points", "Outposts"}, h.theme.Caption)
	afterTeam := false
	for i, row := range t.rows {
		player, y := h.world.Player(row.player), (i+1)*tableRowHeight
		if player == nil {
			continue // the world has changed since update
		}
		if row.team || afterTeam && player.Plan.Team == rules.NoTeam {
			dst.HLine(0, tableWidth, y, h.steel.light)
		}
		if afterTeam = player.Plan.Team != rules.NoTeam; row.team {
			t.writeRow(dst, y, string(appendTeam(nil, player.Plan.Team)), tallyFigures(h.world.SideTally(row.player)), h.steel.amber)
		} else {
			t.paintPlayer(dst, y, row.player)
		}
	}
}

func (t *table) paintPlayer(dst *gfx.Surface, y int, id rules.PlayerID) {
	h := t.hud
	player, ink := h.world.Player(id), h.theme.Ink
	if id == h.world.Me {
		ink = h.theme.Accent
	}
	t.writeRow(dst, y, player.Name, tallyFigures(player.Tally), ink)
	if icon := t.allianceIcon(id); icon != nil {
		dst.BlitKeyed(icon, image.Pt(0, y+3))
	}
	drawFlag(dst, image.Pt(flagLeft, y+3), &player.Flag)
	dst.FillRect(ui.Rect(colorLeft, y+3, 7, wire.FlagHeight), battle.PlayerColor(h.theme.Colors, player.Color))
	mind := [...]string{rules.MindHuman: "human", rules.MindBot: "bot"}[player.Mind]
	h.steel.write(dst, ui.Rect(0, y, tableWidth, tableRowHeight), mind, ui.Right, h.theme.Faint)
}

func tallyFigures(tally rules.Tally) [4]string {
	return [...]string{strconv.Itoa(tally.Kills), strconv.Itoa(tally.Losses), strconv.Itoa(tally.Points()), strconv.Itoa(tally.Outposts)}
}

func (t *table) writeRow(dst *gfx.Surface, y int, name string, figures [4]string, ink palette.Index) {
	look := t.hud.steel
	edges := [...]int{214, 260, 316, 370, 440} // of the figures' columns
	look.writeName(dst, image.Rect(nameLeft, y, edges[0]+8, y+tableRowHeight), name, ink)
	for i, figure := range figures {
		look.write(dst, image.Rect(edges[i], y, edges[i+1], y+tableRowHeight), figure, ui.Center, ink)
	}
}

func (t *table) mayAlly(with rules.PlayerID) bool {
	w := t.hud.world
	teamless := func(id rules.PlayerID) bool { return w.Player(id) != nil && w.Player(id).Plan.Team == rules.NoTeam }
	return w.Rules.Alliances && with != w.Me && teamless(w.Me) && teamless(with)
}

func (t *table) allianceIcon(with rules.PlayerID) *gfx.Surface {
	w := t.hud.world
	switch {
	case !t.mayAlly(with):
		return nil
	case w.Alliances.Allied(w.Me, with):
		return t.hud.picture("pics/default/ally.bmp")
	case w.Alliances.Offered(w.Me, with):
		return t.hud.picture("pics/default/allyRequest.bmp")
	case w.Alliances.Offered(with, w.Me):
		return t.hud.picture("pics/default/allyOther.bmp")
	}
	return t.hud.picture("pics/default/noAlly.bmp")
}

func (t *table) mouse(event input.MouseEvent) {
	t.top -= event.Wheel
	row, client := event.Pos.Y/tableRowHeight-1, t.hud.config.Client
	if !event.Pressed(input.ButtonLeft) || event.Pos.X >= flagLeft || row < 0 || row >= len(t.rows) || t.rows[row].team || client == nil {
		return
	}
	if w, with := t.hud.world, t.rows[row].player; t.mayAlly(with) {
		client.Ally(with, !w.Alliances.Offered(w.Me, with))
	}
}
