package hud

import (
	"image"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const (
	objectivesWidth   = 272
	objectivesHighest = 210
	objectivePitch    = 11
	objectiveGap      = 4
	objectiveIndent   = 18
	// TickBoxSide is the size of what DrawTickBox draws.
	TickBoxSide = 11
	// freshTime is how long an objective stands out after it has changed.
	freshTime = 4 * time.Second
)

// objectives is the panel at the top left that lists what a mission asks for.
type objectives struct {
	hud    *HUD
	view   *ui.View
	list   ui.Canvas
	rows   []objectiveRow
	folded bool // only what has just changed is listed
	unseen int  // open objectives that there is no room for

	texts     map[uint8]*wrapped
	changedAt map[uint8]time.Duration
	figure    []byte
}

type objectiveRow struct {
	task  rules.Task
	lines []string
	fresh bool
}

func (r *objectiveRow) counts() bool {
	return r.task.State == rules.TaskOpen && (r.task.Count != 0 || r.task.Of != 0 || r.task.Deadline != 0)
}

func (r *objectiveRow) height() int {
	height := len(r.lines)*objectivePitch + objectiveGap
	if r.counts() {
		height += objectivePitch + 1
	}
	return height
}

func (h *HUD) newObjectives() *objectives {
	o := &objectives{hud: h, texts: map[uint8]*wrapped{}, changedAt: map[uint8]time.Duration{}}
	o.list.Paint = o.paint
	o.view = h.desktop.Add(&ui.View{Name: "objectives", Place: o.place})
	const foldWidth, readWidth = 20, 76
	right := objectivesWidth - panelRim
	fold := h.steelButton(ui.Rect(right-foldWidth, panelRim, foldWidth, buttonHeight), "-", nil)
	fold.OnClick = func() {
		if o.folded, fold.Text = !o.folded, "-"; o.folded {
			fold.Text = "+"
		}
	}
	read := h.steelButton(ui.Rect(right-foldWidth-readWidth, panelRim, readWidth, buttonHeight), "Messages", func() { h.radio.toggle() })
	read.usable = func() bool { return len(h.world.Mission.Lines) > 0 }
	title := &ui.Canvas{Rect: image.Rect(panelRim+2, panelRim, read.Rect.Min.X, panelRim+buttonHeight), Paint: o.paintTitle}
	o.view.Add(h.steel.plate(), title, read, fold, &o.list)
	return o
}

func (o *objectives) listHeight() (height int) {
	for i := range o.rows {
		height += o.rows[i].height()
	}
	if height > 0 {
		height += objectiveGap
	}
	return height
}

func (o *objectives) place(image.Point) image.Rectangle {
	o.list.Rect = ui.Rect(panelRim, panelRim+buttonHeight+1, objectivesWidth-2*panelRim, o.listHeight())
	return ui.Rect(0, o.hud.infoBar.height(), objectivesWidth, o.list.Rect.Max.Y+panelRim)
}

func (o *objectives) update() {
	h := o.hud
	// The ranking and the history may lie in the same place, and are open only for a moment.
	covered := h.ranking.view.Visible() && h.ranking.view.Bounds.Overlaps(o.view.Bounds) || h.messages.history.Visible()
	if shown := h.world.Mission.On() && h.world.Phase != world.Joining && !covered; shown != o.view.Visible() {
		o.view.Toggle()
	}
	o.rows, o.unseen = o.rows[:0], 0
	for _, bonus := range [...]bool{false, true} {
		for _, task := range h.world.Mission.Tasks {
			if task.Bonus == bonus {
				o.add(task)
			}
		}
	}
	o.makeRoom()
}

func (o *objectives) add(task rules.Task) {
	changedAt, changed := o.changedAt[task.ID]
	fresh := changed && o.hud.now-changedAt < freshTime
	if o.folded && !fresh {
		return
	}
	text := o.texts[task.ID]
	if text == nil {
		text = &wrapped{}
		o.texts[task.ID] = text
	}
	text.set(o.hud, TaskText(task), objectivesWidth-2*panelRim-objectiveIndent-4)
	o.rows = append(o.rows, objectiveRow{task: task, lines: text.lines, fresh: fresh})
}

// TaskText returns an objective as it is listed.
func TaskText(task rules.Task) string {
	if task.Bonus {
		return "Bonus: " + task.Text
	}
	return task.Text
}

// makeRoom drops what is settled, the oldest first, and then the last that are open.
func (o *objectives) makeRoom() {
	for o.listHeight() > objectivesHighest-buttonHeight-2*panelRim {
		drop := slices.IndexFunc(o.rows, func(r objectiveRow) bool { return r.task.State != rules.TaskOpen && !r.fresh })
		if drop < 0 {
			drop = len(o.rows) - 1
			o.unseen++
		}
		o.rows = slices.Delete(o.rows, drop, drop+1)
	}
}

// announce lets a changed objective stand out, with its sound.
func (o *objectives) announce(event world.Event) {
	o.changedAt[event.Task] = o.hud.now
	switch event.TaskState {
	case rules.TaskDone:
		o.hud.config.Sound.Play("objective")
	case rules.TaskFailed:
		o.hud.config.Sound.Play("failure")
	}
}

func (o *objectives) paintTitle(dst *gfx.Surface, _ ui.State) {
	look, row := o.hud.steel, dst.Bounds()
	if row.Max.X -= 4; o.unseen > 0 {
		o.figure = appendShare(append(o.figure[:0], '+'), o.unseen, 0)
		row = look.writeFigure(dst, row, o.figure, look.amber)
	}
	look.writeName(dst, row, o.hud.world.Mission.Title, look.ink)
}

func (o *objectives) paint(dst *gfx.Surface, _ ui.State) {
	if len(o.rows) == 0 {
		return
	}
	look, y := o.hud.steel, objectiveGap
	look.sink(dst, dst.Bounds())
	for i := range o.rows {
		row := &o.rows[i]
		o.paintRow(dst, ui.Rect(1, y, dst.Width()-2, row.height()-objectiveGap), row)
		y += row.height()
	}
}

func (o *objectives) paintRow(dst *gfx.Surface, area image.Rectangle, row *objectiveRow) {
	look, ink := o.hud.steel, o.hud.steel.ink
	switch {
	case row.fresh:
		glow := [...]palette.Index{rules.TaskOpen: look.light, rules.TaskDone: look.good, rules.TaskFailed: o.hud.theme.Colors.DarkRed}
		dst.FillRect(image.Rect(area.Min.X, area.Min.Y-2, area.Max.X, area.Max.Y+2), glow[row.task.State])
	case row.task.State != rules.TaskOpen:
		ink = look.faint
	case row.task.Bonus:
		ink = look.amber
	}
	DrawTickBox(dst, o.hud.theme, area.Min.Add(image.Pt(3, 0)), row.task.State)
	line := image.Rect(area.Min.X+objectiveIndent, area.Min.Y, area.Max.X-3, area.Min.Y+objectivePitch)
	for _, text := range row.lines {
		look.write(dst, line, text, ui.Left, ink)
		line = line.Add(image.Pt(0, objectivePitch))
	}
	if row.counts() {
		o.paintCount(dst, line.Add(image.Pt(0, 1)), &row.task)
	}
}

// paintCount draws an objective's countdown and counter, the latter with a gauge.
func (o *objectives) paintCount(dst *gfx.Surface, line image.Rectangle, task *rules.Task) {
	const urgent = 30 * unit.Second
	look := o.hud.steel
	if task.Deadline != 0 {
		left, ink := task.Deadline-o.hud.world.Clock, look.amber
		if left < urgent {
			ink = look.bad
		}
		o.figure = append(appendClock(o.figure[:0], left+unit.Second-1), " left"...)
		line = look.writeFigure(dst, line, o.figure, ink)
	}
	if task.Count == 0 && task.Of == 0 {
		return
	}
	o.figure = appendShare(o.figure[:0], task.Count, task.Of)
	if bar := look.writeFigure(dst, line, o.figure, look.ink).Inset(2); task.Of > 0 {
		dst.FillRect(bar, look.shade)
		gauge(dst, bar, task.Count, task.Of, look.good)
	}
}

// DrawTickBox draws the box beside an objective: empty, ticked or crossed.
func DrawTickBox(dst *gfx.Surface, theme *ui.Theme, at image.Point, state rules.TaskState) {
	colors, box := theme.Colors, ui.Rect(at.X, at.Y, TickBoxSide, TickBoxSide)
	dst.FillRect(box, colors.Gray32)
	dst.OutlineRect(box, colors.Gray160)
	stroke := func(x0, y0, x1, y1 int, color palette.Index) {
		dst.Line(at.Add(image.Pt(x0, y0)), at.Add(image.Pt(x1, y1)), color)
		dst.Line(at.Add(image.Pt(x0+1, y0)), at.Add(image.Pt(x1+1, y1)), color)
	}
	switch state {
	case rules.TaskDone:
		stroke(2, 5, 4, 8, colors.Green)
		stroke(4, 8, 8, 2, colors.Green)
	case rules.TaskFailed:
		stroke(2, 2, 7, 8, colors.Red)
		stroke(2, 8, 7, 2, colors.Red)
	}
}
