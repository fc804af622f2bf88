package hud

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

const (
	radioWidth  = 448
	radioMargin = 6
	radioPitch  = 13

	// A line stays for its reading time while another waits, and otherwise for this much longer.
	speechLinger = 6 * time.Second
	hintLinger   = time.Minute
	// staleAge is the age at which a line that still waits is passed over, as at a high speed.
	staleAge = 45 * unit.Second
	// recentAge is how old a line may be and still be shown after a jump in a replay, or to a player who has just come.
	recentAge = 10 * unit.Second
)

// radio is the box that shows a mission's lines, one at a time and each for long enough to be read.
type radio struct {
	hud  *HUD
	view *ui.View
	page ui.Canvas
	text wrapped

	tuned    bool       // it has found its place among the lines
	newest   rules.Line // the latest that it has shown. Lines are not counted, since a mission forgets old ones
	current  rules.Line
	held     bool // the player is reading back, so it waits
	shownFor time.Duration

	tick     unit.Tick
	tickedAt time.Duration
	figure   []byte
}

func (h *HUD) newRadio() *radio {
	const buttonWidth = 26
	r := &radio{hud: h}
	r.page.Paint = r.paintPage
	r.view = h.desktop.Add(&ui.View{Name: "radio", Place: r.place})
	button := func(fromRight int, text string, onClick func()) *orderButton {
		return h.steelButton(ui.Rect(radioWidth-panelRim-fromRight*buttonWidth, panelRim, buttonWidth, buttonHeight), text, onClick)
	}
	back, forth := button(3, "<", func() { r.turn(-1) }), button(2, ">", func() { r.turn(1) })
	back.usable = func() bool { return r.index(r.current) > 0 }
	forth.usable = func() bool { return r.index(r.current) < len(r.lines())-1 }
	forth.lit = r.waiting
	title := &ui.Canvas{Rect: image.Rect(panelRim+2, panelRim, back.Rect.Min.X-4, panelRim+buttonHeight), Paint: r.paintTitle}
	r.view.Add(h.steel.plate(), title, back, forth, button(1, "x", r.toggle), &r.page)
	return r
}

func (r *radio) place(screen image.Point) image.Rectangle {
	r.page.Rect = ui.Rect(panelRim, panelRim+buttonHeight+1, radioWidth-2*panelRim, len(r.text.lines)*radioPitch+2*radioMargin)
	return r.hud.aboveDeck(screen, radioWidth, r.page.Rect.Max.Y+panelRim)
}

func (r *radio) lines() []rules.Line { return r.hud.world.Mission.Lines }

// index returns -1 for a line that the mission does not have.
func (r *radio) index(line rules.Line) int {
	for i, other := range slices.Backward(r.lines()) {
		if other == line {
			return i
		}
	}
	return -1
}

func (r *radio) waiting() bool { return r.index(r.newest) < len(r.lines())-1 }

func (r *radio) reset() {
	r.tuned, r.held, r.newest = false, false, rules.Line{}
	r.view.Hide()
}

// tune passes over the past, but for a hint that was the last word: that may still hold.
func (r *radio) tune() {
	r.tuned = true
	lines := r.lines()
	for i, line := range lines {
		if r.hud.world.Clock-line.At > recentAge && (line.Speaker != "" || i < len(lines)-1) {
			r.newest = line
		}
	}
}

func (r *radio) update(elapsed time.Duration) {
	const standstill = 200 * time.Millisecond
	h, w := r.hud, r.hud.world
	if !w.Mission.On() || w.Phase == world.Joining {
		r.reset()
		return
	}
	if !r.tuned {
		r.tune()
	}
	if w.Tick != r.tick {
		r.tick, r.tickedAt = w.Tick, h.now
	}
	if h.now-r.tickedAt < standstill { // a pause stops the reading time too
		r.shownFor += elapsed
	}
	switch next := r.index(r.newest) + 1; {
	case next < len(r.lines()) && r.givesWayTo(r.lines()[next]):
		r.show(next)
		h.config.Sound.Play("radio")
	case r.shownFor > r.readingTime()+r.linger():
		r.held = false
		r.view.Hide()
	}
	if r.view.Visible() {
		r.text.set(h, r.current.Text, radioWidth-2*panelRim-2*radioMargin)
	}
}

// givesWayTo reports whether the next line may come. A hint is outdated by whatever is said later, as when it has been followed.
func (r *radio) givesWayTo(next rules.Line) bool {
	switch {
	case !r.view.Visible():
		return true
	case r.held:
		return r.shownFor > r.readingTime()+speechLinger
	}
	return r.shownFor > r.readingTime() || r.current.Speaker == "" && next.At > r.current.At || r.hud.world.Clock-next.At > staleAge
}

func (r *radio) readingTime() time.Duration {
	const glance, perCharacter = 1500 * time.Millisecond, 55 * time.Millisecond
	span := glance
	for _, line := range r.text.lines {
		span += time.Duration(len(line)) * perCharacter
	}
	return span
}

func (r *radio) linger() time.Duration {
	if r.current.Speaker == "" || r.held {
		return hintLinger
	}
	return speechLinger
}

func (r *radio) show(index int) {
	r.current, r.shownFor, r.held = r.lines()[index], 0, index <= r.index(r.newest)
	if !r.held {
		r.newest = r.current
		r.hud.messages.keep(speakerOf(r.current) + ": " + r.hud.wording().Of(r.current.Text))
	}
	r.text.set(r.hud, r.current.Text, radioWidth-2*panelRim-2*radioMargin)
	if !r.view.Visible() {
		r.view.Show()
	}
	r.hud.production.makeWay()
}

func (r *radio) turn(by int) {
	if index := r.index(r.current) + by; index >= 0 && index < len(r.lines()) {
		r.show(index)
	}
}

// toggle closes the box, or opens it on the latest line that was shown.
func (r *radio) toggle() {
	if r.view.Visible() {
		r.view.Hide()
	} else if len(r.lines()) > 0 {
		r.show(max(r.index(r.newest), 0))
	}
}

func speakerOf(line rules.Line) string { return cmp.Or(line.Speaker, "Hint") }

func (r *radio) paintTitle(dst *gfx.Surface, _ ui.State) {
	look := r.hud.steel
	r.figure = appendShare(r.figure[:0], r.index(r.current)+1, len(r.lines()))
	look.writeName(dst, look.writeFigure(dst, dst.Bounds(), r.figure, look.faint), speakerOf(r.current), look.amber)
}

func (r *radio) paintPage(dst *gfx.Surface, _ ui.State) {
	const flash = 700 * time.Millisecond
	look, ink := r.hud.steel, r.hud.steel.ink
	look.sink(dst, dst.Bounds())
	if r.shownFor < flash && !r.held { // to be noticed from the corner of the eye
		dst.OutlineRect(dst.Bounds(), look.amber)
	}
	if r.current.Speaker == "" {
		ink = r.hud.theme.Accent
	}
	for i, line := range r.text.lines {
		look.write(dst, ui.Rect(radioMargin, radioMargin+i*radioPitch, dst.Width(), radioPitch), line, ui.Left, ink)
	}
}
