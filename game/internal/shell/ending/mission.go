package ending

import (
	"fmt"
	"image"
	"strings"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/briefing"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/progress"
	"github.com/panzer8/panzer8/game/internal/view/hud"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

// Debriefing is what a mission's result shows beyond what its world knows.
type Debriefing struct {
	Before progress.Record // the best until now
	Note   string          // such as why nothing was recorded
	Offers []kit.Action    // Enter takes the first
}

func newMissionScreen(env *kit.Env, w *world.World, debriefing Debriefing) *screen {
	const medalWidth, noteLines = 200, 4
	s, area := newFrame(env, w, debriefing.Offers)
	s.View.OnEnter = debriefing.Offers[0].Do
	wording := hud.Wording{Settings: env.Settings, Touch: env.Nodes.ByTouch()}

	area.Max.Y -= noteLines * ui.LineHeight
	note := ui.Rect(area.Min.X, area.Max.Y, area.Dx(), noteLines*ui.LineHeight)
	s.View.Add(&ui.Label{Rect: note, Text: kit.Sentence(debriefing.Note), Color: env.Theme.Colors.DarkRed, Align: ui.Center})
	f := s.Form(area, 0)
	f.Heading(env.Theme.Font.Fit(strings.ToUpper(fmt.Sprintf("%s, %s", w.Mission.Title, w.Mission.Difficulty)), area.Dx()-32))
	reason := wording.Of(w.Mission.Result.Reason)
	lines := min(max(len(env.Theme.Font.Wrap(reason, area.Dx())), 2), 6)
	s.View.Add(&ui.Label{Rect: f.Take(lines*ui.LineHeight + 6), Text: reason})

	left, right := f.Free, f.Free
	left.Max.X = left.Min.X + medalWidth
	right.Min.X = left.Max.X + kit.ColumnGap
	s.addMedal(s.Form(left, 0), debriefing.Before)
	f = s.Form(right, 0)
	s.addFigures(f, debriefing.Before)
	s.addTasks(f, wording)
	return s
}

func (s *screen) addMedal(f *kit.Form, before progress.Record) {
	m := &s.world.Mission
	medal := progress.Judge(m).Medal
	picture := briefing.Decoration(s.View.Theme(), medal)
	s.View.Add(&ui.Canvas{Rect: f.Take(picture.Height() + 4), Paint: func(dst *gfx.Surface, _ ui.State) {
		dst.BlitKeyed(picture, image.Pt((dst.Width()-picture.Width())/2, 0))
	}})
	name := kit.Sentence(medal.String()) + " medal"
	switch {
	case medal == progress.NoMedal:
		name = "No medal"
	case medal > before.Medal && before.Medal != progress.NoMedal:
		name += ", your best yet"
	}
	s.View.Add(&ui.Label{Rect: f.Take(kit.ControlHeight), Text: name, Align: ui.Center})
	s.View.Add(&ui.Label{Rect: f.Free, Text: advice(m, medal), Align: ui.Center, Color: s.View.Theme().Faint})
}

// advice says what a better medal takes.
func advice(m *rules.Mission, medal progress.Medal) string {
	switch {
	case medal == progress.Gold:
		return ""
	case progress.Endless(m):
		return fmt.Sprintf("For %s, reach wave %d.", medal+1, int(medal+1)*progress.WavesPerMedal)
	case m.Result.Outcome != rules.Won:
		return ""
	}
	var lacks []string
	if !progress.InTime(m) {
		lacks = append(lacks, "win within "+replay.Clock(m.Par))
	}
	if !progress.Thorough(m) {
		lacks = append(lacks, "do every bonus objective")
	}
	return "For gold, " + strings.Join(lacks, " and ") + "."
}

func (s *screen) addFigures(f *kit.Form, before progress.Record) {
	w, m := s.world, &s.world.Mission
	now, time := progress.Judge(m), "Time: "+replay.Clock(m.Result.At)
	if m.Par > 0 {
		time += ", par " + replay.Clock(m.Par)
	}
	lines := []string{time}
	switch {
	case progress.Endless(m) && before.Wave == 0:
	case progress.Endless(m) && now.Wave > before.Wave:
		lines = append(lines, fmt.Sprint("A new best! Before: wave ", before.Wave))
	case progress.Endless(m):
		lines = append(lines, fmt.Sprint("Your best: wave ", before.Wave))
	case !before.Won():
	case now.Won() && now.Time < before.Time:
		lines = append(lines, "A new best time! Before: "+replay.Clock(before.Time))
	default:
		lines = append(lines, "Your best time: "+replay.Clock(before.Time))
	}
	if w.Player(w.Me) != nil {
		tally := w.SideTally(w.Me)
		lines = append(lines, fmt.Sprintf("Your side destroyed %s and lost %d.", kit.Count(tally.Kills, "unit"), tally.Losses))
	}
	s.View.Add(&ui.Label{Rect: f.Take(3*ui.LineHeight + 6), Text: strings.Join(lines, "\n")})
}

func (s *screen) addTasks(f *kit.Form, wording hud.Wording) {
	const stateWidth, scrollBar = 60, 20
	font, width := s.View.Theme().Font, f.Free.Dx()-stateWidth-scrollBar
	list := &ui.List{Rect: f.Free, Columns: []ui.Column{{Title: "Objectives", Width: width}, {Width: stateWidth, Align: ui.Right}}}
	for _, task := range s.world.Mission.Tasks {
		text, state := wording.Of(task.Text), map[rules.TaskState]string{rules.TaskDone: "done", rules.TaskFailed: "failed"}[task.State]
		if task.Bonus {
			text = "Bonus: " + text
		}
		for _, line := range font.Wrap(text, width-8) {
			list.Rows, state = append(list.Rows, ui.Row{Cells: []string{line, state}, Faint: task.State != rules.TaskDone}), ""
		}
	}
	s.View.Add(list)
}
