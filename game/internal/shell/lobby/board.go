package lobby

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/palette"
)

const (
	rowsShown     = 8
	teamsOffered  = 8
	colorsOffered = 16

	// SlotsHeight is how many pixels AddSlots takes.
	SlotsHeight = (rowsShown+1)*kit.RowPitch - 4
)

// Board is the slots and the map of a room, on a panel.
type Board struct {
	planner
	panel   *kit.Panel
	ground  ground
	page    int            // of the slots
	current rules.PlayerID // whose start a click on the map chooses
	starts  []*ui.Choice
}

// NewBoard returns a board whose parts are yet to be added to the panel.
func NewBoard(panel *kit.Panel, room Room) *Board {
	b := &Board{planner: planner{room}, panel: panel}
	b.Refresh()
	return b
}

// Refresh follows what others have changed in the room. Call it before each frame.
func (b *Board) Refresh() {
	if !b.maySeat(b.current) {
		b.current = b.find(func(place Place) bool { return place.Mine })
	}
	b.growRandomMap()
	if b.ground.name != b.Map() {
		b.ground = survey(b.panel.Env, b.Map())
		for _, choice := range b.starts {
			choice.Options = b.startNames()
		}
	}
}

func (b *Board) startNames() []string { return numberedAfter("Any", "Start", len(b.ground.starts)) }

func numberedAfter(first, noun string, count int) []string {
	names := []string{first}
	for number := range count {
		names = append(names, fmt.Sprint(noun, " ", number+1))
	}
	return names
}

func (b *Board) ink(color rules.Color) palette.Index {
	return battle.PlayerColor(b.panel.Desktop.Theme.Colors, color)
}

// slotColumns is the cells of one row.
type slotColumns struct{ number, holder, team, color, start image.Rectangle }

func columnsOf(row image.Rectangle) (c slotColumns) {
	const gap = 4
	fromRight := func(width int) image.Rectangle {
		cell := ui.Rect(row.Max.X-width, row.Min.Y, width, row.Dy())
		row.Max.X -= width + gap
		return cell
	}
	c.start, c.color, c.team = fromRight(88), fromRight(64), fromRight(80)
	c.holder = fromRight(row.Dx() - 28)
	c.number = row
	return c
}

// AddSlots adds a row for each slot, as many as fit on a page.
func (b *Board) AddSlots(area image.Rectangle) {
	view, rows := b.panel.View, b.panel.Form(area, 0)
	titles, faint := columnsOf(rows.Take(kit.ControlHeight)), view.Theme().Faint
	b.addPager(titles.number.Union(titles.holder))
	view.Add(
		&ui.Label{Rect: titles.team, Text: "TEAM", Align: ui.Center, Color: faint},
		&ui.Label{Rect: titles.color, Text: "COLOUR", Align: ui.Center, Color: faint},
		&ui.Label{Rect: titles.start, Text: "START", Align: ui.Center, Color: faint},
	)
	for row := range rowsShown {
		id := func() rules.PlayerID { return rules.PlayerID(b.page*rowsShown + row) }
		cells := columnsOf(rows.Take(kit.ControlHeight))
		view.ShownWhile(func() bool { return int(id()) < len(b.Places()) }, func() {
			b.addHolder(cells, id)
			view.ShownWhile(func() bool { return b.place(id()).Taken() }, func() {
				view.EnabledWhile(func() bool { return b.maySeat(id()) }, func() { b.addSeat(cells, id) })
			})
		})
	}
}

func (b *Board) addPager(area image.Rectangle) {
	slots := len(b.Places())
	if slots <= rowsShown {
		b.panel.View.Add(&ui.Heading{Rect: area, Text: "PLAYERS"})
		return
	}
	b.panel.View.Add(&ui.Stepper{
		Rect: area, Max: (slots - 1) / rowsShown, Value: func() int { return b.page }, OnChange: func(page int) { b.page = page },
		Format: func(page int) string {
			return fmt.Sprintf("Slots %d to %d of %d", page*rowsShown+1, min((page+1)*rowsShown, slots), slots)
		},
	})
}

func (b *Board) addHolder(cells slotColumns, id func() rules.PlayerID) {
	view := b.panel.View
	b.addNumber(cells.number, id)
	plannable := func() bool { return b.Leads() && !b.place(id()).Mine }
	holder := func() string { return b.place(id()).Holder() }
	view.ShownWhile(func() bool { return !plannable() }, func() {
		view.Add(&ui.Label{Rect: cells.holder, Value: holder, Align: ui.Center})
	})
	view.ShownWhile(plannable, func() {
		view.Add(&ui.Choice{
			Rect: cells.holder, Options: useNames(), Other: holder, OnChange: func(use int) { b.chooseUse(id(), use) },
			Value: func() int {
				if place := b.place(id()); place.Person == "" {
					return useOf(place.Slot)
				}
				return -1
			},
		})
	})
}

func (b *Board) addSeat(cells slotColumns, id func() rules.PlayerID) {
	theme := b.panel.View.Theme()
	team := &ui.Choice{
		Rect: cells.team, Options: numberedAfter("No team", "Team", teamsOffered),
		Value:    func() int { return int(b.place(id()).Team) },
		Other:    func() string { return "Team " + strconv.Itoa(int(b.place(id()).Team)) },
		OnChange: func(team int) { b.reseat(id(), func(seat *rules.Seat) { seat.Team = rules.Team(team) }) },
	}
	colors := max(colorsOffered, len(b.Places()))
	color := &ui.Choice{
		Rect: cells.color, Options: slices.Repeat([]string{""}, colors),
		Value:    func() int { return int(b.colors()[id()]) - 1 },
		OnChange: func(index int) { b.chooseColor(id(), rules.Color(index+1)) },
	}
	for index := range colors {
		color.Icons = append(color.Icons, theme.Swatch(cells.color.Dx()-22, 10, b.ink(rules.Color(index+1))))
	}
	start := &ui.Choice{
		Rect: cells.start, Options: b.startNames(), Other: func() string { return "Any" }, // one that this map lacks
		Value:    func() int { return int(b.place(id()).Start) },
		OnChange: func(start int) { b.chooseStart(id(), rules.Start(start)) },
	}
	b.starts = append(b.starts, start)
	b.panel.View.Add(team, color, start)
}
