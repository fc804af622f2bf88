package hud

import (
	"image"
	"strconv"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

// The items of the info bar.
const (
	teamItem = iota // left out for a player without a team
	gameItem
	unitsItem
	fragsItem
	outpostsItem
	timeItem
	rateItem
)

// infoBar is the strip along the top, and the status that hangs below its right end.
type infoBar struct {
	hud    *HUD
	bar    ui.InfoBar
	items  []ui.InfoItem
	status string

	frames, rate int
	counting     time.Duration
}

func (h *HUD) newInfoBar() *infoBar {
	b := &infoBar{hud: h, items: []ui.InfoItem{
		teamItem: {Name: "team"}, gameItem: {Name: "game"}, unitsItem: {Name: "units", Width: 5}, fragsItem: {Name: "frags", Width: 3},
		outpostsItem: {Name: "outposts", Width: 3}, timeItem: {Name: "time", Width: 5}, rateItem: {Name: "FPS"},
	}}
	view := h.desktop.Add(&ui.View{Name: "info bar", Ghost: true, Place: wholeScreen})
	view.Add(&b.bar, &ui.Canvas{Rect: everywhere(), Paint: b.paintStatus})
	view.Show()
	return b
}

func wholeScreen(screen image.Point) image.Rectangle { return image.Rectangle{Max: screen} }

// everywhere is the area of a component that fills its view, however large.
func everywhere() image.Rectangle { return image.Rect(0, 0, gfx.MaxSide, gfx.MaxSide) }

// SetStatus shows a word such as "paused" at the top right, or nothing for the empty string.
func (h *HUD) SetStatus(status string) { h.infoBar.status = status }

func (b *infoBar) update(elapsed time.Duration) {
	b.countFrame(elapsed)
	w := b.hud.world
	me, mostUnits := b.subject()
	// Only the limits that end this kind of round are shown.
	var limits [rules.TimeLimit + 1]int
	if w.Rules.Type.CountsOutposts() {
		limits[rules.Objective] = w.Rules.OutpostsToWin
	}
	if w.Rules.Type.CountsFrags() {
		limits[rules.FragLimit] = w.Rules.FragLimit
	}
	if w.Rules.Type.CountsTime() {
		limits[rules.TimeLimit] = w.Rules.TimeLimit
	}

	items := b.items
	if b.bar.Items = items[gameItem:]; me.Plan.Team != rules.NoTeam {
		b.bar.Items, items[teamItem].Value = items, appendShare(items[teamItem].Value[:0], int(me.Plan.Team), 0)
	}
	items[gameItem].Value = append(items[gameItem].Value[:0], w.Rules.Type.String()...)
	items[unitsItem].Value = appendShare(items[unitsItem].Value[:0], me.Units, mostUnits)
	items[fragsItem].Value = appendShare(items[fragsItem].Value[:0], me.Kills, limits[rules.FragLimit])
	items[outpostsItem].Value = appendShare(items[outpostsItem].Value[:0], me.Outposts, limits[rules.Objective])
	items[rateItem].Value = appendShare(items[rateItem].Value[:0], b.rate, 0)
	clock := appendClock(items[timeItem].Value[:0], w.Clock)
	if minutes := limits[rules.TimeLimit]; minutes > 0 {
		clock = appendClock(append(clock, '/'), unit.Tick(minutes)*60*unit.Second)
	}
	items[timeItem].Name, items[timeItem].Value = "time", clock
	if minutes := w.Rules.ObjectiveTime; minutes > 0 {
		left := max(unit.Tick(minutes)*unit.Minute-w.Clock+unit.Second-1, 0) // rounded up, so that the round ends at 0:00
		items[timeItem].Name, items[timeItem].Value = "time left", appendClock(clock[:0], left)
	}
}

// subject returns whose figures the bar shows: the player's units and side, or for an observer all units and the leading side.
func (b *infoBar) subject() (subject world.Player, mostUnits int) {
	w := b.hud.world
	if me := b.hud.me(); me != nil {
		subject = *me
		subject.Tally = progress(w, w.Me)
		return subject, w.UnitCap()
	}
	for id := range rules.PlayerID(len(w.Players)) {
		if tally := progress(w, id); w.Players[id].Status.Present() && w.Rules.Type.Compare(tally, subject.Tally) < 0 {
			subject.Tally = tally
		}
	}
	subject.Units = len(w.Units)
	return subject, w.Setup.MaxUnits
}

func (b *infoBar) countFrame(elapsed time.Duration) {
	b.frames++
	if b.counting += elapsed; b.counting >= time.Second/2 {
		b.rate = int(float64(b.frames)/b.counting.Seconds() + 0.5)
		b.frames, b.counting = 0, 0
	}
}

// height returns how far down the bars reach.
func (b *infoBar) height() int {
	if b.hud.pingBar.view.Visible() {
		return 2 * ui.InfoBarHeight
	}
	return ui.InfoBarHeight
}

// statusBox returns the most room that the status takes.
func (b *infoBar) statusBox() image.Rectangle { return ui.Rect(0, b.height()+4, b.hud.screen.X-4, 20) }

func (b *infoBar) paintStatus(dst *gfx.Surface, _ ui.State) {
	theme, status := b.hud.theme, b.status
	if b.hud.world.Phase == world.Loading {
		status = "waiting for the next round"
	}
	if status == "" {
		return
	}
	box := b.statusBox()
	box.Min.X = box.Max.X - theme.Font.Width(status) - 16
	dst.RoundedLookup(box, 3, theme.Tables.DarkGray)
	theme.Write(dst, box, status, ui.Center, theme.Accent)
}

// appendShare writes "3/10", or "3" if there is no limit.
func appendShare(text []byte, number, limit int) []byte {
	text = strconv.AppendInt(text, int64(number), 10)
	if limit > 0 {
		text = strconv.AppendInt(append(text, '/'), int64(limit), 10)
	}
	return text
}

// appendClock writes a time as minutes and seconds.
func appendClock(text []byte, span unit.Tick) []byte {
	seconds := int64(max(span, 0) / unit.Second)
	text = strconv.AppendInt(text, seconds/60, 10)
	return append(text, ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
}

func clock(span unit.Tick) string { return string(appendClock(nil, span)) }
