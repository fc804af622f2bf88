package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/panzer8/panzer8/game/internal/player/autoplay"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// tracer writes what happens in a mission, for its author.
type tracer struct {
	out   io.Writer
	world *world.World
	pilot *autoplay.Pilot // nil without --autoplay
	line  int             // of the pilot's step
}

func (t *tracer) afterTick() {
	const censusInterval = 30 * unit.Second
	w := t.world
	unread := 0
	for i := range w.Events {
		if w.Events[i].Kind == world.LineSpoken {
			unread++
		}
	}
	for _, line := range w.Mission.Lines[max(len(w.Mission.Lines)-unread, 0):] {
		t.write("message", "%s: %s", cmp.Or(line.Speaker, "Hint"), line.Text)
	}
	for i := range w.Events {
		t.note(&w.Events[i])
	}
	if t.pilot != nil && t.pilot.Line() != t.line {
		t.line = t.pilot.Line()
		t.write("step", "line %d", t.line)
	}
	result := w.Mission.Result
	if w.Clock > 0 && w.Clock%censusInterval == 0 || result.Outcome != rules.Undecided {
		t.census()
	}
	if result.Outcome != rules.Undecided {
		t.write(result.Outcome.String(), "%s", result.Reason)
	}
}

func (t *tracer) note(event *world.Event) {
	w := t.world
	if task, found := w.Mission.Task(event.Task); found && event.Kind == world.TaskChanged {
		t.write(event.TaskState.String(), "%s", task.Text)
	}
	if owner := w.Player(event.Player); owner != nil && event.Kind == world.Captured {
		t.write("capture", "%s has %s", owner.Name, w.Outposts[event.Outpost].Name)
	}
}

func (t *tracer) census() {
	var sides []string
	for _, side := range t.world.Summary().Players {
		sides = append(sides, fmt.Sprintf("%s %d units, %d lost, %d outposts", side.Name, side.Units, side.Losses, side.Outposts))
	}
	t.write("forces", "%s", strings.Join(sides, "; "))
}

func (t *tracer) write(kind, format string, details ...any) {
	fmt.Fprintf(t.out, "%5s %-7s %s\n", replay.Clock(t.world.Clock), kind, fmt.Sprintf(format, details...))
}
