package ending

import (
	"image"
	"strconv"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/progress"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/chart"
	"github.com/panzer8/panzer8/game/internal/view/hud"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const bannerHeight, paperHeight = 80, 400

// screen is the result of one round.
type screen struct {
	*kit.Panel
	world *world.World
}

func newScreen(env *kit.Env, w *world.World, samples []replay.Sample, offers []kit.Action) *screen {
	s, area := newFrame(env, w, offers)
	f := s.Form(area, 0)
	s.View.Add(&ui.Label{Rect: f.Take(2 * ui.LineHeight), Text: w.Level.Name + ". " + reason(w), Align: ui.Center})
	s.addStandings(f)
	s.addGraph(f, samples)
	return s
}

// newFrame returns the banner and the offers, and the area between them.
func newFrame(env *kit.Env, w *world.World, offers []kit.Action) (*screen, image.Rectangle) {
	s := &screen{world: w, Panel: kit.NewPanel(env, env.Theme.OnPaper(), &ui.View{
		Name: "result", Place: ui.Centered(kit.PaperWidth, bannerHeight+paperHeight+kit.TabHeight), OnEsc: env.Nodes.CloseOverlay,
	})}
	s.addBanner(ui.Rect(0, 0, kit.PaperWidth, bannerHeight-4))
	paper := ui.Rect(0, bannerHeight, kit.PaperWidth, paperHeight)
	s.AddPaper(paper)

	at := image.Pt(kit.PaperMargin, paper.Max.Y)
	for _, offer := range offers {
		s.View.EnabledWhile(func() bool { return offer.Do != nil }, func() { at.X = s.AddTab(at, offer.Text, offer.Do).Rect.Max.X + 1 })
	}
	s.AddTabLeftOf(paper.Max.Sub(image.Pt(kit.PaperMargin, 0)), "Look around (Esc)", env.Nodes.CloseOverlay)
	return s, paper.Inset(kit.PaperMargin)
}

func (s *screen) addBanner(area image.Rectangle) {
	theme, w := s.View.Theme(), s.world
	colors := theme.Colors
	word, face, glow := "ROUND OVER", colors.Gray192, colors.Gray64
	switch me := w.Player(w.Me); {
	case w.Won(w.Me), w.Mission.Result.Outcome == rules.Won:
		word, face, glow = "VICTORY", colors.Yellow, colors.DarkGreen
	case progress.Endless(&w.Mission):
		word, glow = "OVERRUN", colors.DarkRed
	case w.Mission.On(), me != nil && me.Status == wire.Playing && w.Winner != rules.Nobody:
		word, face, glow = "DEFEAT", colors.Gray192, colors.DarkRed
	}
	title := theme.Title(word, 5, face, colors.White)
	s.View.Add(&ui.Canvas{Rect: area, Paint: func(dst *gfx.Surface, _ ui.State) {
		ui.Plate(dst, dst.Bounds(), kit.PaperMargin, colors.Black, colors.Gray128)
		dst.DitherGradient(dst.Bounds().Inset(4), glow, glow, colors.Black)
		dst.BlitKeyed(title, image.Pt((dst.Width()-title.Width())/2, 7))
	}})
	area.Min.Y = area.Max.Y - kit.RowPitch - 2
	s.View.Add(&ui.Label{Rect: area, Text: hud.Verdict(w), Align: ui.Center, Color: colors.White})
}

func (s *screen) colorOf(id rules.PlayerID) palette.Index {
	return battle.ColorOf(s.View.Theme().Colors, s.world, id)
}

func (s *screen) addStandings(f *kit.Form) {
	const mostRows, figureWidth = 8, 62
	w := s.world
	table := &ui.List{Columns: []ui.Column{{Width: 22}, {Title: "Name", Width: 170}, {Width: 56}, {Title: "Team", Width: 40, Align: ui.Center}}}
	for _, title := range []string{"Frags", "Deaths", "Points", "Objs.", "Units"} {
		table.Columns = append(table.Columns, ui.Column{Title: title, Width: figureWidth, Align: ui.Right})
	}
	own := -1
	for i, id := range w.Ranking(nil) {
		player := w.Player(id)
		cells := []string{"", player.Name, "", "-"}
		if w.Won(id) {
			cells[2] = "winner"
		}
		if player.Plan.Team != rules.NoTeam {
			cells[3] = strconv.Itoa(int(player.Plan.Team))
		}
		for _, figure := range []int{player.Kills, player.Losses, player.Points(), player.Outposts, player.Units} {
			cells = append(cells, strconv.Itoa(figure))
		}
		table.Rows = append(table.Rows, ui.Row{Cells: cells, Icon: f.View.Theme().Swatch(18, 10, s.colorOf(id))})
		if id == w.Me {
			own = i
		}
	}
	table.Rect = f.Take((min(max(len(table.Rows), 1), mostRows)+1)*ui.RowHeight + 4)
	table.Select(own)
	f.View.Add(table)
}

// addGraph fills the rest of the form with a graph, and buttons for its figure. It opens on the one that decided the round.
func (s *screen) addGraph(f *kit.Form, samples []replay.Sample) {
	const buttonWidth = 96
	w, row := s.world, f.Take(kit.ControlHeight+2)
	start, zero := samples[0].Tick, w.Tick-w.Clock-unit.Tenth // the round began a moment before the client heard of it
	lines := chart.Chart{Samples: samples, Start: start, End: w.Tick, Zero: min(zero, start), Color: s.colorOf}
	picture := gfx.NewSurface(f.Free.Dx(), f.Free.Dy())
	figures := []chart.Figure{chart.Frags(), chart.Units(), chart.Outposts()}
	if w.Rules.Type.CountsOutposts() {
		figures[0], figures[2] = figures[2], figures[0]
	}
	buttons := make([]*ui.Button, len(figures))
	for i, figure := range figures {
		buttons[i] = &ui.Button{Rect: ui.Rect(row.Min.X+i*(buttonWidth+4), row.Min.Y, buttonWidth, row.Dy()), Text: figure.Name}
		buttons[i].OnClick = func() {
			lines.Paint(picture, s.Env.Theme, figure)
			for other, button := range buttons {
				button.Selected = other == i
			}
		}
		f.View.Add(buttons[i])
	}
	buttons[0].OnClick()
	f.View.Add(&ui.Canvas{Rect: f.Free, Paint: func(dst *gfx.Surface, _ ui.State) { dst.Blit(picture, image.Point{}) }})
}
