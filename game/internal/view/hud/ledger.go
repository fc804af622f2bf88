package hud

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

const (
	ledgerWidth   = 184
	ledgerPitch   = 13
	mostFactories = 8 // rows at once; the wheel scrolls to the others
	mostRivals    = 6
)

// factory is a row of the ledger: one of the player's outposts, and what it builds.
type factory struct {
	id           rules.OutpostID
	name, builds string // builds is empty while it is idle
	left, period unit.Tick
}

// ledger is the part of the command panel that lists the player's outposts, and how many each rival holds.
type ledger struct {
	hud       *HUD
	view      *ui.View
	canvas    ui.Canvas
	factories []factory
	first     int
	rivals    []side
	text      []byte
}

func (h *HUD) newLedger() *ledger {
	l := &ledger{hud: h}
	l.canvas = ui.Canvas{Paint: l.paint, OnMouse: l.mouse}
	l.view = h.desktop.Add(&ui.View{Name: "outposts", Place: func(screen image.Point) image.Rectangle {
		height := max(2*panelRim+(2+l.factoryRows()+l.rivalRows())*ledgerPitch+2*wellPadding, deckHeight)
		l.canvas.Rect = ui.Rect(0, 0, ledgerWidth, height).Inset(panelRim)
		return ui.Rect(screen.X-ledgerWidth, screen.Y-height, ledgerWidth, height)
	}})
	l.view.Add(h.steel.plate(), &l.canvas)
	return l
}

// wellPadding is by how much a well is higher than the rows in it.
const wellPadding = 4

func (l *ledger) factoryRows() int { return min(max(len(l.factories), 1), mostFactories) }
func (l *ledger) rivalRows() int   { return min(max(len(l.rivals), 1), mostRivals) }

func (l *ledger) update() {
	w := l.hud.world
	l.factories = l.factories[:0]
	for i := range w.Outposts {
		outpost := &w.Outposts[i]
		if outpost.Owner != w.Me {
			continue
		}
		row := factory{id: rules.OutpostID(i), name: outpost.Name}
		if outpost.Producing {
			profile := &w.Profiles[outpost.Type]
			row.builds, row.left, row.period = profile.Name, w.BuildTimeLeft(outpost), rules.BuildPeriod(profile)
		}
		l.factories = append(l.factories, row)
	}
	l.first = max(min(l.first, len(l.factories)-mostFactories), 0)
	l.rivals = appendRivals(l.rivals[:0], w)
}

// row returns a row of the well that begins at top.
func (l *ledger) row(top, number int) image.Rectangle {
	return ui.Rect(3, top+wellPadding/2+number*ledgerPitch, l.canvas.Rect.Dx()-6, ledgerPitch)
}

// factoryAt returns the factory whose row lies at a point, or nil.
func (l *ledger) factoryAt(point image.Point) *factory {
	for i := range min(len(l.factories)-l.first, mostFactories) {
		if point.In(l.row(ledgerPitch, i)) {
			return &l.factories[l.first+i]
		}
	}
	return nil
}

// mouse looks at a factory that is clicked, and opens its window.
func (l *ledger) mouse(event input.MouseEvent) {
	h := l.hud
	l.first = max(min(l.first-event.Wheel, len(l.factories)-mostFactories), 0)
	if row := l.factoryAt(event.Pos); row != nil && event.Pressed(input.ButtonLeft) && int(row.id) < len(h.world.Outposts) {
		h.commander.LookAt(h.world.Outposts[row.id].Location.Centre())
		h.OpenProduction(row.id, image.Pt(l.view.Bounds.Min.X-productionNarrowest/2-2*productionMargin, h.screen.Y))
	}
}

func (l *ledger) paint(dst *gfx.Surface, state ui.State) {
	rivalsTop := dst.Height() - l.rivalRows()*ledgerPitch - wellPadding
	l.paintWell(dst, ledgerPitch, rivalsTop-ledgerPitch, "Your outposts", len(l.factories)-l.factoryRows())
	l.paintWell(dst, rivalsTop, dst.Height(), "Rivals' outposts", len(l.rivals)-l.rivalRows())
	look := l.hud.steel
	if len(l.factories) == 0 {
		look.write(dst, l.row(ledgerPitch, 0), "None", ui.Left, look.faint)
	}
	for i := range min(len(l.factories), mostFactories) {
		row := l.row(ledgerPitch, i)
		l.paintFactory(dst, row, &l.factories[l.first+i], state.Hover && state.Pointer.In(row))
	}
	for i := range min(len(l.rivals), mostRivals) {
		l.paintRival(dst, l.row(rivalsTop, i), &l.rivals[i])
	}
}

// paintWell draws a well, and above it its title and how many rows it has no room for.
func (l *ledger) paintWell(dst *gfx.Surface, top, bottom int, title string, unseen int) {
	look, heading := l.hud.steel, ui.Rect(1, top-ledgerPitch, dst.Width()-2, ledgerPitch)
	look.sink(dst, image.Rect(0, top, dst.Width(), bottom))
	look.write(dst, heading, title, ui.Left, look.ink)
	if unseen > 0 {
		l.text = appendShare(append(l.text[:0], '+'), unseen, 0)
		look.writeFigure(dst, heading, l.text, look.amber)
	}
}

func (l *ledger) paintFactory(dst *gfx.Surface, row image.Rectangle, f *factory, pointed bool) {
	const barWidth = 92
	look, name, ink := l.hud.steel, row, l.hud.steel.ink
	bar := image.Rect(row.Max.X-barWidth, row.Min.Y+1, row.Max.X, row.Max.Y-1)
	if name.Max.X = bar.Min.X - 2; pointed {
		ink = look.amber
	}
	look.writeName(dst, name, f.name, ink)
	dst.FillRect(bar, look.shade)
	if f.builds == "" {
		look.write(dst, bar, "idle", ui.Center, look.amber)
		return
	}
	gauge(dst, bar, int(f.period-f.left), int(f.period), look.good)
	l.text, ink = appendClock(l.text[:0], f.left+unit.Second-1), look.ink
	if l.hud.atUnitLimit() {
		l.text, ink = append(l.text[:0], "limit"...), look.amber
	}
	look.writeName(dst, look.writeFigure(dst, bar.Inset(1), l.text, ink), f.builds, look.ink)
}

func (l *ledger) paintRival(dst *gfx.Surface, row image.Rectangle, rival *side) {
	const chipSide = 7
	look, terms := l.hud.steel, &l.hud.world.Rules
	ink, needed := look.ink, 0
	if rival.aboutToWin {
		ink = look.bad
	}
	if terms.Type.CountsOutposts() {
		needed = terms.OutpostsToWin
	}
	chip := ui.Rect(row.Min.X+1, row.Min.Y+3, chipSide, chipSide)
	dst.FillRect(chip.Inset(-1), look.light)
	dst.FillRect(chip, battle.PlayerColor(l.hud.theme.Colors, rival.color))
	row.Min.X += chipSide + 5
	l.text = appendShare(l.text[:0], rival.Outposts, needed)
	row = look.writeFigure(dst, row, l.text, ink)
	if rival.team == rules.NoTeam || l.hud.world.Mission.On() {
		look.writeName(dst, row, rival.name, ink)
		return
	}
	l.text = appendTeam(l.text[:0], rival.team)
	row.Max.X = row.Min.X + look.figureWidth(l.text)
	look.writeFigure(dst, row, l.text, ink)
}
