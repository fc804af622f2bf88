package world

import (
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// MayBuild reports whether the local player's outposts may build a type.
func (w *World) MayBuild(t unit.Type) bool { return w.Mission.MayBuild(w.Me, t) }

// MarkedPlace returns where a marker is now. One on a unit that is gone is nowhere.
func (w *World) MarkedPlace(marker *rules.Marker) (at terrain.Pixel, found bool) {
	if marker.Kind == rules.MarkPlace {
		return marker.At, true
	}
	if u := w.Unit(marker.Unit); u != nil {
		return u.At, true
	}
	return terrain.Pixel{}, false
}

// beginMission forgets what was known of a mission, since all of it follows the heading.
func (w *World) beginMission(m *wire.MissionHeading) {
	w.Mission = rules.Mission{Heading: rules.Heading{
		ID: Printable(m.ID), Title: Printable(m.Title), Difficulty: min(m.Difficulty, rules.Hard), Par: m.Par,
	}}
}

func (w *World) applyMission(message wire.Message) {
	switch m := message.(type) {
	case *wire.MissionTask:
		w.setTask(rules.Task(*m))
	case *wire.MissionMarker:
		marker := rules.Marker(*m)
		marker.Label, marker.At = Printable(m.Label), w.onMap(m.At)
		w.Mission.SetMarker(marker)
	case *wire.MissionLine:
		w.Mission.Say(rules.Line{At: m.At, Speaker: Printable(m.Speaker), Text: Printable(m.Text)})
		w.reportNews(Event{Kind: LineSpoken})
	case *wire.MissionCamera:
		w.report(Event{Kind: PlaceShown, At: w.onMap(m.At)})
	case *wire.MissionLimit:
		w.Mission.SetLimit(rules.BuildLimit(*m))
	case *wire.UnitGone:
		if index, found := w.findUnit(m.Unit); found {
			w.removeUnit(index)
		}
	case *wire.MissionWave:
		w.Mission.Wave = m.Wave
	case *wire.MissionResult:
		w.Mission.Result = rules.Result{Outcome: min(m.Outcome, rules.Lost), At: m.At, Reason: Printable(m.Reason)}
	}
}

func (w *World) setTask(task rules.Task) {
	task.Text = Printable(task.Text)
	before, known := w.Mission.Task(task.ID)
	w.Mission.SetTask(task)
	if task.State < rules.TaskGone && (!known || before.State != task.State) {
		w.reportNews(Event{Kind: TaskChanged, Task: task.ID, TaskState: task.State})
	}
}

// reportNews leaves out what a newcomer is told of the past.
func (w *World) reportNews(event Event) {
	if w.Phase != Joining {
		w.report(event)
	}
}

func (w *World) onMap(at terrain.Pixel) terrain.Pixel {
	if ground := w.Level.Ground; !ground.Contains(at.Tile()) {
		return ground.Clamp(at.Tile()).Centre()
	}
	return at
}

func (w *World) hasSoundMission() bool {
	m := &w.Mission
	return m.Difficulty <= rules.Hard && m.Result.Outcome <= rules.Lost &&
		all(m.Tasks, func(t *rules.Task) bool { return t.State < rules.TaskGone }) &&
		all(m.Markers, func(k *rules.Marker) bool {
			return k.Kind < rules.MarkGone && k.At == w.onMap(k.At) && uint(k.Radius) < 1<<16
		})
}
