package hud

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

// result is the banner with the winner. It shows for as long as the round is over, and leaves the battle in sight.
type result struct {
	hud    *HUD
	view   *ui.View
	banner string
	won    bool
}

func (h *HUD) newResult() *result {
	const width, height = 400, 32
	r := &result{hud: h}
	r.view = h.desktop.Add(&ui.View{Name: "result", Ghost: true, Place: func(screen image.Point) image.Rectangle {
		top := screen.Y * 2 / 3
		if radio := h.radio.view; radio.Visible() {
			top = min(top, radio.Bounds.Min.Y-height-messageMargin)
		}
		return ui.Rect((screen.X-width)/2, top, width, height)
	}})
	r.view.Add(&ui.Canvas{Rect: ui.Rect(0, 0, width, height), Paint: r.paint})
	return r
}

func (r *result) update() {
	switch w := r.hud.world; {
	case w.Phase != world.RoundOver:
		r.view.Hide()
	case !r.view.Visible():
		r.banner, r.won = Verdict(w), w.Won(w.Me) || w.Mission.Result.Outcome == rules.Won
		r.view.Show()
	}
}

func (r *result) paint(dst *gfx.Surface, _ ui.State) {
	const radius = 10
	theme := r.hud.theme
	fill := theme.Colors.DarkRed
	if r.won {
		fill = theme.Colors.DarkGreen
	}
	ui.Plate(dst, dst.Bounds(), radius, fill, theme.Colors.Gray192)
	theme.Write(dst, dst.Bounds(), r.banner, ui.Center, theme.Colors.White)
}

// Verdict says who has won a round that is over. All who share the win are told that it is theirs.
func Verdict(w *world.World) string {
	winner := w.Player(w.Winner)
	switch {
	case w.Mission.Wave > 0:
		return fmt.Sprint("You held out until wave ", w.Mission.Wave)
	case w.Mission.Result.Outcome == rules.Won:
		return "Mission accomplished"
	case w.Mission.Result.Outcome == rules.Lost:
		return "Mission failed"
	case winner == nil:
		return "The round is over"
	case w.Teammates(w.Me, w.Winner):
		return "Your team has won!"
	case w.Me == w.Winner:
		return "You have won, " + winner.Name + "!"
	case w.Won(w.Me):
		return "You have won, with " + winner.Name + "!"
	case winner.Plan.Team != rules.NoTeam:
		return fmt.Sprintf("Team %d has won", winner.Plan.Team)
	}
	return "The winner is " + winner.Name
}
