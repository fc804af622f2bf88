package playback

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

// addList fills the page with a list above a line that says what choosing a row does. Choosing closes the page.
func (s *sheet) addList(effect string, choose func(index int), columns ...ui.Column) *ui.List {
	area := s.area
	area.Max.Y -= kit.RowPitch
	list := &ui.List{Rect: area, Columns: columns, OnActivate: func(index int) { s.closing(func() { choose(index) })() }}
	s.View.Add(list, &ui.Label{
		Rect: ui.Rect(area.Min.X, s.area.Max.Y-kit.ControlHeight, area.Dx(), kit.ControlHeight),
		Text: "Enter or a double click " + effect, Color: s.View.Theme().Faint,
	})
	s.View.Focus(list)
	list.Select(0)
	return list
}

func figureColumn(title string) ui.Column { return ui.Column{Title: title, Width: 72, Align: ui.Right} }

// swatchColumn leaves room for a row's icon.
func swatchColumn() ui.Column { return ui.Column{Width: 14} }

// swatches makes each player's square of colour once.
type swatches map[rules.PlayerID]*gfx.Surface

func (made swatches) of(s *sheet, player rules.PlayerID) *gfx.Surface {
	const side = 10
	if made[player] == nil && player != rules.Nobody {
		made[player] = gfx.NewSurface(side, side)
		colors := s.Env.Theme.Colors
		made[player].Fill(colors.Black)
		made[player].FillRect(image.Rect(1, 1, side-1, side-1), battle.ColorOf(colors, &s.playback.shown, player))
	}
	return made[player]
}

func (s *sheet) fillPlayers() {
	p, icons := s.playback, swatches{}
	var players []rules.PlayerID
	list := s.addList("follows the player.", func(index int) { p.camera.followPlayer(players[index]) },
		swatchColumn(), ui.Column{Title: "Player", Width: 212},
		figureColumn("Units"), figureColumn("Outposts"), figureColumn("Kills"), figureColumn("Losses"), figureColumn("Points"))
	s.refresh = func() {
		players, list.Rows = p.players(), list.Rows[:0]
		for i, id := range players {
			player := p.shown.Player(id)
			cells := []string{"", fmt.Sprint(i+1, " ", player.Name)}
			for _, figure := range []int{player.Units, player.Outposts, player.Kills, player.Losses, player.Points()} {
				cells = append(cells, strconv.Itoa(figure))
			}
			list.Rows = append(list.Rows, ui.Row{Cells: cells, Icon: icons.of(s, id)})
		}
	}
}

func (s *sheet) fillUnits() {
	p, w, icons := s.playback, &s.playback.shown, swatches{}
	var ids []unit.ID
	follow := func(index int) {
		if u := w.Unit(ids[index]); u != nil {
			p.camera.followUnit(u)
		}
	}
	list := s.addList("follows the tank.", follow, swatchColumn(), ui.Column{Title: "Player", Width: 190},
		ui.Column{Title: "Tank", Width: 130}, ui.Column{Title: "Doing", Width: 90},
		ui.Column{Title: "Health", Width: 80, Align: ui.Right}, ui.Column{Title: "Place", Width: 80, Align: ui.Right})
	s.refresh = func() {
		before, selected := ids, list.Selected()
		ids, list.Rows = nil, list.Rows[:0]
		for _, u := range slices.SortedStableFunc(slices.Values(w.Units), func(a, b world.Unit) int { return cmp.Compare(a.Owner, b.Owner) }) {
			ids, list.Rows = append(ids, u.ID), append(list.Rows, ui.Row{Icon: icons.of(s, u.Owner), Faint: !u.Alive(), Cells: []string{
				"", w.Player(u.Owner).Name, w.Profiles[u.Type].Name, activity(w, &u),
				fmt.Sprint(max(u.HitPoints, 0), "/", u.MaxHitPoints), fmt.Sprint(u.Tile.X, ",", u.Tile.Y),
			}})
		}
		// The selection stays on its tank as others come and go.
		if selected >= 0 {
			if now := slices.Index(ids, before[selected]); now >= 0 && now != selected {
				list.Select(now)
			}
		}
	}
}

func activity(w *world.World, u *world.Unit) string {
	switch {
	case !u.Alive():
		return "burning"
	case u.TracksUnit && w.Unit(u.Target) != nil:
		return "fighting"
	case !u.Resting() || u.TracksPoint:
		return "driving"
	}
	return "standing"
}

func (s *sheet) fillOutposts() {
	p, w, icons := s.playback, &s.playback.shown, swatches{}
	look := func(index int) {
		if index < len(w.Outposts) {
			p.camera.lookAt(w.Outposts[index].Location.Centre())
		}
	}
	list := s.addList("looks at the outpost.", look, swatchColumn(), ui.Column{Title: "Outpost", Width: 240},
		ui.Column{Title: "Owner", Width: 250}, ui.Column{Title: "Place", Width: 80, Align: ui.Right})
	s.refresh = func() {
		list.Rows = list.Rows[:0]
		for _, outpost := range w.Outposts {
			row := ui.Row{Cells: []string{"", outpost.Name, "nobody", fmt.Sprint(outpost.Location.X, ",", outpost.Location.Y)}, Faint: true}
			if owner := w.Player(outpost.Owner); owner != nil {
				row.Cells[2], row.Icon, row.Faint = owner.Name, icons.of(s, outpost.Owner), false
			}
			list.Rows = append(list.Rows, row)
		}
	}
}

// fillEvents lists the whole replay's moments. Those still to come are faint.
func (s *sheet) fillEvents() {
	p, moments := s.playback, s.playback.replay.Moments
	list := s.addList("goes there. Grey events are still to come.", func(index int) { p.goTo(moments[index]) },
		ui.Column{Title: "Time", Width: 72, Align: ui.Right}, ui.Column{Title: " Event", Width: 524})
	latest := 0
	for i, moment := range moments {
		list.Rows = append(list.Rows, ui.Row{Cells: []string{replay.Clock(moment.Tick), " " + moment.Text}})
		if moment.Tick <= p.now() {
			latest = i
		}
	}
	list.Select(len(moments) - 1) // so that what comes next is in sight
	list.Select(latest)
	s.refresh = func() {
		for i := range moments {
			list.Rows[i].Faint = moments[i].Tick > p.now()
		}
	}
}
