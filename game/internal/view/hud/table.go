package hud

import (
	"image"
	"strconv"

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
	nameLeft       = 50
	figuresLeft    = 232
	figureWidth    = 56
)

// table is the players' standings, below a row of headings. The wheel scrolls it if they do not all fit.
type table struct {
	ui.Canvas
	hud     *HUD
	players []rules.PlayerID
	top     int
}

func (h *HUD) newTable(at image.Point) *table {
	t := &table{hud: h}
	t.Canvas = ui.Canvas{Rect: image.Rectangle{Min: at, Max: at}, Paint: t.paint, OnMouse: t.mouse}
	return t
}

// update ranks the players anew, and sizes the table for them within a height.
func (t *table) update(mostHeight int) {
	t.players = t.hud.world.Ranking(t.players[:0])
	rows := min(len(t.players), max(mostHeight/tableRowHeight-1, 1))
	t.top = max(min(t.top, len(t.players)-rows), 0)
	t.players = t.players[:copy(t.players, t.players[t.top:t.top+rows])]
	t.Rect.Max = t.Rect.Min.Add(image.Pt(tableWidth, (rows+1)*tableRowHeight))
}

func (t *table) paint(dst *gfx.Surface, _ ui.State) {
	h := t.hud
	t.writeRow(dst, 0, "Name", [...]string{"Frags", "Deaths", "Points", "Objs."}, h.theme.Caption)
	for i, id := range t.players {
		player, y, ink := h.world.Player(id), (i+1)*tableRowHeight, h.theme.Ink
		if player == nil {
			continue // the world has changed since update
		}
		if id == h.world.Me {
			ink = h.theme.Accent
		}
		t.writeRow(dst, y, player.Name, [...]string{
			strconv.Itoa(player.Kills), strconv.Itoa(player.Losses), strconv.Itoa(player.Points()), strconv.Itoa(player.Outposts),
		}, ink)
		if icon := t.allianceIcon(id); icon != nil {
			dst.BlitKeyed(icon, image.Pt(0, y+3))
		}
		drawFlag(dst, image.Pt(flagLeft, y+3), &player.Flag)
		ui.Plate(dst, ui.Rect(tableWidth-14, y+5, 10, 10), 3, battle.PlayerColor(h.theme.Colors, player.Color), h.theme.Faint)
	}
}

func (t *table) writeRow(dst *gfx.Surface, y int, name string, figures [4]string, ink palette.Index) {
	theme := t.hud.theme
	theme.Write(dst, ui.Rect(nameLeft, y, figuresLeft-nameLeft+12, tableRowHeight), name, ui.Left, ink)
	for i, figure := range figures {
		theme.Write(dst, ui.Rect(figuresLeft+i*figureWidth, y, figureWidth, tableRowHeight), figure, ui.Right, ink)
	}
}

func (t *table) mayAlly(with rules.PlayerID) bool {
	w := t.hud.world
	return w.Rules.Alliances && w.Me != rules.Nobody && with != w.Me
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
	if !event.Pressed(input.ButtonLeft) || event.Pos.X >= flagLeft || row < 0 || row >= len(t.players) || client == nil {
		return
	}
	if w, with := t.hud.world, t.players[row]; t.mayAlly(with) {
		client.Ally(with, !w.Alliances.Offered(w.Me, with))
	}
}
